// This is the program of a thread that builds the draft of hanoi.db from a folder's LevelDB. It leaves the old files as
// they are, so it can be run again.

import { statSync } from "node:fs";
import * as fs from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { parentPort, workerData } from "node:worker_threads";
import { ClassicLevel } from "classic-level";
import { encodeHead } from "../head.ts";
import type { Contents, HeldGame } from "../memory/contents.ts";
import { writeDraft } from "../sqlite/draft.ts";
import { inUse } from "../sqlite/errors.ts";
import { databaseIn, draftIn } from "../sqlite/layout.ts";
import { examsIn, gamesIn, readDatabase } from "../sqlite/reading.ts";
import { causeOf, oldDamage, readContents } from "./contents.ts";
import { inspect, type Journal } from "./inspection.ts";
import { oldDatabaseIn, removeFolder, workingCopyIn } from "./layout.ts";
import { readReceipt } from "./receipt.ts";
import type { ImportJob, ImportReport } from "./upgrade.ts";

async function importFolder({ folder, format }: ImportJob): Promise<ImportReport> {
  const location = oldDatabaseIn(folder) as string;
  const receipt = await readReceipt(location);
  const { damage, torn } = await inspect(location, receipt);
  if (damage.length > 0) throw oldDamage(damage.join(", and "));
  await checkNotInUse(location);

  // Format 1 had no receipt. So if there is one, the database is a newer one, and only its number was never written.
  const isFormat1 = format === 1 && !receipt;
  const contents = await readCopy(folder, torn, isFormat1);
  await writeDraft(folder, contents);
  if (!holdsExactly(draftIn(folder), contents)) throw new Error("hanoi.db.new does not hold what was written to it");
  // An old server may have been started meanwhile.
  await checkNotInUse(location);

  const database = databaseIn(folder);
  // The `sqlite3` shell leaves an empty file if it is told to open one that is not there yet.
  const hasDatabase = Boolean(statSync(database, { throwIfNoEntry: false })?.size);
  const hasOtherDatabase = hasDatabase && !holdsExactly(database, contents);
  return { tornFiles: torn.map(({ name }) => name), hasOtherDatabase };
}

/** LevelDB writes to a database as it opens it, so it is given a copy. */
async function readCopy(folder: string, torn: readonly Journal[], isFormat1: boolean): Promise<Contents> {
  const copy = workingCopyIn(folder);
  await removeFolder(copy);
  try {
    await fs.cp(oldDatabaseIn(folder) as string, copy, { recursive: true });
    // Left to itself, LevelDB would skip a hole, and keep the changes after it without those that they rest on.
    for (const { name, wholeLength } of torn) await fs.truncate(join(copy, name), wholeLength);
    return await readContents(copy, { isFormat1 });
  } finally {
    await removeFolder(copy);
  }
}

/**
 * With these two options LevelDB can never open a database, and so changes no data. But it takes the lock before it
 * finds that out, and we want only the error that the lock gives.
 */
async function checkNotInUse(location: string): Promise<void> {
  try {
    await new ClassicLevel(location, { createIfMissing: false, errorIfExists: true }).open();
  } catch (error) {
    if (causeOf(error).code === "LEVEL_LOCKED") throw inUse();
  }
}

/** It reads one game at a time, since a second copy of them all may not fit in the heap. */
function holdsExactly(file: string, { exams, games }: Contents): boolean {
  return readDatabase(file, (database) => {
    let gameCount = 0;
    for (const stored of gamesIn(database)) {
      if (!stored || !isSameGame(stored, games.get(stored.game.terms.id))) return false;
      gameCount++;
    }
    const storedExams = new Map(examsIn(database).map((exam) => [exam?.code, exam]));
    return gameCount === games.size && isDeepStrictEqual(storedExams, exams);
  });
}

function isSameGame({ game, history }: HeldGame, other: HeldGame | undefined): boolean {
  if (!other || encodeHead(game) !== encodeHead(other.game)) return false;
  return history.tail === other.history.tail && history.pages.equals(other.history.pages);
}

parentPort?.postMessage(await importFolder(workerData));
