import { ServerError } from "../../errors.ts";
import type { Exam } from "../../exams/exam.ts";
import type { Game } from "../../games/game.ts";
import type { StoreLog } from "../../games/store.ts";
import type { Contents } from "../memory/contents.ts";
import { type HistoryUpdate, PAGE_BYTES, pagesIn } from "../memory/paged-history.ts";
import type { Persistence } from "../memory/persistence.ts";
import { explainFailure } from "./errors.ts";
import { type OpenFolder, openFolder } from "./folder.ts";
import { databaseIn } from "./layout.ts";
import { rowOfExam, rowOfGame } from "./rows.ts";
import { Writer } from "./writer.ts";
import type { DamagedRow, Write } from "./writes.ts";

const UPKEEP_EVERY_MS = 1000;
/** Changes wait while the file is rewritten, so that is not done more often than this. */
const MIN_MS_BETWEEN_ERASURES = 60_000;
const CANNOT_WRITE = "The server cannot write to its database. Its disk may be full. Nothing was changed.";

/** Saves the memory store's games and exams in a data folder. */
export class SqlitePersistence implements Persistence {
  readonly contents: Contents;
  readonly #writer: Writer;
  readonly #unlock: () => void;
  readonly #log: StoreLog;
  readonly #timer = setInterval(() => this.#startUpkeep(), UPKEEP_EVERY_MS).unref();
  #upkeep: Promise<void> | undefined;
  /** Whether the last attempt to save has failed. */
  #isFailing = false;
  /** A crash may have left changes in SQLite's log. */
  #isLogEmpty = false;
  #isErasureDue: boolean;
  #nextErasureAt = 0;

  private constructor(writer: Writer, { contents, isErasureDue, unlock }: OpenFolder, log: StoreLog) {
    this.contents = contents;
    this.#writer = writer;
    this.#isErasureDue = isErasureDue;
    this.#unlock = unlock;
    this.#log = log;
  }

  /** Opens a data folder, or makes it. If that fails, it throws one line that names the fix. */
  static async open(folder: string, log: StoreLog): Promise<SqlitePersistence> {
    const writer = new Writer(databaseIn(folder));
    let opened: OpenFolder | undefined;
    try {
      opened = await openFolder(folder, log);
      await writer.do("open");
    } catch (error) {
      opened?.unlock();
      throw explainFailure(folder, error);
    }
    const persistence = new SqlitePersistence(writer, opened, log);
    await persistence.#setAside(opened.damaged);
    return persistence;
  }

  addGame(game: Game): Promise<void> {
    return this.#save({ kind: "add-game", row: rowOfGame(game, 0), tail: "" });
  }

  changeGame(before: Game, after: Game, { keptPages, newPages, tail, checksum }: HistoryUpdate): Promise<void> {
    const row = rowOfGame(after, checksum);
    const changesPages = newPages.length > 0 || keptPages < pagesIn(before.progress.moveCount);
    if (!changesPages) return this.#save({ kind: "change-game", row, tail });
    const pages = { keptBytes: keptPages * PAGE_BYTES, added: newPages };
    return this.#save({ kind: "change-game", row, tail, pages });
  }

  removeGame(game: Game): Promise<void> {
    return this.#save({ kind: "remove-game", id: game.terms.id });
  }

  putExam(exam: Exam): Promise<void> {
    return this.#save({ kind: "put-exam", row: rowOfExam(exam) });
  }

  async removeExam(code: string): Promise<void> {
    await this.#save({ kind: "remove-exam", code });
    this.#isErasureDue = true;
  }

  check(): void {
    if (this.#isFailing) throw new ServerError("store-unavailable", CANNOT_WRITE);
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#upkeep;
    // Whoever deletes an exam and then stops the server expects the exam to be gone.
    this.#nextErasureAt = 0;
    await this.#doUpkeep();
    await this.#writer.do("close").finally(this.#unlock);
  }

  async #save(write: Write): Promise<void> {
    try {
      await this.#writer.write(write);
    } catch (error) {
      if (!this.#isFailing)
        this.#log.error(`Games cannot be saved, so changes are refused: ${(error as Error).message}`);
      this.#isFailing = true;
      throw new ServerError("store-unavailable", CANNOT_WRITE);
    } finally {
      // A write that fails has filled the log too, and emptying the log gives that space back.
      this.#isLogEmpty = false;
    }
    this.#noteSuccess();
  }

  #noteSuccess(): void {
    if (this.#isFailing) this.#log.info("Games are being saved again");
    this.#isFailing = false;
  }

  /** The rows are not loaded in any case. If they cannot be moved now, the next start finds them again. */
  async #setAside(rows: readonly DamagedRow[]): Promise<void> {
    if (rows.length === 0) return;
    const exams = rows.filter(({ source }) => source === "exams").length;
    const sittings = rows.filter(({ source, exam }) => source === "games" && exam !== null).length;
    this.#log.error(
      `Some rows of hanoi.db are damaged. Lost exams: ${exams}. Lost sittings: ${sittings}. ` +
        `Other lost games: ${rows.length - exams - sittings}. Their rows are moved to the table "damaged". ` +
        "To get them back, restore a backup.",
    );
    await Promise.allSettled(rows.map((row) => this.#save({ kind: "set-aside", row })));
  }

  #startUpkeep(): void {
    this.#upkeep ??= this.#doUpkeep().finally(() => {
      this.#upkeep = undefined;
    });
  }

  /** It never rejects. A chore that fails, as on a full disk, stays due. */
  async #doUpkeep(): Promise<void> {
    if (this.#isErasureDue && Date.now() >= this.#nextErasureAt) await this.#erase();
    if (!this.#isLogEmpty) await this.#emptyLog();
    if (this.#isFailing) await this.#probe();
  }

  async #erase(): Promise<void> {
    this.#nextErasureAt = Date.now() + MIN_MS_BETWEEN_ERASURES;
    this.#isErasureDue = false;
    await this.#writer.do("erase").catch((error: Error) => {
      this.#isErasureDue = true;
      this.#log.warn(`A deleted exam cannot be erased from the disk yet: ${error.message}`);
    });
    this.#isLogEmpty = false;
  }

  async #emptyLog(): Promise<void> {
    this.#isLogEmpty = true;
    await this.#writer.do("emptyLog").catch(() => {
      this.#isLogEmpty = false;
    });
  }

  async #probe(): Promise<void> {
    const [{ status }] = await Promise.allSettled([this.#writer.do("probe")]);
    this.#isLogEmpty = false;
    if (status === "fulfilled") this.#noteSuccess();
  }
}
