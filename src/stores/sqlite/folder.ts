import { existsSync, rmSync, statSync } from "node:fs";
import * as fs from "node:fs/promises";
import type { StoreLog } from "../../games/store.ts";
import { hasOldDatabase, removeOldDatabase } from "../leveldb/layout.ts";
import { upgrade } from "../leveldb/upgrade.ts";
import { emptyContents } from "../memory/contents.ts";
import { Connection, isLocked } from "./connection.ts";
import { writeDraft } from "./draft.ts";
import { inUse } from "./errors.ts";
import { databaseIn, draftIn, lockIn, PRIVATE_FOLDER, readFormat, renameDurably, writeFormat } from "./layout.ts";
import { type Loaded, load, readDatabase } from "./reading.ts";
import { FOLDER_FORMAT } from "./schema.ts";

export interface OpenFolder extends Loaded {
  /** Lets another server have the folder. Keep this function, since the lock ends if it is collected as garbage. */
  readonly unlock: () => void;
}

/** Locks a data folder and loads it. It first makes the folder, or upgrades it, if that is needed. */
export async function openFolder(folder: string, log: StoreLog): Promise<OpenFolder> {
  await fs.mkdir(folder, PRIVATE_FOLDER);
  await fs.access(folder, fs.constants.W_OK);
  const hadLockFile = existsSync(lockIn(folder));
  const lock = takeLock(folder);
  try {
    return { ...(await prepareAndLoad(folder, log)), unlock: () => lock.close() };
  } catch (error) {
    lock.close();
    // A folder that we refuse stays as we found it.
    if (!hadLockFile) rmSync(lockIn(folder), { force: true });
    throw error;
  }
}

/** SQLite would let a second server into the database. A transaction on another file is a lock that ends with its process. */
function takeLock(folder: string): Connection {
  const lock = new Connection(lockIn(folder));
  try {
    lock.exec("PRAGMA journal_mode = MEMORY");
    // An empty file could not be locked on a full disk, so it gets its first page now.
    if (statSync(lockIn(folder)).size === 0) lock.exec("PRAGMA user_version = 1");
    lock.exec("BEGIN EXCLUSIVE");
    return lock;
  } catch (error) {
    lock.close();
    if (isLocked(error)) throw inUse();
    // The cause is passed on without its code, which would count as damage to the games.
    throw new Error(`the file "lock": ${(error as Error).message}`);
  }
}

/** A crash may come between any two of these steps, and the next start then goes on from there. */
async function prepareAndLoad(folder: string, log: StoreLog): Promise<Loaded> {
  const format = await readFormat(folder);
  const database = databaseIn(folder);
  if (needsUpgrade(folder, format)) {
    await upgrade({ folder, format }, log);
  } else if (format === undefined && !existsSync(database)) {
    await writeDraft(folder, emptyContents());
    await renameDurably(draftIn(folder), database);
  }
  const loaded = readDatabase(database, load);
  // From here on, older releases refuse the folder.
  if (format !== FOLDER_FORMAT) await writeFormat(folder);
  await removeOldDatabase(folder);
  return loaded;
}

/** Whether the games are still in the LevelDB of release 4.0.0 or earlier. */
export function needsUpgrade(folder: string, format: number | undefined): boolean {
  const isOld = format === undefined ? !existsSync(databaseIn(folder)) : format < FOLDER_FORMAT;
  return isOld && hasOldDatabase(folder);
}
