import { ServerError } from "../../errors.ts";
import type { Terms } from "../../games/game.ts";

// An exam lasts for months, and anyone with its code can add moves to it. So it must leave room for everyone else.
const SHARE_OF_ALL_EXAMS = 1 / 2;
const SHARE_OF_ONE_EXAM = 1 / 4;
/** Histories longer than this must leave an eighth of each room to the shorter ones, which can then be finished. */
const LONG_HISTORY = 4096;
const SHARE_OF_LONG_HISTORIES = 7 / 8;

const NO_ROOM_IN_GAME = "The server has no room for these moves. Delete or reset a game, or try later.";
const NO_ROOM_IN_SITTING = "The server has no room for more moves in this exam. Tell whoever set the exam.";

/** Counts the moves that memory holds: in all, in all exams, and in each exam. */
export class MoveRoom {
  readonly #cap: number;
  #held = 0;
  #heldByExams = 0;
  readonly #heldByCode = new Map<string, number>();

  constructor(cap: number) {
    this.#cap = cap;
  }

  get held(): number {
    return this.#held;
  }

  /** Counts these moves as held, or throws if there is no room. They bring their game's history to `historyLength`. */
  reserve(terms: Terms, moves: number, historyLength: number): void {
    if (moves === 0) return;
    this.#checkRoom(terms, moves, historyLength);
    this.add(terms, moves);
  }

  #checkRoom({ sitting }: Terms, moves: number, historyLength: number): void {
    const room = this.#cap * (historyLength > LONG_HISTORY ? SHARE_OF_LONG_HISTORIES : 1);
    const fitsServer = this.#held + moves <= room;
    if (!sitting) {
      if (!fitsServer) throw new ServerError("server-full", NO_ROOM_IN_GAME);
      return;
    }
    const fitsExams = this.#heldByExams + moves <= room * SHARE_OF_ALL_EXAMS;
    const fitsItsExam = (this.#heldByCode.get(sitting.code) ?? 0) + moves <= room * SHARE_OF_ONE_EXAM;
    if (!fitsServer || !fitsExams || !fitsItsExam) throw new ServerError("server-full", NO_ROOM_IN_SITTING);
  }

  /** Counts moves as held by a game. A negative number gives room back. */
  add({ sitting }: Terms, moves: number): void {
    this.#held += moves;
    if (!sitting) return;
    this.#heldByExams += moves;
    const heldByExam = (this.#heldByCode.get(sitting.code) ?? 0) + moves;
    if (heldByExam === 0) this.#heldByCode.delete(sitting.code);
    else this.#heldByCode.set(sitting.code, heldByExam);
  }
}
