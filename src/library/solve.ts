import { type NamedMove, nameMove } from "../puzzle/move.ts";
import type { PegLetter, ThreePegLetter } from "../puzzle/peg.ts";
import { checkRange, Puzzle, type PuzzleOptions } from "../puzzle/puzzle.ts";
import { movesOf } from "../puzzle/solver.ts";
import { checkOptions, type OnThreePegs, SHARED_OPTIONS } from "./options.ts";

export interface SolveOptions extends PuzzleOptions {
  /** How many moves to skip. Any offset is reached at once. */
  readonly offset?: number | undefined;
}

export interface Moves<Letter extends string = string> extends Iterable<NamedMove<Letter>> {
  /** The length of the whole solution, whatever the offset. */
  readonly total: number;
}

/** The shortest solution, worked out as it is iterated. Throws a `HanoiError` for a puzzle that makes no sense. */
export function solve(options?: OnThreePegs<SolveOptions>): Moves<ThreePegLetter>;
export function solve(options?: SolveOptions): Moves<PegLetter>;
export function solve(options: SolveOptions = {}): Moves {
  checkOptions(options, SHARED_OPTIONS);
  const { offset = 0 } = options;
  checkRange("offset", offset, 0, Number.MAX_SAFE_INTEGER);
  const puzzle = new Puzzle(options);
  const solution = puzzle.solveFrom(puzzle.start);
  return {
    total: solution.total,
    *[Symbol.iterator](): Iterator<NamedMove> {
      for (const move of movesOf(solution, offset)) yield nameMove(move);
    },
  };
}
