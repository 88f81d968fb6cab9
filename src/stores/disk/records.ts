import { crc32 } from "node:zlib";

// LevelDB does not verify what it reads from a table. So we wrap each value in a record, which is a line that can be
// found and checked without LevelDB's help:
//
//   <record separator>CHECKSUM ORDER KEY VALUE<line feed>

export interface StoredRecord {
  /** The record's place among all the writes to its database. A later write has a higher order. */
  readonly order: number;
  readonly key: string;
  /** It is undefined if the record fails its checksum. */
  readonly value: string | undefined;
}

const RECORD_SEPARATOR = "\u001e";
const CHECKSUM = "[\\da-f]{1,8}";
const ORDER = "\\d{1,15}";
const KEY = "[\\w:-]{1,60}";
const VALUE = `[^\\n${RECORD_SEPARATOR}]*`;
/** Its groups are the checksum, the body that the checksum covers, and the body's three parts. */
const RECORD = new RegExp(`${RECORD_SEPARATOR}(${CHECKSUM}) ((${ORDER}) (${KEY}) (${VALUE}))`, "g");

/** After a power cut, a part of a file that never reached the disk reads as zeros. */
const HOLE = "\0".repeat(16);

/** The value must hold no control characters. */
export function writeRecord(order: number, key: string, value: string): string {
  const body = `${order} ${key} ${value}`;
  return `${RECORD_SEPARATOR}${checksumOf(body)} ${body}\n`;
}

/** Gives the whole records and the damaged ones. It leaves out a record that was never written to its end. */
export function* recordsIn(text: string): Iterable<StoredRecord> {
  for (const match of text.matchAll(RECORD)) {
    const [record, checksum, body = "", order, key = "", value = ""] = match;
    if (checksumOf(body) === checksum) {
      yield { order: Number(order), key, value };
      continue;
    }
    const isCutOff = match.index + record.length === text.length;
    const isUnfinished = isCutOff || value.includes(HOLE);
    if (!isUnfinished) yield { order: Number(order), key, value: undefined };
  }
}

export function isWhole(record: StoredRecord): record is StoredRecord & { readonly value: string } {
  return record.value !== undefined;
}

function checksumOf(body: string): string {
  return crc32(body).toString(16);
}
