// This is the program of the writer's thread. It does one task at a time, and nothing of its own accord.

import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { Connection, LOCK_WAIT_MS } from "./connection.ts";
import { applyWrite, type Write } from "./writes.ts";

export type Task = { readonly writes: readonly Write[] } | keyof typeof CHORES;

/** It is null if the task is done. Otherwise it says why the task failed. */
export type Failure = string | null;

let opened: Connection | undefined;

function openDatabase(): Connection {
  const database = new Connection(workerData as string);
  try {
    // Erasing makes a copy of the database, and memory is the one place for it that every server can write to.
    database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY");
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** This is more than an ordinary change writes, so that a disk with one free block does not pass for healthy. */
const PROBE_BYTES = 32 * 1024;

const CHORES = {
  open(): void {},

  probe(database: Connection): void {
    database.run("UPDATE upkeep SET probe = randomblob(?)", PROBE_BYTES);
    database.run("UPDATE upkeep SET probe = NULL");
  },

  /** SQLite drops the end of a damaged log without a word, so the log should hold little. */
  emptyLog(database: Connection): void {
    // A reader in another process, such as a backup, keeps this from finishing. Changes must not wait for that reader.
    database.exec("PRAGMA busy_timeout = 0");
    try {
      const isBlocked = database.valueOf("PRAGMA wal_checkpoint(TRUNCATE)") === 1;
      if (isBlocked) throw new Error("someone is reading the database");
    } finally {
      database.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}`);
    }
  },

  /** Only a rewrite of the whole file leaves nothing of deleted rows. The old pages go when the log is emptied. */
  erase(database: Connection): void {
    database.exec("VACUUM");
    database.run("UPDATE upkeep SET erasure_due = 0");
  },

  close(database: Connection): void {
    database.close();
  },
};

function doTask(task: Task): Failure {
  try {
    opened ??= openDatabase();
    const database = opened;
    if (typeof task === "string") {
      CHORES[task](database);
    } else {
      database.transact(() => {
        for (const write of task.writes) applyWrite(database, write);
      });
    }
    return null;
  } catch (error) {
    return (error as Error).message;
  }
}

const port = parentPort as MessagePort;
port.on("message", (task: Task) => {
  port.postMessage(doTask(task));
  // To end the thread from outside while it is in the driver would abort the process, so it ends by itself.
  if (task === "close") port.close();
});
