import { invalid } from "../puzzle/error.ts";
import { grade, listedMoves, type Verdict } from "../puzzle/grade.ts";
import { type NamedMove, nameMove } from "../puzzle/move.ts";
import type { PegLetter, ThreePegLetter } from "../puzzle/peg.ts";
import { checkRange, Puzzle, type PuzzleOptions } from "../puzzle/puzzle.ts";
import { movesOf } from "../puzzle/solver.ts";
import { textOf } from "../reader/1-text/text.ts";
import { type ReadOptions, readAnswer } from "../reader/read-answer.ts";
import { checkOptions, PUZZLE_OPTIONS } from "./options.ts";

export interface SolveOptions extends PuzzleOptions {
  /** How many moves to skip. Any offset is reached at once. */
  readonly offset?: number | undefined;
}

export interface Moves<Letter extends string = string> extends Iterable<NamedMove<Letter>> {
  /** The length of the whole solution, whatever the offset. */
  readonly total: number;
}

export interface VerifyOptions extends PuzzleOptions, ReadOptions {
  /** Add the first 4,096 valid moves to the verdict, as they were read. */
  readonly listMoves?: boolean | undefined;
}

/** With these options the pegs are typed as A, B and C. With more pegs they may be any of A to H. */
type OnThreePegs<Options> = Options & { readonly pegs?: 3 | undefined };
type Answer = string | Uint8Array | Iterable<unknown>;

/** One object of options may serve both `solve` and `verify`. */
const OPTIONS = [...PUZZLE_OPTIONS, "offset", "strict", "pegNames", "answerTag", "listMoves"];

/** The shortest solution, worked out as it is iterated. Throws a `HanoiError` for a puzzle that makes no sense. */
export function solve(options?: OnThreePegs<SolveOptions>): Moves<ThreePegLetter>;
export function solve(options?: SolveOptions): Moves<PegLetter>;
export function solve(options: SolveOptions = {}): Moves {
  checkOptions(options, OPTIONS);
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

/** Grades an answer, given as text, as the bytes of a file, or as a list of moves. */
export function verify(answer: Answer, options?: OnThreePegs<VerifyOptions>): Verdict<ThreePegLetter>;
export function verify(answer: Answer, options?: VerifyOptions): Verdict<PegLetter>;
export function verify(answer: Answer, options: VerifyOptions = {}): Verdict {
  checkOptions(options, OPTIONS);
  if (!Object(answer)[Symbol.iterator]) throw invalid("answer", "expected text, bytes or a list of moves.");
  const isText = typeof answer === "string" || answer instanceof Uint8Array;
  const puzzle = new Puzzle(options);
  const text = textOf(isText ? answer : JSON.stringify({ moves: [...answer] }));
  const { list } = readAnswer(text, puzzle, options);
  const verdict = grade(puzzle, list);
  return options.listMoves ? { ...verdict, ...listedMoves(puzzle, list, verdict) } : verdict;
}
