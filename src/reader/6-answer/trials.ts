import type { Puzzle } from "../../puzzle/puzzle.ts";
import { isMove } from "../3-line/entry.ts";
import type { Transcript } from "../4-scan/transcript.ts";
import { Attempt } from "./attempt.ts";
import type { AnswerOptions } from "./context.ts";

// Most attempts fail within a move or two, but a text could be made in which thousands lead far. So all the attempts
// on one text share a budget, which is counted in moves. It pays for this many starts, and this many times through the text.
const MAX_STARTS = 20_000;
const MAX_TIMES_THROUGH_TEXT = 16;
/** Settling the names for a new attempt takes about as long as playing this many moves. */
const COST_OF_START = 500;

/** Tries whether the moves from one break or another solve a puzzle, within a budget. */
export class Trials {
  readonly transcript: Transcript;
  readonly options: AnswerOptions;
  #movesLeft: number;

  constructor(transcript: Transcript, options: AnswerOptions) {
    this.transcript = transcript;
    this.options = options;
    this.#movesLeft = MAX_STARTS * COST_OF_START + MAX_TIMES_THROUGH_TEXT * transcript.entries.length;
  }

  get isExhausted(): boolean {
    return this.#movesLeft < 0;
  }

  /**
   * Plays the runs from the one at `firstRun` on, for as long as the moves are legal. Returns the last run at whose end
   * the puzzle stood solved, if any. `runs` has the index of each run's first move.
   */
  lastSolvedRun(runs: readonly number[], firstRun: number, puzzle: Puzzle = this.options.puzzle): number | undefined {
    this.#movesLeft -= COST_OF_START;
    const { firstPeg, ownNames } = this.options;
    const attempt = new Attempt(this.transcript, runs[firstRun] as number, { puzzle, firstPeg, ownNames });
    let solvedRun: number | undefined;
    for (let run = firstRun; run < runs.length; run++) {
      const end = runs[run + 1] ?? this.transcript.entries.length;
      if (!this.#playAll(attempt, runs[run] as number, end)) break;
      if (attempt.isSolved) solvedRun = run;
    }
    return solvedRun;
  }

  /** Tells whether all the moves from the entry at `start` up to `end` were legal. */
  #playAll(attempt: Attempt, start: number, end: number): boolean {
    for (let index = start; index < end; index++) {
      this.#movesLeft--;
      const entry = this.transcript.at(index);
      if (isMove(entry) && !attempt.play(entry)) return false;
    }
    return true;
  }
}
