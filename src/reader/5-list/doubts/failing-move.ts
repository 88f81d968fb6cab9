import { type Mention, type Move, troubleWith } from "../../3-line/entry.ts";
import type { Transcript } from "../../4-scan/transcript.ts";
import { ADVICE_TO_MARK, type Fault } from "../faults.ts";
import { type Doubt, lastLegalIn } from "./failure.ts";
import { NUMBERED_FROM_LARGEST } from "./rearrangements.ts";

// These doubts look at the move at which the list fails, and at the one before it.

/** This many entries after a move are searched for a gap, before the next move and at the end of the list. */
const REACH_BETWEEN_MOVES = 8;
const REACH_AFTER_LIST = 3;

export const movesAreLeftOut: Doubt = (failure) => {
  const { transcript, index } = failure;
  const lastLegal = lastLegalIn(failure);
  if (lastLegal === undefined) return findGap(transcript, Math.max(0, index - 1), index);
  const start = lastLegal + 1;
  const endsShort = lastLegal === index;
  const end = endsShort ? start + REACH_AFTER_LIST : Math.min(index, start + REACH_BETWEEN_MOVES);
  return findGap(transcript, start, end);
};

export const wordingIsDoubtful: Doubt = (failure) => {
  const { transcript, index } = failure;
  const before = transcript.moveAt(lastLegalIn(failure) ?? index);
  return transcript.moveAt(index).isDoubtful || before.isDoubtful ? { index } : undefined;
};

/** The shape of "1 0 2", of "1 | 0 | 2" and of "1 → [0, 2]". It is not that of "[1, 0, 2]", whose order is well known. */
const THREE_NUMBERS = /^0\W*0\W*0\W*$/;
/** In a shape: "from rod [3, 2]", which shows what the peg holds in place of its name. */
const TOWER_AS_SOURCE = /from\p{L}{0,12}_?\[0,?0/u;

export const firstMoveIsMisread: Doubt = ({ transcript, options, played, index }) => {
  if (played > 0) return undefined;
  if (isNumberedFromLargest(transcript.movesFrom(index, 3), options.puzzle?.disks ?? 0)) {
    return { detail: NUMBERED_FROM_LARGEST };
  }
  // In "1 0 2", for one, we had to guess which number is the disk. If such a first move fails, the guess is likely wrong.
  const move = transcript.moveAt(index);
  const wasGuessed = move.link === "learnt" || THREE_NUMBERS.test(move.shape) || TOWER_AS_SOURCE.test(move.shape);
  return wasGuessed ? { index } : undefined;
};

/** A solution opens with the disks 1, 2, 1. If the largest of three disks is called 1, that is 3, 2, 3. */
function isNumberedFromLargest(opening: readonly Move[], disks: number): boolean {
  const [first, second, third] = opening.map((move) => Number(move.disk));
  return first === disks && second === disks - 1 && third === disks;
}

export const laterMoveIsOutOfLine: Doubt = (failure) => {
  const { transcript, index } = failure;
  const previous = lastLegalIn(failure);
  if (previous === undefined || previous === index) return undefined;
  const before = transcript.moveAt(previous);
  const move = transcript.moveAt(index);
  const isNumbered = before.step !== undefined && (move.step ?? move.looseNumber ?? 0) > 1;
  const isOutOfLine = (isNumbered || changesWording(before, move)) && !transcript.isNextStep(previous, index);
  if (!isOutOfLine) return undefined;
  return { detail: `this move is numbered or worded unlike the one before it. ${ADVICE_TO_MARK}` };
};

/** Whether only one of two moves stands in a sentence of other words, or the second leaves out its source. */
function changesWording(before: Move, move: Move): boolean {
  const changesProse = (before.prose === "within") !== (move.prose === "within");
  const dropsSource = before.from !== undefined && move.from === undefined;
  return changesProse || dropsSource;
}

/** Looks from `start` up to `end` for a sign that moves are left out there, or that the list was cut off. */
function findGap(transcript: Transcript, start: number, end: number): Fault | undefined {
  for (const [offset, entry] of transcript.entries.slice(start, end).entries()) {
    const index = start + offset;
    const reason = troubleWith(entry);
    if (reason === "elided" || reason === "cut-off") return { index, reason };
    // "Move the top two disks to B" stands for three moves.
    const movesSeveralDisks = entry.kind === "mention" && entry.isAboutSeveralDisks;
    if (movesSeveralDisks && !isClaim(transcript, entry)) return { index, reason: "elided" };
  }
  return undefined;
}

/** "All disks have now gone from A to C" claims a result, and does not stand for moves. */
function isClaim(transcript: Transcript, mention: Mention): boolean {
  if (mention.isDescription) return true;
  const [firstMove] = transcript.movesFrom(0, 1);
  const isAboutWholeTower = mention.from === undefined || mention.from === firstMove?.from;
  return mention.prose === "within" && isAboutWholeTower;
}
