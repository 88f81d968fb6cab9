import { setImmediate } from "node:timers/promises";
import pLimit from "p-limit";
import { ServerError } from "../../errors.ts";
import type { StoreLog } from "../../games/store.ts";
import type { Contents } from "../memory/contents.ts";
import { type Database, SYNC_WRITE, type Write } from "./database.ts";
import { writeReceipt } from "./receipt.ts";

const FULL_BATCH = 256;
const CANNOT_WRITE = "The server cannot write to its disk, which may be full. Nothing was changed.";

interface Batch {
  readonly writes: Write[];
  readonly written: Promise<void>;
}

/**
 * Gathers the writes that come at about the same time into one batch. When a batch fails, the queue refuses all others
 * until `resumeAfter` has succeeded.
 */
export class WriteQueue {
  readonly #database: Database;
  readonly #contents: Contents;
  readonly #log: StoreLog;
  readonly #oneAtATime = pLimit(1);
  /** The batch that still takes writes. */
  #openBatch: Batch | undefined;
  #hasUnsyncedWrites = false;
  /** The keys of the batch that failed, which may have reached the disk all the same. It is undefined if all is well. */
  #failedKeys: string[] | undefined;
  #failureCount = 0;

  constructor(database: Database, contents: Contents, log: StoreLog) {
    this.#database = database;
    this.#contents = contents;
    this.#log = log;
  }

  get hasFailed(): boolean {
    return this.#failedKeys !== undefined;
  }

  /** How often writing has failed since the start. */
  get failureCount(): number {
    return this.#failureCount;
  }

  /** The writes of one call go into the same batch, so they are made wholly or not at all. */
  write(...writes: Write[]): Promise<void> {
    this.#openBatch ??= this.#startBatch();
    this.#openBatch.writes.push(...writes);
    return this.#openBatch.written;
  }

  /** For a list of any length that should not wait for others to join it. */
  writeAlone(writes: Write[]): Promise<void> {
    return this.#oneAtATime(() => this.#writeOrFail(writes));
  }

  /** Makes all earlier writes safe from a power cut. It never rejects: a failure shows in `check`. */
  sync(): Promise<void> {
    return this.write(SYNC_WRITE).catch(() => {});
  }

  syncIfNeeded(): void {
    if (this.#hasUnsyncedWrites) void this.sync();
  }

  /** Throws while writes are refused. */
  check(): void {
    if (this.hasFailed) throw new ServerError("store-unavailable", CANNOT_WRITE);
  }

  fail(cause: Error, failedKeys: string[] = []): void {
    this.#failedKeys = failedKeys;
    this.#failureCount++;
    this.#log.error(`Games cannot be saved, so changes are refused until they can: ${cause.message}`);
  }

  /**
   * `recover` must open the database again, and return the writes that put the failed keys right. If it rejects, or
   * those writes fail, then this rejects too, and the queue goes on refusing.
   */
  resumeAfter(recover: (failedKeys: readonly string[]) => Promise<Write[]>): Promise<void> {
    return this.#oneAtATime(async () => {
      const corrections = await recover(this.#failedKeys ?? []);
      await this.#writeBatch([...corrections, SYNC_WRITE]);
      this.#failedKeys = undefined;
      this.#log.info("Games are being saved again");
    });
  }

  #startBatch(): Batch {
    const writes: Write[] = [];
    const written = this.#oneAtATime(async () => {
      await whileGrowing(writes);
      this.#openBatch = undefined;
      await this.#writeOrFail(writes);
    });
    return { writes, written };
  }

  async #writeOrFail(writes: Write[]): Promise<void> {
    this.check();
    try {
      await this.#writeBatch(writes);
    } catch (error) {
      const keys = writes.map(([key]) => key);
      this.fail(error as Error, keys);
      throw new ServerError("store-unavailable", CANNOT_WRITE);
    }
  }

  async #writeBatch(writes: Write[]): Promise<void> {
    const sync = writes.includes(SYNC_WRITE);
    this.#hasUnsyncedWrites = !sync;
    await this.#database.write(writes, { sync });
    // The changes are made, whatever becomes of the receipt.
    if (sync) await writeReceipt(this.#database.location, this.#contents.games.size).catch(() => {});
  }
}

/**
 * A batch costs much the same whatever it holds. So under load it waits for as long as each turn of the event loop
 * brings more writes. A lone write waits for one turn.
 */
async function whileGrowing(writes: readonly Write[]): Promise<void> {
  let lengthBefore = 1;
  await setImmediate();
  while (writes.length > lengthBefore && writes.length < FULL_BATCH) {
    lengthBefore = writes.length;
    await setImmediate();
  }
}
