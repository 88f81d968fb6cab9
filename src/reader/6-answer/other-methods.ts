import { isMove } from "../3-line/entry.ts";
import type { Transcript } from "../4-scan/transcript.ts";
import { ADVICE_TO_MARK, type Fault } from "../5-list/faults.ts";
import { Attempt } from "./attempt.ts";
import type { AnswerOptions } from "./context.ts";

/** In a shape: a few words with "recursive" or "iterative" among them, in the spelling of many languages. */
const HEADING_OF_METHOD = /^.{0,24}(?:r[eé][ck]urs|ricors|it[eé]rat).{0,24}$/;

/**
 * A program may solve the puzzle by two methods, as in "Iterative: …" and then "Recursive: …". The first list is then
 * no draft, and the second does not make up for it. `secondStart` is the index of the second list's first move.
 */
export function faultInOtherMethod(
  transcript: Transcript,
  secondStart: number,
  options: AnswerOptions,
): Fault | undefined {
  const lastBefore = transcript.moveBefore(secondStart);
  if (lastBefore === undefined) return undefined;
  const between = transcript.entries.slice(lastBefore + 1, secondStart);
  if (!between.some(({ shape }) => HEADING_OF_METHOD.test(shape))) return undefined;
  const earlier = transcript.entries.slice(0, secondStart).filter(isMove);
  if (earlier.length !== options.puzzle.optimalMoves) return undefined;

  const attempt = new Attempt(transcript, transcript.entries.findIndex(isMove), options);
  const areAllLegal = earlier.every((move) => attempt.play(move));
  if (areAllLegal && attempt.isSolved) return undefined;
  const detail = `a solution by a second method starts here, but the first does not solve the puzzle. ${ADVICE_TO_MARK}`;
  return { index: secondStart, reason: "several-answers", detail };
}
