import { HanoiError } from "../puzzle/error.ts";
import { MAX_LIST_MOVES } from "../puzzle/limits.ts";
import type { WrittenMove, WrittenPeg } from "./written-move.ts";

/** `assigned` opens with `moves = [`, `member` with `"moves": [`, and `bare` with a bracket alone. */
export type ListKind = "assigned" | "member" | "bare";

/** A stretch of the text: a run of moves, a run of what is no move, or something that gives them structure. */
export interface Mark {
  readonly kind: "moves" | "prose" | "header" | "fence" | ListKind | "close";
  /** How many moves come before it. */
  readonly movesBefore: number;
  readonly line: number;
  /** Where it starts and ends, counted in non-blank lines. */
  readonly firstFilled: number;
  lastFilled: number;
  /** The index of the mark that opened the list it stands in. */
  readonly list: number | undefined;
  /** For prose: what was expected, and what was found. */
  readonly complaint?: string;
  /** For prose: whether a line of it starts as a move or a gap does, so that it is no title. */
  hasBrokenMove?: boolean;
  /** For moves: whether the first is a row of CSV. */
  readonly isCsv?: boolean;
}

/** Every move in a text, and the marks from which to tell later which of them are the answer. */
export class Transcript {
  readonly marks: Mark[] = [];
  /** Each peg that any move names, once. */
  readonly pegs: WrittenPeg[] = [];
  moveCount = 0;
  lines = 0;
  filledLines = 0;
  hasComment = false;
  /** Whether the text is one JSON object around its list of moves. */
  isJsonObject = false;
  /** Whether there was so much prose that the rest went unread. */
  isAbandoned = false;
  /** Each move, then its line. */
  #entries = new Int32Array(16);

  moveAt(index: number): WrittenMove {
    return this.#entries[2 * index] as WrittenMove;
  }

  lineOf(index: number): number {
    return this.#entries[2 * index + 1] as number;
  }

  addMove(move: WrittenMove, line: number): void {
    if (this.moveCount === MAX_LIST_MOVES) {
      throw new HanoiError("too-large", `A list may hold at most ${MAX_LIST_MOVES} moves.`);
    }
    if (2 * this.moveCount === this.#entries.length) {
      const larger = new Int32Array(2 * this.#entries.length);
      larger.set(this.#entries);
      this.#entries = larger;
    }
    this.#entries[2 * this.moveCount] = move;
    this.#entries[2 * this.moveCount + 1] = line;
    this.moveCount++;
  }
}
