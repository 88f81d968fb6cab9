import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { wholeRecordsOf } from "./log-format.ts";

// A manifest is a log of edits to the list of files. An edit is a row of fields, each a tag and then its values. The
// layout is in LevelDB's version_edit.cc.

/** By tag, the values of each field. A number is a varint, and a string is its length and then its bytes. */
const FIELDS: Record<number, readonly ("number" | "string")[]> = {
  1: ["string"], // The comparator's name
  2: ["number"], // The oldest log that is still needed
  3: ["number"], // The next file's number
  4: ["number"], // The last sequence number
  5: ["number", "string"], // Where the next compaction of a level starts
  6: ["number", "number"], // A table that is deleted: its level and its number
  7: ["number", "number", "number", "string", "string"], // A new table: level, number, size, first key and last key
  9: ["number"], // No longer used
};
const LOG_TAG = 2;
const NEW_TABLE_TAG = 7;

export interface Manifest {
  /** The number of every table that it has ever listed. */
  readonly tables: ReadonlySet<number>;
  /** The number of the oldest log that is still needed. */
  readonly log: number | undefined;
}

/** The name of the manifest that LevelDB goes by. */
export async function currentManifestIn(location: string): Promise<string> {
  const line = await readFile(join(location, "CURRENT"), "utf8");
  return line.trim();
}

/** Throws at a field that it does not know, so that no file is taken for unused by mistake. */
export function readManifest(file: Buffer): Manifest {
  const edits = wholeRecordsOf(file);
  let offset = 0;

  /** A varint has seven bits of its number in each byte, lowest first. The eighth bit says that more bytes follow. */
  function readVarint(): number {
    let number = 0;
    for (let weight = 1; ; weight *= 0x80) {
      const byte = edits.readUInt8(offset++);
      number += (byte & 0x7f) * weight;
      if (byte < 0x80) return number;
    }
  }

  /** No string is of use to us, so this skips a string and gives only its length. */
  function readValue(type: "number" | "string"): number {
    const number = readVarint();
    if (type === "string") offset += number;
    return number;
  }

  const tables = new Set<number>();
  let log: number | undefined;
  while (offset < edits.length) {
    const tag = readVarint();
    const values = FIELDS[tag]?.map(readValue);
    if (!values) throw new Error(`the manifest has an unknown field, ${tag}`);
    if (tag === LOG_TAG) log = values[0];
    if (tag === NEW_TABLE_TAG) tables.add(values[1] as number);
  }
  return { tables, log };
}
