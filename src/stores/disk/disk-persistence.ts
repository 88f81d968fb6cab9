import type { Exam } from "../../games/exam.ts";
import type { Game } from "../../games/game.ts";
import type { StoreLog } from "../../games/store.ts";
import { encodeExam } from "../head.ts";
import type { Contents } from "../memory/contents.ts";
import { type HistoryUpdate, PAGE_BYTES, PagedHistory, pagesIn } from "../memory/paged-history.ts";
import type { Persistence } from "../memory/persistence.ts";
import { Compaction } from "./compaction.ts";
import { openFolder } from "./data-folder.ts";
import type { Database, Write } from "./database.ts";
import { encodeGame } from "./game-records.ts";
import { examKeys, examTombstoneKeys, gameKey, pageKey, TOMBSTONE, tombstoneKey } from "./keys.ts";
import { Recovery } from "./recovery.ts";
import { replaceLostExams } from "./repair.ts";
import { WriteQueue } from "./write-queue.ts";

/** This often, we sync what was written, try to recover from a failure, and see whether a compaction is due. */
const TICK_MS = 500;
/** A long history is written in several batches, so that other players' moves can come between them. */
const PAGES_PER_BATCH = 512;

/** Saves the memory store's games and exams in a data folder. */
export class DiskPersistence implements Persistence {
  readonly contents: Contents;
  readonly #database: Database;
  readonly #queue: WriteQueue;
  readonly #recovery: Recovery;
  readonly #compaction: Compaction;
  readonly #timer = setInterval(() => this.#tick(), TICK_MS).unref();

  private constructor(database: Database, contents: Contents, log: StoreLog) {
    this.contents = contents;
    this.#database = database;
    this.#queue = new WriteQueue(database, contents, log);
    this.#recovery = new Recovery(database, this.#queue, contents);
    this.#compaction = new Compaction(database, this.#queue, contents);
  }

  static async open(folder: string, log: StoreLog): Promise<DiskPersistence> {
    const { database, assembly, lackOfSpace } = await openFolder(folder, log);
    replaceLostExams(assembly, log);
    const { games, exams } = assembly;
    const persistence = new DiskPersistence(database, { games, exams }, log);
    persistence.#compaction.noteDeletions(assembly.deleted.size);
    if (lackOfSpace) persistence.#queue.fail(lackOfSpace);

    // If these writes fail, the next start tries them again.
    const examsToSave = [...exams.values()].filter(({ code }) => assembly.examsToSave.has(code));
    await Promise.allSettled(examsToSave.map((exam) => persistence.putExam(exam)));
    await persistence.#queue.sync();
    return persistence;
  }

  addGame(game: Game): Promise<void> {
    return this.#queue.write([gameKey(game.terms.id), encodeGame(game, new PagedHistory())]);
  }

  async changeGame(before: Game, after: Game, update: HistoryUpdate): Promise<void> {
    const { id } = after.terms;
    const pagesBefore = pagesIn(before.progress.moveCount);
    const pagesAfter = pagesIn(after.progress.moveCount);
    if (update.newPages.length > 0) await this.#addPages(id, update);
    await this.#queue.write([gameKey(id), encodeGame(after, update)]);
    if (pagesAfter < pagesBefore) await this.#dropPages(id, pagesAfter, pagesBefore);
  }

  async removeGame(game: Game): Promise<void> {
    const { id } = game.terms;
    await this.#queue.write([tombstoneKey(id), TOMBSTONE], [gameKey(id), null]);
    this.#compaction.noteDeletions(1);
    await this.#dropPages(id, 0, pagesIn(game.progress.moveCount));
  }

  putExam(exam: Exam): Promise<void> {
    const copies = examKeys(exam.code).map((key): Write => [key, encodeExam(exam)]);
    return this.#queue.write(...copies);
  }

  async removeExam(code: string): Promise<void> {
    const tombstones = examTombstoneKeys(code).map((key): Write => [key, TOMBSTONE]);
    const deletions = examKeys(code).map((key): Write => [key, null]);
    await this.#queue.write(...tombstones, ...deletions);
    this.#compaction.noteDeletions(deletions.length);
  }

  check(): void {
    this.#queue.check();
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#queue.sync();
    await this.#database.level.close();
  }

  #tick(): void {
    this.#recovery.tick();
    if (this.#queue.hasFailed) return;
    this.#queue.syncIfNeeded();
    this.#compaction.tick();
  }

  #addPages(id: string, { keptPages, newPages }: HistoryUpdate): Promise<void> {
    const endPage = keptPages + newPages.length / PAGE_BYTES;
    return this.#writePages(id, keptPages, endPage, (page) => {
      const start = (page - keptPages) * PAGE_BYTES;
      return newPages.toString("base64", start, start + PAGE_BYTES);
    });
  }

  /** The game's record no longer names these pages. So the change stands even if this fails, and the next start tidies up. */
  #dropPages(id: string, firstPage: number, endPage: number): Promise<void> {
    this.#compaction.noteDeletions(endPage - firstPage);
    return this.#writePages(id, firstPage, endPage, () => null).catch(() => {});
  }

  async #writePages(
    id: string,
    firstPage: number,
    endPage: number,
    valueOfPage: (page: number) => string | null,
  ): Promise<void> {
    for (let start = firstPage; start < endPage; start += PAGES_PER_BATCH) {
      const length = Math.min(PAGES_PER_BATCH, endPage - start);
      const pages = Array.from({ length }, (_, index) => start + index);
      await this.#queue.write(...pages.map((page): Write => [pageKey(id, page), valueOfPage(page)]));
    }
  }
}
