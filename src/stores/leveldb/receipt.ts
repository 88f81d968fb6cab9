import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { valueInRecord } from "./records.ts";

/**
 * How a database stood at its last sync. A power cut spoils only what was written after that. So if anything that the
 * receipt lists is missing, the cause is damage.
 */
export interface Receipt {
  /** The length of the newest log and of the newest manifest, by the file's name. */
  readonly lengths: Record<string, number>;
}

/** Resolves to undefined if the receipt is missing or damaged. It was never synced, so a power cut can cause either. */
export async function readReceipt(location: string): Promise<Receipt | undefined> {
  const record = await readFile(join(location, "RECEIPT"), "utf8").catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw error;
  });
  const value = valueInRecord("receipt", record ?? "");
  return value === undefined ? undefined : JSON.parse(value);
}
