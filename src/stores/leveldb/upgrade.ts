import { once } from "node:events";
import { existsSync } from "node:fs";
import * as fs from "node:fs/promises";
import { basename, join } from "node:path";
import { Worker } from "node:worker_threads";
import type { StoreLog } from "../../games/store.ts";
import { builtFile } from "../../package-info.ts";
import { databaseIn, draftIn, PRIVATE_FOLDER, renameDurably } from "../sqlite/layout.ts";

export interface ImportJob {
  readonly folder: string;
  readonly format: number | undefined;
}

export interface ImportReport {
  readonly tornFiles: readonly string[];
  /** Whether there is a hanoi.db with other games, as when an old backup was copied over a folder that was upgraded. */
  readonly hasOtherDatabase: boolean;
}

/** Puts the games of a folder's LevelDB into hanoi.db. */
export async function upgrade(job: ImportJob, log: StoreLog): Promise<void> {
  const { folder } = job;
  // Windows cannot rename a file that is open, and the driver closes its files for certain only as its thread ends.
  const thread = new Worker(builtFile("stores/leveldb/thread.js"), { workerData: job, execArgv: [] });
  const [[message]] = await Promise.all([once(thread, "message"), once(thread, "exit")]);
  const { tornFiles, hasOtherDatabase } = message as ImportReport;

  for (const name of tornFiles) log.warn(`${name} ends in unfinished writes, as after a power cut. They are dropped.`);
  if (hasOtherDatabase) await keepOtherDatabase(folder, log);
  // The log of an earlier hanoi.db would be played into the new one.
  for (const file of databaseFilesIn(folder)) await fs.rm(file, { force: true });
  await renameDurably(draftIn(folder), databaseIn(folder));
  log.info("The data folder is upgraded to SQLite");
}

async function keepOtherDatabase(folder: string, log: StoreLog): Promise<void> {
  const kept = join(folder, `kept-${new Date().toISOString().replaceAll(":", "-")}`);
  await fs.mkdir(kept, PRIVATE_FOLDER);
  for (const file of databaseFilesIn(folder).filter(existsSync)) await fs.rename(file, join(kept, basename(file)));
  log.warn(`The data folder also had a hanoi.db with other games. That file is kept in ${kept}`);
}

function databaseFilesIn(folder: string): string[] {
  return ["", "-wal", "-shm"].map((suffix) => databaseIn(folder) + suffix);
}
