import * as fs from "node:fs/promises";
import type { StoreLog } from "../../games/store.ts";
import { type Contents, emptyContents } from "../memory/contents.ts";
import { pagesIn } from "../memory/paged-history.ts";
import { Assembly } from "./assembly.ts";
import { Database, type ReadOptions, type Write } from "./database.ts";
import { causeOf, explainFailure, isAccessError, isOutOfSpace, NewerFormatError } from "./errors.ts";
import {
  databaseIn,
  FOLDER_FORMAT,
  isUnused,
  newKeptFolderIn,
  PRIVATE_FOLDER,
  readFormat,
  writeFormat,
} from "./folder-layout.ts";
import { inspect } from "./inspection.ts";
import { idIn, kindOf, pageNumberIn } from "./keys.ts";
import { checkNotInUse, finishRebuild, rebuild } from "./rebuild.ts";
import { readReceipt } from "./receipt.ts";
import { dropTornEnd, repair } from "./repair.ts";
import { salvage } from "./salvage.ts";

/** A folder from format 2 on lacks only the exams' spare records, which are added in place. An older one is rebuilt. */
const OLDEST_FORMAT_USED_IN_PLACE = 2;

export interface OpenFolder {
  readonly database: Database;
  readonly assembly: Assembly;
  /** If this is set, the disk is too full to open the database, and the games were read from its files. */
  readonly lackOfSpace?: Error;
}

/** Opens a data folder, or makes it. If that fails, it throws one line that names the fix. */
export async function openFolder(folder: string, log: StoreLog): Promise<OpenFolder> {
  try {
    await fs.mkdir(folder, PRIVATE_FOLDER);
    await fs.access(folder, fs.constants.W_OK);
    await finishRebuild(folder);
    if (isUnused(folder)) await rebuild(folder, emptyContents());
    await checkNotInUse(databaseIn(folder));
    return await load(folder, log);
  } catch (error) {
    throw explainFailure(folder, error);
  }
}

/** Checks the database's files, and then reads them. A repair or a migration rebuilds the database, and starts over. */
async function load(folder: string, log: StoreLog): Promise<OpenFolder> {
  const format = await readFormat(folder);
  if (format !== undefined && format > FOLDER_FORMAT) throw new NewerFormatError();
  const receipt = await readReceipt(databaseIn(folder));
  const { damage, torn } = await inspect(databaseIn(folder), receipt);
  if (damage.length > 0) return repairAndLoad(folder, damage.join(", and "), log);
  for (const journal of torn) await dropTornEnd(folder, journal, log);

  if (format !== undefined && format >= OLDEST_FORMAT_USED_IN_PLACE) return loadInPlace(folder, format, log);
  // Format 1 had no receipt. So if there is one, the database is a newer one, and only its number was never written.
  return migrateAndLoad(folder, { isFormat1: format === 1 && !receipt }, log);
}

async function loadInPlace(folder: string, format: number, log: StoreLog): Promise<OpenFolder> {
  const database = new Database(databaseIn(folder));
  try {
    const assembly = await readUndamaged(database, { isFormat1: false });
    if (format < FOLDER_FORMAT) await writeFormat(folder);
    return { database, assembly };
  } catch (error) {
    await database.level.close();
    if (isOutOfSpace(error)) return loadWithoutSpace(database, causeOf(error));
    return repairAndLoad(folder, damageIn(error), log);
  }
}

async function migrateAndLoad(folder: string, options: ReadOptions, log: StoreLog): Promise<OpenFolder> {
  const database = new Database(databaseIn(folder));
  let contents: Contents;
  try {
    contents = await readUndamaged(database, options).finally(() => database.level.close());
  } catch (error) {
    return repairAndLoad(folder, damageIn(error), log);
  }
  const oldDatabase = newKeptFolderIn(folder);
  await rebuild(folder, contents, oldDatabase);
  await fs.rm(oldDatabase, { recursive: true });
  log.info(`The data folder is now in format ${FOLDER_FORMAT}`);
  return load(folder, log);
}

/** Says what is damaged. It throws the error again if no repair could help, as with a missing permission. */
function damageIn(error: unknown): string {
  if (isAccessError(error)) throw error;
  return causeOf(error).message;
}

/** Throws unless every game is whole. It also deletes the pages that a crash has left without their game. */
async function readUndamaged(database: Database, { isFormat1 }: ReadOptions): Promise<Assembly> {
  const assembly = new Assembly();
  const deletions: Write[] = [];
  for await (const records of database.readAll({ isFormat1 })) {
    assembly.add(records);
    for (const { key } of records) {
      if (isLeftOverPage(assembly, key)) deletions.push([key, null]);
    }
  }
  if (assembly.lostCount > 0) throw new Error("a history does not match its game");
  if (!isFormat1) await database.write(deletions, { sync: false });
  return assembly;
}

function isLeftOverPage({ games }: Contents, key: string): boolean {
  if (kindOf(key) !== "page") return false;
  const moveCount = games.get(idIn(key))?.game.progress.moveCount ?? 0;
  return pageNumberIn(key) >= pagesIn(moveCount);
}

/** Opening LevelDB takes space, but reading its files does not. So games and results can be read on a full disk too. */
async function loadWithoutSpace(database: Database, lackOfSpace: Error): Promise<OpenFolder> {
  const assembly = await salvage(database.location);
  database.continueAfter(assembly.lastOrder);
  return { database, assembly, lackOfSpace };
}

async function repairAndLoad(folder: string, damage: string, log: StoreLog): Promise<OpenFolder> {
  await repair(folder, damage, log);
  return load(folder, log);
}
