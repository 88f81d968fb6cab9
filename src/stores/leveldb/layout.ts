import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";

// Up to format 4, a data folder kept its games in a LevelDB, which is a folder of its own.

/** The second is a rebuilt database that a crash has kept from taking the place of the first. */
const DATABASES = ["games", "games.ready"];
/** An old release's rebuild that a crash has cut short. */
const UNFINISHED_DATABASE = "games.new";
const WORKING_COPY = "games.copy";

export function oldDatabaseIn(folder: string): string | undefined {
  return DATABASES.map((name) => join(folder, name)).find(existsSync);
}

export function hasOldDatabase(folder: string): boolean {
  return oldDatabaseIn(folder) !== undefined;
}

export function workingCopyIn(folder: string): string {
  return join(folder, WORKING_COPY);
}

export async function removeOldDatabase(folder: string): Promise<void> {
  for (const name of [...DATABASES, UNFINISHED_DATABASE, WORKING_COPY]) await removeFolder(join(folder, name));
}

export function removeFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true });
}
