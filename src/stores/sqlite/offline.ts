import { existsSync } from "node:fs";
import * as fs from "node:fs/promises";
import { resolve } from "node:path";
import type { Exam } from "../../exams/exam.ts";
import type { Game } from "../../games/game.ts";
import type { Connection } from "./connection.ts";
import { explainFailure, FolderError } from "./errors.ts";
import { needsUpgrade } from "./folder.ts";
import { databaseIn, PRIVATE_FILE_MODE, readFormat } from "./layout.ts";
import { examsIn, readDatabase, sittingsIn } from "./reading.ts";

// What the commands do with a data folder. They take no lock and change nothing, so a server may be running on it.

export interface StoredExams {
  readonly exams: { readonly exam: Exam; readonly sittingCount: number }[];
  /** How many exams are left out because their rows are damaged. */
  readonly damagedCount: number;
}

export function readExams(folder: string): Promise<StoredExams> {
  return readFolder(folder, (database) => {
    const countsSql = "SELECT exam, count(*) FROM games WHERE exam IS NOT NULL GROUP BY exam";
    const counts = new Map(database.all<[string, number]>(countsSql));
    const stored = examsIn(database);
    const exams = stored.filter(isLive).map((exam) => ({ exam, sittingCount: counts.get(exam.code) ?? 0 }));
    const setAside = database.valueOf("SELECT count(*) FROM damaged WHERE source = 'exams'") as number;
    return { exams, damagedCount: setAside + stored.filter((exam) => !exam).length };
  });
}

export interface StoredResults {
  readonly exam: Exam | undefined;
  readonly sittings: Game[];
  /** How many sittings are left out because their rows are damaged. */
  readonly damagedCount: number;
}

export function readResults(folder: string, code: string): Promise<StoredResults> {
  return readFolder(folder, (database) => {
    const exam = examsIn(database).find((each) => isLive(each) && each.code === code);
    const stored = sittingsIn(database, code);
    const sittings = stored.filter((game) => game !== undefined);
    const setAside = database.all("SELECT 1 FROM damaged WHERE source = 'games' AND exam = ?", code).length;
    return { exam, sittings, damagedCount: setAside + stored.length - sittings.length };
  });
}

/** Writes a copy of the database as it stands at one moment. */
export async function writeBackup(folder: string, file: string): Promise<void> {
  const backup = await fs.open(file, "wx", PRIVATE_FILE_MODE).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EEXIST" ? new Error(`${file} exists already. Give the backup a new name.`) : error;
  });
  try {
    const failure = await readFolder(folder, (database) => copyTo(resolve(file), database));
    if (failure) throw new Error(`Cannot write ${file}: ${failure.message}.`);
    await backup.sync();
  } catch (error) {
    await fs.rm(file, { force: true });
    throw error;
  } finally {
    await backup.close();
  }
}

/** It returns its error, which would be blamed on the data folder if it were thrown. */
function copyTo(file: string, database: Connection): Error | undefined {
  try {
    // `VACUUM INTO` sees one moment by itself, and cannot run in a transaction.
    database.exec("COMMIT");
    database.run("VACUUM INTO ?", file);
    return undefined;
  } catch (error) {
    return error as Error;
  }
}

function isLive(exam: Exam | undefined): exam is Exam {
  return exam !== undefined && exam.expiresAt > Date.now();
}

async function readFolder<Result>(folder: string, read: (database: Connection) => Result): Promise<Result> {
  try {
    const format = await readFormat(folder);
    if (needsUpgrade(folder, format)) {
      throw new FolderError("is from an older release", 'Start "hanoi serve" on it once, which upgrades it');
    }
    if (format === undefined && !existsSync(databaseIn(folder))) {
      throw new FolderError("holds no games", "Give the same --data-dir or --port as the server has");
    }
    return readDatabase(databaseIn(folder), read);
  } catch (error) {
    throw explainFailure(folder, error);
  }
}
