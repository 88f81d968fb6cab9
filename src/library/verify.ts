import { invalid } from "../puzzle/error.ts";
import { grade, listedMoves, type Verdict } from "../puzzle/grade.ts";
import type { PegLetter, ThreePegLetter } from "../puzzle/peg.ts";
import { Puzzle, type PuzzleOptions } from "../puzzle/puzzle.ts";
import { textOf } from "../reader/1-text/text.ts";
import { type ReadOptions, readAnswer } from "../reader/read-answer.ts";
import { checkOptions, type OnThreePegs, SHARED_OPTIONS } from "./options.ts";

export interface VerifyOptions extends PuzzleOptions, ReadOptions {
  /** Add the first 4,096 valid moves to the verdict, as they were read. */
  readonly listMoves?: boolean | undefined;
}

type Answer = string | Uint8Array | Iterable<unknown>;

/** Grades an answer, given as text, as the bytes of a file, or as a list of moves. */
export function verify(answer: Answer, options?: OnThreePegs<VerifyOptions>): Verdict<ThreePegLetter>;
export function verify(answer: Answer, options?: VerifyOptions): Verdict<PegLetter>;
export function verify(answer: Answer, options: VerifyOptions = {}): Verdict {
  checkOptions(options, SHARED_OPTIONS);
  if (!Object(answer)[Symbol.iterator]) throw invalid("answer", "expected text, bytes or a list of moves.");
  const isText = typeof answer === "string" || answer instanceof Uint8Array;
  const puzzle = new Puzzle(options);
  const text = textOf(isText ? answer : JSON.stringify({ moves: [...answer] }));
  const { list } = readAnswer(text, puzzle, options);
  const verdict = grade(puzzle, list);
  return options.listMoves ? { ...verdict, ...listedMoves(puzzle, list, verdict) } : verdict;
}
