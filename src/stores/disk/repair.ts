import * as fs from "node:fs/promises";
import { basename, join } from "node:path";
import type { StoreLog } from "../../games/store.ts";
import type { Assembly } from "./assembly.ts";
import { isOutOfSpace } from "./errors.ts";
import { databaseIn, newKeptFolderIn, PRIVATE_FOLDER } from "./folder-layout.ts";
import type { Journal } from "./inspection.ts";
import { rebuild } from "./rebuild.ts";
import { readReceipt } from "./receipt.ts";
import { salvage } from "./salvage.ts";

/** Rebuilds a damaged database from all that can still be read. `damage` says what is wrong with it. */
export async function repair(folder: string, damage: string, log: StoreLog): Promise<void> {
  const receipt = await readReceipt(databaseIn(folder));
  const salvaged = await salvage(databaseIn(folder));
  const { games, exams } = salvaged;
  const hasFoundNothing = games.size + exams.size === 0;
  const wasKnownToBeEmpty = receipt?.games === 0;
  if (hasFoundNothing && !wasKnownToBeEmpty) throw new Error(`${damage}, and no game can be read`);

  replaceLostExams(salvaged, log);
  const keptFolder = newKeptFolderIn(folder);
  await rebuild(folder, salvaged, keptFolder);
  const lostCount = Math.max(salvaged.lostCount, (receipt?.games ?? 0) - games.size);
  log.error(
    `The data folder was damaged: ${damage}. Games loaded: ${games.size}. Games or exams lost: at least ${lostCount}. ` +
      `A game whose last change was lost is at an earlier one. The damaged files are kept in ${keptFolder}`,
  );
}

export function replaceLostExams(assembly: Assembly, log: StoreLog): void {
  const count = assembly.addStandInsForLostExams();
  if (count === 0) return;
  log.error(`Exams whose record was lost: ${count}. Each has its results, but is closed and has no title.`);
}

/** Left to itself, LevelDB would skip the hole, and keep the changes after it without the changes that they rest on. */
export async function dropTornEnd(folder: string, { name, wholeLength }: Journal, log: StoreLog): Promise<void> {
  const file = join(databaseIn(folder), name);
  const keptFolder = `${newKeptFolderIn(folder)}-torn`;
  const isKept = await keepCopy(file, keptFolder);
  await fs.truncate(file, wholeLength);
  const whereKept = isKept ? `The file is kept in ${keptFolder}` : "There was no room to keep a copy.";
  log.warn(`${name} ends in unfinished writes, as after a power cut. They are dropped. ${whereKept}`);
}

/** Returns false if the disk is too full. A full disk is the commonest cause of a torn file, and must not stop the start. */
async function keepCopy(file: string, keptFolder: string): Promise<boolean> {
  const copy = join(keptFolder, basename(file));
  try {
    await fs.mkdir(keptFolder, PRIVATE_FOLDER);
    await fs.copyFile(file, copy);
    return true;
  } catch (error) {
    if (!isOutOfSpace(error)) throw error;
    await fs.rm(copy, { force: true });
    // The folder may not have been made, or may hold the copy of another file.
    await fs.rmdir(keptFolder).catch(() => {});
    return false;
  }
}
