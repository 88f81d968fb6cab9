import { type Entry, isDescription, isMove, isTalk, isWordedAlike } from "../3-line/entry.ts";
import type { Transcript } from "../4-scan/transcript.ts";

/** Rule 4: a break is a place where a new answer might start. Breaks divide the moves into runs. Returns the index of the first move of each run. */
export function findRuns(transcript: Transcript): number[] {
  const runs: number[] = [];
  let previous: number | undefined;
  for (let index = 0; index < transcript.entries.length; index++) {
    if (!isMove(transcript.at(index))) continue;
    if (previous === undefined || causeOfBreak(transcript, previous, index)) runs.push(index);
    previous = index;
  }
  return runs;
}

/** Why there is a break between a move and the next move, given by their indexes. Undefined if there is none. */
export function causeOfBreak(transcript: Transcript, previous: number, index: number): string | undefined {
  const cause = signOfBreak(transcript, previous, index);
  // Where the numbering goes on, as from step 4 to step 5, nothing is a break.
  return cause !== undefined && !transcript.isNextStep(previous, index) ? cause : undefined;
}

function signOfBreak(transcript: Transcript, previous: number, index: number): string | undefined {
  if (transcript.moveAt(index).link === "pictures") {
    // Each picture goes on from the last. The only remark among them is the start, shown again under a caption.
    return transcript.entries.slice(previous, index).some(isTalk) ? "start-shown-again" : undefined;
  }
  if (restartsNumbering(transcript, previous, index)) return "numbering-restarts";
  if (!isWordedAlike(transcript.moveAt(previous), transcript.moveAt(index))) return "wording-changes";
  return hasUnusualSeparator(transcript, previous, index) ? "words-or-space-between" : undefined;
}

function restartsNumbering(transcript: Transcript, previous: number, index: number): boolean {
  if (transcript.at(index).step !== 1) return false;
  if (transcript.at(previous).step !== 1) return true;
  // In Markdown every item may have the number 1. So a second 1 starts again only if a 2 follows.
  const next = transcript.moveAfter(index);
  return next !== undefined && transcript.isNextStep(index, next);
}

/** Only the last this many separators between two moves are compared. */
const MAX_COMPARED_SEPARATORS = 8;

/** What stands between every two moves, such as a blank line, is no break. */
function hasUnusualSeparator(transcript: Transcript, previous: number, index: number): boolean {
  const areAdjacent = index === previous + 1 && !transcript.hasBlankLineBefore(index);
  const separators = areAdjacent ? undefined : separatorsAfter(transcript, previous);
  if (!separators?.length) return false;

  // The next two gaps show what is usual. Near the end of the text, the gap before this one stands in.
  const nearbyMoves = [index, transcript.moveAfter(index), transcript.moveBefore(previous)];
  const otherGaps = nearbyMoves
    .filter((move) => move !== undefined)
    .filter((move) => transcript.moveAfter(move) !== undefined)
    .slice(0, 2)
    .map((move) => separatorsAfter(transcript, move));
  const compared = separators.slice(-MAX_COMPARED_SEPARATORS);
  const hasThemAll = (gap: readonly string[]): boolean =>
    gap.length >= separators.length && compared.every((separator) => gap.includes(separator));
  return otherGaps.length === 0 || !otherGaps.every(hasThemAll);
}

/** What stands between a move and the next: "blank line", "fence", "words", or the shape of a heading. */
function separatorsAfter(transcript: Transcript, move: number): string[] {
  const next = transcript.moveAfter(move) as number;
  const separators: string[] = [];
  for (let index = move + 1; index <= next; index++) {
    const entry = transcript.at(index);
    // A blank line above printed towers belongs to them.
    if (entry.kind !== "drawing" && transcript.hasBlankLineBefore(index)) separators.push("blank line");
    const separator = separatorOf(entry, next === move + 2);
    if (separator !== undefined) separators.push(separator);
  }
  return separators;
}

/** The start of the shape of "4 disks". */
const COUNT_OF_DISKS = /^\W*0dis[kc]/;
/** The shape of "4", and of a line such as "------". */
const NUMBER_OR_RULE = /^(?:0|([-=*#~])\1{2,})$/;

/** `isAlone` tells whether the entry is the only one between two moves. Printed towers and layout separate nothing. */
function separatorOf(entry: Entry, isAlone: boolean): string | undefined {
  if (isMove(entry)) return undefined;
  if (entry.kind === "fence") return "fence";
  // A program's next run may be headed with "4 disks", with only a number, or with a rule.
  const headsNextRun = COUNT_OF_DISKS.test(entry.shape) || (isAlone && NUMBER_OR_RULE.test(entry.shape));
  if (!isTalk(entry) && !headsNextRun) return undefined;
  return entry.isTitle && !isDescription(entry) ? entry.shape : "words";
}
