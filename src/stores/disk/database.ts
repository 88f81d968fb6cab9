import { ClassicLevel } from "classic-level";
import { isOutOfSpace } from "./errors.ts";
import { removeUnusedFiles } from "./free-space.ts";
import { recordFromFormat1 } from "./game-records.ts";
import { KEY_KINDS, SYNC_KEY, TOMBSTONE_RANGE } from "./keys.ts";
import { isWhole, recordsIn, type StoredRecord, writeRecord } from "./records.ts";

/** A value of null deletes the key. */
export type Write = readonly [key: string, value: string | null];

export const SYNC_WRITE: Write = [SYNC_KEY, ""];

export interface ReadOptions {
  readonly isFormat1: boolean;
}

/** The ids from `first` up to, but not including, `end`. */
interface IdRange {
  readonly first: string;
  readonly end: string;
}

const ID_RANGE_STARTS = ["", ..."0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"];
const AFTER_ALL_IDS = "~";
/** All the records at once would take several times the memory of their games, so they are read a range at a time. */
const ID_RANGES: readonly IdRange[] = ID_RANGE_STARTS.map((first, index) => ({
  first,
  end: ID_RANGE_STARTS[index + 1] ?? AFTER_ALL_IDS,
}));

const READ_AHEAD_BYTES = 1024 * 1024;
/** LevelDB maps each open table into memory. We read tables only at the start, so this is the fewest that it allows. */
const MAX_OPEN_FILES = 74;

/** LevelDB, with a record in each value. Compression is off, so that the records can be found in a damaged file. */
export class Database {
  readonly level: ClassicLevel<string, string>;
  #lastOrder = 0;

  constructor(location: string, { createIfMissing = false } = {}) {
    this.level = new ClassicLevel(location, { createIfMissing, compression: false, maxOpenFiles: MAX_OPEN_FILES });
  }

  get location(): string {
    return this.level.location;
  }

  /** On a full disk it tries twice, since the files that a failed compaction has left may be all that is in the way. */
  async open(): Promise<void> {
    try {
      await this.#openOrFreeSpace();
    } catch (error) {
      if (!isOutOfSpace(error)) throw error;
      await this.#openOrFreeSpace();
    }
  }

  /** Makes later writes have a higher order than this. Use it if the records were read without opening the database. */
  continueAfter(order: number): void {
    this.#lastOrder = Math.max(this.#lastOrder, order);
  }

  /** Opens the database and gives all its records, those of a few ids at a time. Throws at a damaged record. */
  async *readAll({ isFormat1 }: ReadOptions): AsyncIterable<StoredRecord[]> {
    await this.open();
    // The last writes may have been deletions. Their keys are gone, but older records of them can still be in the files.
    const [lastSync] = recordsIn((await this.level.get(SYNC_KEY)) ?? "");
    this.continueAfter(lastSync?.order ?? 0);
    for (const range of ID_RANGES) {
      const records = isFormat1 ? await this.#readFormat1(range) : await this.#readRecords(range);
      for (const { order } of records) this.continueAfter(order);
      yield records;
    }
  }

  tombstoneKeys(): Promise<string[]> {
    return this.level.keys(TOMBSTONE_RANGE).all();
  }

  /** The writes are made wholly or not at all. With `sync`, they are on the disk itself when this resolves. */
  async write(writes: Iterable<Write>, options: { sync: boolean }): Promise<void> {
    const batch = this.level.batch();
    for (const [key, value] of writes) {
      if (value === null) batch.del(key);
      else batch.put(key, writeRecord(++this.#lastOrder, key, value));
    }
    await batch.write(options);
  }

  /** An opening that runs out of space leaves files of its own behind, which would keep the disk full. */
  async #openOrFreeSpace(): Promise<void> {
    try {
      await this.level.open();
    } catch (error) {
      if (isOutOfSpace(error)) await removeUnusedFiles(this.location);
      throw error;
    }
  }

  async #readRecords(range: IdRange): Promise<StoredRecord[]> {
    const entries = await this.#entriesIn(range, "utf8");
    return entries.map(([key, value]) => {
      const [record] = recordsIn(value);
      if (record?.key !== key || !isWhole(record)) throw new Error("a record fails its checksum");
      return record;
    });
  }

  /** Format 1 has bytes that are not UTF-8. */
  async #readFormat1(range: IdRange): Promise<StoredRecord[]> {
    const entries = await this.#entriesIn(range, "base64");
    return entries.map(([key, value]) => recordFromFormat1(key, Buffer.from(value, "base64")));
  }

  async #entriesIn({ first, end }: IdRange, valueEncoding: string): Promise<[key: string, value: string][]> {
    const options = { valueEncoding, highWaterMarkBytes: READ_AHEAD_BYTES };
    const entriesByKind = KEY_KINDS.map((kind) =>
      this.level.iterator({ gte: `${kind}:${first}`, lt: `${kind}:${end}`, ...options }).all(),
    );
    return (await Promise.all(entriesByKind)).flat();
  }
}
