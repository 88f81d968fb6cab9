import * as fs from "node:fs/promises";
import { dirname, join } from "node:path";
import { FolderError, newerFormat } from "./errors.ts";
import { FOLDER_FORMAT } from "./schema.ts";

// A data folder holds:
//
//   hanoi.db      the database, beside which SQLite keeps its log, hanoi.db-wal, and the log's index, hanoi.db-shm
//   hanoi.db.new  a database that is being built
//   format        the number of the folder's format
//   lock          a file that the running server keeps locked

/** The files hold the games' ids and the sitters' names, so they are for this user alone. */
export const PRIVATE_FOLDER = { recursive: true, mode: 0o700 };
export const PRIVATE_FILE_MODE = 0o600;

export function databaseIn(folder: string): string {
  return join(folder, "hanoi.db");
}

export function draftIn(folder: string): string {
  return join(folder, "hanoi.db.new");
}

export function lockIn(folder: string): string {
  return join(folder, "lock");
}

function formatFileIn(folder: string): string {
  return join(folder, "format");
}

const FORMAT_NUMBER = /^[1-9]\d*$/;

/** Resolves to undefined if there is no such file, as in a new folder, or one into which a backup was put. */
export async function readFormat(folder: string): Promise<number | undefined> {
  const text = await fs.readFile(formatFileIn(folder), "utf8").catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw error;
  });
  if (text === undefined) return undefined;
  if (!FORMAT_NUMBER.test(text.trim())) {
    throw new FolderError('has a file "format" that holds no number', "If this is the right folder, delete that file");
  }
  const format = Number(text);
  if (format > FOLDER_FORMAT) throw newerFormat();
  return format;
}

/** The file is replaced whole, so that a full disk or a power cut cannot leave it empty. */
export async function writeFormat(folder: string): Promise<void> {
  const file = formatFileIn(folder);
  await fs.writeFile(`${file}.new`, `${FOLDER_FORMAT}\n`, { flush: true });
  await renameDurably(`${file}.new`, file);
}

/** A rename lasts through a power cut only once its folder has been synced. */
export async function renameDurably(from: string, to: string): Promise<void> {
  await fs.rename(from, to);
  // Windows cannot sync a folder.
  if (process.platform === "win32") return;
  const folder = await fs.open(dirname(to), "r");
  await folder.sync().finally(() => folder.close());
}
