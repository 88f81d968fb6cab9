import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, onTestFinished } from "vitest";
import { hanoi } from "./cli.ts";
import { temporaryFolder } from "./folders.ts";

export function copyOf(folder) {
  const copy = temporaryFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

/** By its path within the folder, the bytes of each file. */
export function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true });
  const files = names.filter((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(folder, name))]));
}

/** The files that hold data. The others are locks, indexes and notes, which any opening may touch. */
function dataIn(folder) {
  const holdsData = ([name, bytes]) => bytes.length > 0 && !/-shm$|LOG/.test(name);
  return Object.entries(filesIn(folder)).filter(holdsData);
}

/** A connection of someone else's, as the `sqlite3` shell would have. */
export function shellOn(dataDir) {
  const database = new DatabaseSync(join(dataDir, "hanoi.db"), { timeout: 10_000 });
  onTestFinished(() => database.close());
  return database;
}

/** The start must stop with one line that has these words, and leave the data as it is. */
export async function expectRefusal(dataDir, words) {
  const before = dataIn(dataDir);
  const { code, stderr } = await hanoi("serve --port 0", { env: { HANOI_DATA_DIR: dataDir } });
  expect([code, stderr.trim().split("\n")]).toEqual([2, [expect.stringMatching(words)]]);
  expect(dataIn(dataDir)).toEqual(before);
}
