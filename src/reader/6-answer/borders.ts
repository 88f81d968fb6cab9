import { isMove, type Mention } from "../3-line/entry.ts";
import type { Transcript } from "../4-scan/transcript.ts";
import { lacksPeg } from "./broken-moves.ts";

// The lines just above and below an answer may be a first or last move that we failed to read. So they are checked like
// the lines inside it. These functions give the indexes of those entries, in the order of the text.

const MAX_BORDER_ENTRIES = 64;

export function entriesAbove(transcript: Transcript, firstMove: number): number[] {
  const found: number[] = [];
  // A list that starts at step 1 has no move before it.
  if (transcript.at(firstMove).step === 1) return found;
  const highest = Math.max(0, firstMove - MAX_BORDER_ENTRIES);
  for (let index = firstMove - 1; index >= highest; index--) {
    const { kind } = transcript.at(index);
    if (kind === "fence" || !touchesAnswer(transcript, index, firstMove)) break;
    found.unshift(index);
    if (kind === "remark") break;
  }
  return found;
}

export function entriesBelow(transcript: Transcript, lastMove: number): number[] {
  const found: number[] = [];
  const lowest = Math.min(transcript.entries.length - 1, lastMove + MAX_BORDER_ENTRIES);
  for (let index = lastMove + 1; index <= lowest; index++) {
    if (!touchesAnswer(transcript, index, lastMove)) break;
    found.push(index);
    if (transcript.at(index).kind === "remark") break;
  }
  return found;
}

/** Prose behind a blank line is apart from the answer, unless it has the next number or the answer's own wording. */
function touchesAnswer(transcript: Transcript, index: number, nearestMove: number): boolean {
  const entry = transcript.at(index);
  if (isMove(entry)) return false;
  const isProse = entry.kind === "remark" || (entry.kind === "mention" && isInPassing(entry));
  const isBehindBlankLine = transcript.hasBlankLineBefore(index < nearestMove ? index + 1 : index);
  if (!isProse || !isBehindBlankLine) return true;
  return transcript.isNextStep(nearestMove, index) || lacksPeg(entry, transcript.moveAt(nearestMove));
}

/** "Move disk 2 to" is a broken move. A mention among other words, or about several disks, is only prose. */
function isInPassing({ prose, isAboutSeveralDisks }: Mention): boolean {
  return prose === "within" || isAboutSeveralDisks;
}
