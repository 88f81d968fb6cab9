import { existsSync } from "node:fs";
import * as fs from "node:fs/promises";
import { ClassicLevel } from "classic-level";
import { encodeExam } from "../head.ts";
import { type Contents, isOrphan } from "../memory/contents.ts";
import { PAGE_MOVES, pagesIn } from "../memory/paged-history.ts";
import { Database, SYNC_WRITE, type Write } from "./database.ts";
import { isAccessError } from "./errors.ts";
import {
  databaseIn,
  draftDatabaseIn,
  PRIVATE_FOLDER,
  readyDatabaseIn,
  renameDurably,
  syncFolder,
  writeFormat,
} from "./folder-layout.ts";
import { encodeGame } from "./game-records.ts";
import { examKeys, gameKey, pageKey } from "./keys.ts";
import { writeReceipt } from "./receipt.ts";

const WRITES_PER_BATCH = 2000;

/**
 * Writes a new database with these contents. An old database is moved to `keptFolder`, but only once the new one is
 * whole and synced. So a crash at any point leaves one of the two.
 */
export async function rebuild(folder: string, contents: Contents, keptFolder?: string): Promise<void> {
  const location = databaseIn(folder);
  const draft = draftDatabaseIn(folder);
  const ready = readyDatabaseIn(folder);
  await removeFolder(draft);
  await removeFolder(ready);
  try {
    await writeDatabase(draft, contents);
  } catch (error) {
    // If the disk ran full, half a copy would keep it full.
    await removeFolder(draft);
    throw error;
  }
  await renameDurably(draft, ready);
  if (keptFolder) {
    await checkNotInUse(location);
    await renameDurably(location, keptFolder);
  }
  await renameDurably(ready, location);
  await writeFormat(folder);
}

/** Takes the last step of a rebuild that was cut off after it had moved the old database away. */
export async function finishRebuild(folder: string): Promise<void> {
  const wasCutOff = !existsSync(databaseIn(folder)) && existsSync(readyDatabaseIn(folder));
  if (wasCutOff) await fs.rename(readyDatabaseIn(folder), databaseIn(folder));
}

/**
 * Throws if another server has the database open. With these two options LevelDB can never open a database, and so
 * changes no data. But it takes the lock before it finds that out, and we want only the error that the lock gives.
 */
export async function checkNotInUse(location: string): Promise<void> {
  try {
    await new ClassicLevel(location, { createIfMissing: false, errorIfExists: true }).open();
  } catch (error) {
    if (isAccessError(error)) throw error;
  }
}

async function writeDatabase(location: string, contents: Contents): Promise<void> {
  await fs.mkdir(location, PRIVATE_FOLDER);
  const database = new Database(location, { createIfMissing: true });
  await database.level.open();
  try {
    let batch: Write[] = [];
    for (const write of writesOf(contents)) {
      batch.push(write);
      if (batch.length < WRITES_PER_BATCH) continue;
      await database.write(batch, { sync: true });
      batch = [];
    }
    await database.write([...batch, SYNC_WRITE], { sync: true });
  } finally {
    await database.level.close();
  }
  await writeReceipt(location, contents.games.size);
  await syncFolder(location);
}

function* writesOf(contents: Contents): Iterable<Write> {
  for (const [code, exam] of contents.exams) {
    for (const key of examKeys(code)) yield [key, encodeExam(exam)];
  }
  for (const [id, { game, history }] of contents.games) {
    if (isOrphan(contents, game)) continue;
    for (let page = 0; page < pagesIn(game.progress.moveCount); page++) {
      const entries = history.slice(page * PAGE_MOVES, (page + 1) * PAGE_MOVES);
      yield [pageKey(id, page), entries.toString("base64")];
    }
    yield [gameKey(id), encodeGame(game, history)];
  }
}

function removeFolder(folder: string): Promise<void> {
  return fs.rm(folder, { recursive: true, force: true });
}
