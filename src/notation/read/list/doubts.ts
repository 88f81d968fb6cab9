import { type Mention, type Move, troubleWith } from "../line/entry.ts";
import type { Transcript } from "../scan/transcript.ts";
import { ADVICE_TO_MARK, type Fault } from "./faults.ts";
import { NUMBERED_FROM_LARGEST } from "./misreadings.ts";

// A list that goes wrong is called illegal or unsolved only if we are sure that we have read it as it was meant. These
// functions look for a reason to doubt that. Each takes the indexes of entries in the transcript.

/** This many entries after a move are searched for a gap, before the next move and at the end of the list. */
const REACH_BETWEEN_MOVES = 8;
const REACH_AFTER_LIST = 3;

/** The reason to doubt a list whose first move is illegal, if there is one. */
export function doubtAboutFirstMove(transcript: Transcript, index: number, disks: number): Fault | undefined {
  const gap = findGap(transcript, Math.max(0, index - 1), index);
  if (gap) return gap;
  const move = transcript.moveAt(index);
  if (move.isDoubtful) return { index };
  if (isNumberedFromLargest(transcript.movesFrom(index, 3), disks)) {
    return { index, detail: NUMBERED_FROM_LARGEST };
  }
  // In "1 0 2", only the order says which number is the disk. If the very first move fails, we have probably misread it.
  return move.link === "learnt" || ROW_OF_NUMBERS.test(move.shape) ? { index } : undefined;
}

/** The shape of "1 0 2" and of "1 | 0 | 2". */
const ROW_OF_NUMBERS = /^[0|]{3,}$/;

/** A solution opens with the disks 1, 2, 1. If the largest of three disks is called 1, that is 3, 2, 3. */
function isNumberedFromLargest(opening: readonly Move[], disks: number): boolean {
  const [first, second, third] = opening.map((move) => Number(move.disk));
  return first === disks && second === disks - 1 && third === disks;
}

/** The reason to doubt a list whose move at `previous` is legal and whose next move, at `index`, is not. */
export function doubtAboutLaterMove(transcript: Transcript, previous: number, index: number): Fault | undefined {
  const gap = findGap(transcript, previous + 1, Math.min(index, previous + 1 + REACH_BETWEEN_MOVES));
  if (gap) return gap;
  const before = transcript.moveAt(previous);
  const move = transcript.moveAt(index);
  if (move.isDoubtful || before.isDoubtful) return { index };

  const isNumbered = before.step !== undefined && (move.step ?? move.looseNumber ?? 0) > 1;
  const isOutOfLine = (isNumbered || changesWording(before, move)) && !transcript.isNextStep(previous, index);
  if (!isOutOfLine) return undefined;
  return { index, detail: `this move is numbered or worded unlike the one before it. ${ADVICE_TO_MARK}` };
}

/** Whether only one of two moves stands in a sentence of other words, or the second leaves out its source. */
function changesWording(before: Move, move: Move): boolean {
  const changesProse = (before.prose === "within") !== (move.prose === "within");
  const dropsSource = before.from !== undefined && move.from === undefined;
  return changesProse || dropsSource;
}

/** The reason to doubt a legal list that ends short of the goal: a gap after its last move, or that move's wording. */
export function doubtAboutEnd(transcript: Transcript, last: number): Fault | undefined {
  const gap = findGap(transcript, last + 1, last + 1 + REACH_AFTER_LIST);
  return gap ?? (transcript.moveAt(last).isDoubtful ? { index: last } : undefined);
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
