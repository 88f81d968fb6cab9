import type { Fault } from "../faults.ts";
import { firstMoveIsMisread, laterMoveIsOutOfLine, movesAreLeftOut, wordingIsDoubtful } from "./failing-move.ts";
import type { Doubt, Failure } from "./failure.ts";
import {
  aMoveIsPassedOver,
  lettersAreDisks,
  oneMoveIsToldTwice,
  pegsCountFromZero,
  picturesAreTheAnswer,
} from "./other-readings.ts";
import {
  disksCountFromLargest,
  firstMoveIsInPrompt,
  firstNumberIsDisk,
  stepsStandInColumns,
} from "./rearrangements.ts";

/** These apply to every list, even a strict one. The first doubt that applies gives the message. */
export const DOUBTS: readonly Doubt[] = [
  disksCountFromLargest,
  firstNumberIsDisk,
  stepsStandInColumns,
  firstMoveIsInPrompt,
  movesAreLeftOut,
  wordingIsDoubtful,
  firstMoveIsMisread,
  laterMoveIsOutOfLine,
  picturesAreTheAnswer,
  aMoveIsPassedOver,
  lettersAreDisks,
  oneMoveIsToldTwice,
  pegsCountFromZero,
];

/**
 * Blame needs evidence. Before a list is called illegal or unsolved, we ask whether its text has another ordinary
 * reading. If it has, the verdict is "unreadable". It is never a pass, because trying one reading after another until
 * one fits would let wrong answers through.
 */
export function findDoubt(doubts: readonly Doubt[], failure: Failure): Fault | undefined {
  for (const doubt of doubts) {
    const fault = doubt(failure);
    if (fault) return { index: failure.index, ...fault };
  }
  return undefined;
}
