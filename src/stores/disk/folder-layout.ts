import { existsSync } from "node:fs";
import * as fs from "node:fs/promises";
import { dirname, join } from "node:path";

// A data folder holds:
//
//   format        the number of the folder's format
//   games/        the database
//   games.new/    a database that is being rebuilt
//   games.ready/  a rebuilt database that is whole, and is about to take the place of games/
//   kept-TIME/    files that were replaced, but may still be of use to the operator

/** Raise this, and keep reading the older formats, when the keys, the pages or the format of a head change. */
export const FOLDER_FORMAT = 4;

/** The files hold the games' ids, so they are for this user alone. */
export const PRIVATE_FOLDER = { recursive: true, mode: 0o700 };

export function databaseIn(folder: string): string {
  return join(folder, "games");
}

export function draftDatabaseIn(folder: string): string {
  return join(folder, "games.new");
}

export function readyDatabaseIn(folder: string): string {
  return join(folder, "games.ready");
}

export function newKeptFolderIn(folder: string): string {
  return join(folder, `kept-${new Date().toISOString().replaceAll(":", "-")}`);
}

function formatFileIn(folder: string): string {
  return join(folder, "format");
}

export function isUnused(folder: string): boolean {
  return !existsSync(databaseIn(folder)) && !existsSync(formatFileIn(folder));
}

/** Resolves to undefined if the file is missing or damaged. */
export async function readFormat(folder: string): Promise<number | undefined> {
  const text = await fs.readFile(formatFileIn(folder), "utf8").catch(() => "");
  return Number(text) || undefined;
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
  await syncFolder(dirname(to));
}

export async function syncFolder(folder: string): Promise<void> {
  // Windows cannot sync a folder.
  if (process.platform === "win32") return;
  const handle = await fs.open(folder, "r");
  await handle.sync().finally(() => handle.close());
}
