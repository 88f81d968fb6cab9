import { readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { isLog, isManifest, newestOf } from "./leveldb/file-names.ts";
import { recordsIn, writeRecord } from "./records.ts";

/**
 * How a database stood at its last sync. A power cut spoils only what was written after that. So if anything that the
 * receipt lists is missing, the cause is damage.
 */
export interface Receipt {
  /** How many games there were. */
  readonly games: number;
  /** The length of the newest log and of the newest manifest, by the file's name. */
  readonly lengths: Record<string, number>;
}

const FILE_NAME = "RECEIPT";

/** The receipt itself is not synced. If a power cut leaves an older one, or none, that only claims less. */
export async function writeReceipt(location: string, games: number): Promise<void> {
  const names = await readdir(location);
  const lengths: Receipt["lengths"] = {};
  for (const isOfKind of [isLog, isManifest]) {
    const name = newestOf(names.filter(isOfKind));
    if (name) lengths[name] = (await stat(join(location, name))).size;
  }
  await writeFile(join(location, FILE_NAME), writeRecord(0, "receipt", JSON.stringify({ games, lengths })));
}

/** Resolves to undefined if the receipt is missing or damaged. */
export async function readReceipt(location: string): Promise<Receipt | undefined> {
  const text = await readFile(join(location, FILE_NAME), "utf8").catch(() => "");
  const [record] = recordsIn(text);
  return record?.value ? JSON.parse(record.value) : undefined;
}
