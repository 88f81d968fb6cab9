import { scanText, WrittenList } from "./notation/read-moves.ts";
import { grade, type Verdict } from "./puzzle/grade.ts";
import { type NamedMove, nameMove } from "./puzzle/move.ts";
import { checkRange, Puzzle, type PuzzleOptions } from "./puzzle/puzzle.ts";
import { runAtOnce } from "./puzzle/slices.ts";
import { movesOf } from "./puzzle/solver.ts";

export interface SolveOptions extends PuzzleOptions {
  /** How many moves to skip. Any offset is reached at once. */
  readonly offset?: number | undefined;
}

export interface Moves extends Iterable<NamedMove> {
  /** The length of the whole solution, whatever the offset. */
  readonly total: number;
}

export interface VerifyOptions extends PuzzleOptions {
  /** Refuse prose around the moves. */
  readonly strict?: boolean | undefined;
}

/** The shortest solution, worked out as it is iterated. Throws a `HanoiError` for a puzzle that makes no sense. */
export function solve({ offset = 0, ...options }: SolveOptions = {}): Moves {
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

/** Grades moves, given as text in any form that the server reads or as a list of moves. */
export function verify(moves: string | Iterable<unknown>, options: VerifyOptions = {}): Verdict {
  const puzzle = new Puzzle(options);
  const text = typeof moves === "string" ? moves : JSON.stringify({ moves: [...moves] });
  return runAtOnce(grade(puzzle, new WrittenList(scanText(text), options)));
}
