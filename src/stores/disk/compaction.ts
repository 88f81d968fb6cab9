import { type Contents, isOrphan } from "../memory/contents.ts";
import type { Database } from "./database.ts";
import { hasSpaceToCompact } from "./free-space.ts";
import { idIn } from "./keys.ts";
import type { WriteQueue } from "./write-queue.ts";

const MIN_TICKS_BETWEEN_COMPACTIONS = 10;
/** A compaction rewrites every game, so it is worth its cost only after this many deletions for each game. */
const MIN_DELETIONS_PER_GAME = 1 / 4;
const BEFORE_ALL_KEYS = "a";
const AFTER_ALL_KEYS = "z";

/** Gives the space of deleted keys back. LevelDB does that only as other keys are written, so a quiet server never would. */
export class Compaction {
  readonly #database: Database;
  readonly #queue: WriteQueue;
  readonly #contents: Contents;
  #deletionCount = 0;
  #ticksSinceLastTry = 0;
  #isRunning = false;

  constructor(database: Database, queue: WriteQueue, contents: Contents) {
    this.#database = database;
    this.#queue = queue;
    this.#contents = contents;
  }

  noteDeletions(count: number): void {
    this.#deletionCount += count;
  }

  tick(): void {
    this.#ticksSinceLastTry++;
    const isDue = this.#ticksSinceLastTry >= MIN_TICKS_BETWEEN_COMPACTIONS && !this.#isRunning;
    const neededDeletions = Math.max(1, this.#contents.games.size * MIN_DELETIONS_PER_GAME);
    if (isDue && this.#deletionCount >= neededDeletions) void this.#tryToCompact();
  }

  /** If there is no space, or the compaction fails, it is tried again later. */
  async #tryToCompact(): Promise<void> {
    this.#isRunning = true;
    const deletionsBefore = this.#deletionCount;
    try {
      if (!(await hasSpaceToCompact(this.#database.location))) return;
      await this.#compact();
      this.#deletionCount -= deletionsBefore;
    } catch {
      // A write that has failed is in the log already.
    } finally {
      this.#isRunning = false;
      this.#ticksSinceLastTry = 0;
    }
  }

  /** Rewrites the files without what was deleted, and then deletes the tombstones, which have nothing left to hide. */
  async #compact(): Promise<void> {
    const failuresBefore = this.#queue.failureCount;
    const tombstones = await this.#tombstonesToDelete();
    await this.#rewriteAllFiles();
    // `compactRange` reports no error. But after one, every write fails, so a write that does nothing will show it.
    await this.#delete([BEFORE_ALL_KEYS]);
    // That write also succeeds if another write met the error first, and the queue has recovered since.
    if (this.#queue.failureCount > failuresBefore) throw new Error("The compaction may not have finished.");
    await this.#delete(tombstones);
  }

  /**
   * LevelDB rewrites a table only to merge a newer table into it. So we first have the log moved into a table. Then we
   * delete two unused keys that span all the others, which makes a newer table that overlaps every older one.
   */
  async #rewriteAllFiles(): Promise<void> {
    const { level } = this.#database;
    await level.compactRange(BEFORE_ALL_KEYS, BEFORE_ALL_KEYS);
    await this.#delete([BEFORE_ALL_KEYS, AFTER_ALL_KEYS]);
    await level.compactRange(BEFORE_ALL_KEYS, AFTER_ALL_KEYS);
  }

  /** An exam's tombstone is needed for as long as any of its sittings is left. */
  async #tombstonesToDelete(): Promise<string[]> {
    const tombstones = await this.#database.tombstoneKeys();
    const neededCodes = new Set<string | undefined>();
    for (const { game } of this.#contents.games.values()) {
      if (isOrphan(this.#contents, game)) neededCodes.add(game.terms.sitting?.code);
    }
    return tombstones.filter((key) => !neededCodes.has(idIn(key)));
  }

  #delete(keys: readonly string[]): Promise<void> {
    return this.#queue.writeAlone(keys.map((key) => [key, null]));
  }
}
