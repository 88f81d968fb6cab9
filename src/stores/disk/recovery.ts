import { encodeExam } from "../head.ts";
import type { Contents } from "../memory/contents.ts";
import type { Database, Write } from "./database.ts";
import { hasSpaceToCompact, removeUnusedFiles } from "./free-space.ts";
import { encodeGame } from "./game-records.ts";
import { idIn, kindOf, TOMBSTONE } from "./keys.ts";
import type { WriteQueue } from "./write-queue.ts";

/** If writing fails again within this many ticks of a recovery, that is a relapse. */
const RELAPSE_TICKS = 20;

/**
 * Gets the write queue going again after a failure, which is usually a full disk. The database must be opened again for
 * that: its log now ends in half a record, and LevelDB would lose whatever was written after it.
 */
export class Recovery {
  readonly #database: Database;
  readonly #queue: WriteQueue;
  readonly #contents: Contents;
  #isRunning = false;
  #healthyTicks = Number.POSITIVE_INFINITY;

  constructor(database: Database, queue: WriteQueue, contents: Contents) {
    this.#database = database;
    this.#queue = queue;
    this.#contents = contents;
  }

  tick(): void {
    if (!this.#queue.hasFailed) this.#healthyTicks++;
    else if (!this.#isRunning) void this.#tryToRecover();
  }

  async #tryToRecover(): Promise<void> {
    this.#isRunning = true;
    try {
      await this.#queue.resumeAfter(async (failedKeys) => {
        await this.#reopen();
        return failedKeys.flatMap((key) => this.#correctionsOf(key));
      });
      this.#healthyTicks = 0;
    } catch {
      // The failure is in the log already, and the next tick tries again.
    } finally {
      this.#isRunning = false;
    }
  }

  /**
   * LevelDB starts compactions of its own as it opens. After a relapse, one of those is likely what fills the disk, and
   * each new try would fill it again. So then we give that space back, and wait until there is enough.
   */
  async #reopen(): Promise<void> {
    const { level, location } = this.#database;
    await level.close();
    const isRelapse = this.#healthyTicks <= RELAPSE_TICKS;
    if (isRelapse && !(await hasSpaceToCompact(location))) {
      await removeUnusedFiles(location);
      throw new Error("The disk has no room for a compaction yet.");
    }
    await this.#database.open();
  }

  /** A failed write was refused to its caller, but may be on the disk. So its key is set to what memory holds. */
  #correctionsOf(key: string): Write[] {
    const held = this.#contents.games.get(idIn(key));
    const exam = this.#contents.exams.get(idIn(key));
    switch (kindOf(key)) {
      case "game":
        return [[key, held ? encodeGame(held.game, held.history) : null]];
      case "exam":
      case "spare":
        return [[key, exam ? encodeExam(exam) : null]];
      case "gone": {
        const stillExists = held !== undefined || exam !== undefined;
        return [[key, stillExists ? null : TOMBSTONE]];
      }
      default:
        // A page does no harm unless its game's record refers to it.
        return [];
    }
  }
}
