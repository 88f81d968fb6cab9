import { inGroups } from "../../common/slices.ts";
import { Turns } from "../../common/turns.ts";
import { ServerError } from "../../errors.ts";
import { type Exam, maxAttempts } from "../../exams/exam.ts";
import type { Enrolment, ExamStore } from "../../exams/store.ts";
import type { Game, Sitting } from "../../games/game.ts";
import type { Contents } from "./contents.ts";
import type { Persistence } from "./persistence.ts";

/** What the exams need of the store that holds their sittings. */
export interface Sittings {
  create(game: Game): Promise<void>;
  /** Takes a sitting out of memory, once its exam is deleted. */
  forget(id: string): void;
}

export const NO_ROOM_FOR_SITTING = "The server has no room for another sitting. Tell whoever set the exam.";
const NO_ROOM_FOR_EXAM =
  "The server has reached its limit of exams. Delete one of yours, or ask its operator to raise HANOI_MAX_GAMES.";

/** The sittings of one exam. */
class Roll {
  readonly ids: string[] = [];
  attemptCount = 0;

  add({ terms }: Game): void {
    this.ids.push(terms.id);
    if (terms.sitting?.puzzleNumber === 1) this.attemptCount++;
  }
}

/** An exam's roll is not saved: its sittings name it, so one write both starts a sitting and enrols it. */
export class MemoryExams implements ExamStore {
  readonly #contents: Contents;
  readonly #persistence: Persistence | undefined;
  readonly #sittings: Sittings;
  /** By the exam's code. */
  readonly #rolls = new Map<string, Roll>();
  readonly #turns = new Turns();
  /**
   * All exams together may have this many puzzles, and as many sittings. The two are counted apart, so that exams which
   * nobody sits take no room from sitters.
   */
  readonly #cap: number;
  /** These two counts include what is still being written. */
  #puzzleCount = 0;
  #sittingCount = 0;

  constructor(contents: Contents, cap: number, sittings: Sittings, persistence?: Persistence) {
    this.#contents = contents;
    this.#cap = cap;
    this.#sittings = sittings;
    this.#persistence = persistence;
    for (const { code, puzzles } of contents.exams.values()) {
      this.#rolls.set(code, new Roll());
      this.#puzzleCount += puzzles.length;
    }
    for (const { game } of contents.games.values()) {
      const { sitting } = game.terms;
      if (sitting) this.#rolls.get(sitting.code)?.add(game);
    }
    for (const { ids } of this.#rolls.values()) this.#sittingCount += ids.length;
  }

  async create(exam: Exam): Promise<void> {
    const puzzleCount = exam.puzzles.length;
    if (this.#puzzleCount + puzzleCount > this.#cap) throw new ServerError("server-full", NO_ROOM_FOR_EXAM);
    this.#puzzleCount += puzzleCount;
    try {
      await this.#persistence?.putExam(exam);
    } catch (error) {
      this.#puzzleCount -= puzzleCount;
      throw error;
    }
    this.#contents.exams.set(exam.code, exam);
    this.#rolls.set(exam.code, new Roll());
  }

  async read(code: string): Promise<Exam | undefined> {
    const exam = this.#contents.exams.get(code);
    return exam && exam.expiresAt > Date.now() ? exam : undefined;
  }

  enrol(game: Game): Promise<Enrolment> {
    const { code, puzzleNumber, puzzleCount } = game.terms.sitting as Sitting;
    return this.#turns.run(code, async () => {
      const exam = await this.read(code);
      const roll = this.#rolls.get(code);
      if (!exam || !roll) return "missing";
      if (this.#contents.games.has(game.terms.id)) return "enrolled-before";
      if (!exam.open) return "closed";
      if (puzzleNumber === 1 && roll.attemptCount >= maxAttempts(puzzleCount)) return "full";
      await this.#addSitting(game);
      roll.add(game);
      return "enrolled";
    });
  }

  async countSittings(code: string): Promise<number> {
    return this.#rolls.get(code)?.ids.length ?? 0;
  }

  async sittingsOf(code: string): Promise<Game[]> {
    return (this.#rolls.get(code)?.ids ?? []).flatMap((id) => this.#contents.games.get(id)?.game ?? []);
  }

  close(exam: Exam): Promise<void> {
    return this.#turns.run(exam.code, async () => {
      if (!this.#rolls.has(exam.code)) return;
      await this.#persistence?.putExam(exam);
      this.#contents.exams.set(exam.code, exam);
    });
  }

  delete(code: string): Promise<boolean> {
    return this.#turns.run(code, async () => {
      const exam = this.#contents.exams.get(code);
      const ids = this.#rolls.get(code)?.ids;
      if (!exam || !ids) return this.#deleteLostExam(code);
      const hadExpired = (await this.read(code)) === undefined;
      await this.#persistence?.removeExam(code);
      this.#contents.exams.delete(code);
      this.#rolls.delete(code);
      this.#puzzleCount -= exam.puzzles.length;
      this.#sittingCount -= ids.length;
      await inGroups(ids, this.#sittings.forget);
      return !hadExpired;
    });
  }

  async sweep(): Promise<void> {
    const now = Date.now();
    const expired = [...this.#contents.exams.values()].filter(({ expiresAt }) => expiresAt <= now);
    await inGroups(expired, ({ code }) => this.delete(code));
    for (const [code, expiresAt] of this.#contents.lostExams) {
      if (expiresAt <= now) await this.delete(code);
    }
  }

  async #deleteLostExam(code: string): Promise<boolean> {
    if (!this.#contents.lostExams.has(code)) return false;
    await this.#persistence?.removeExam(code);
    return this.#contents.lostExams.delete(code);
  }

  async #addSitting(game: Game): Promise<void> {
    if (this.#sittingCount >= this.#cap) throw new ServerError("server-full", NO_ROOM_FOR_SITTING);
    this.#sittingCount++;
    try {
      await this.#sittings.create(game);
    } catch (error) {
      this.#sittingCount--;
      throw error;
    }
  }
}
