import { type Entry, isAboutSeveralDisks, isMove, isWordedAlike, type Move, REMARK } from "../../3-line/entry.ts";
import type { Transcript } from "../../4-scan/transcript.ts";
import type { Pass } from "../../5-list/pass.ts";

// These patterns run over shapes, which have no spaces.
const DISKS = /dis[kc]s/;
/** It matches the command "move", but not "to move", "moved" or "moves". */
const COMMAND_TO_MOVE = /(?<!to)move(?![ds])/;
const CLOSING_SIGNS = /(?<!\W)\W+$/;

/** This pattern runs over the text, because the shape of "Move stone 2" seems to start with the word "moves". */
const OPENS_WITH_COMMAND = /^move /i;

/** After its last move, a reply may sum up ("Done: A → C") or outline the recursion. Neither is one more move. */
export const closingClaims: Pass = {
  name: "closing-claims",
  apply(transcript) {
    let last = transcript.moveBefore(transcript.entries.length);
    while (last !== undefined) {
      const previous = transcript.moveBefore(last);
      if (previous === undefined || !isSummary(transcript, previous, last)) return;
      transcript.revise(last, REMARK);
      last = previous;
    }
  },
};

function isSummary(transcript: Transcript, previous: number, last: number): boolean {
  if (transcript.isNextStep(previous, last)) return false;
  if (isInOutline(transcript, previous, last)) return true;
  return isClaim(transcript.moveAt(previous), transcript.moveAt(last)) && !readsAsMove(transcript, previous, last);
}

/** A line that looks like a claim is still a move if it is a command, or if every second move is worded like it. */
function readsAsMove(transcript: Transcript, previous: number, last: number): boolean {
  const { shape } = transcript.moveAt(last);
  // Only the first entry of a line has a shape.
  const sharesLine = shape === "";
  if (sharesLine) return false;
  // A recursion may word its base case in another way. Then the two wordings take turns.
  const beforePrevious = transcript.moveBefore(previous);
  const takesTurns = beforePrevious !== undefined && transcript.moveAt(beforePrevious).shape === shape;
  return takesTurns || OPENS_WITH_COMMAND.test(transcript.textAt(last));
}

/** In an outline, "Move disk 3 to C" stands between "Move 2 disks to B" and "Move 2 disks to C". */
function isInOutline(transcript: Transcript, previous: number, last: number): boolean {
  const { entries } = transcript;
  // A trace of a program's calls has such a line above each of its real moves.
  const isTrace = speaksOfSeveralDisks(entries[previous - 1]);
  if (isTrace || !speaksOfSeveralDisks(entries[last - 1])) return false;
  const dropsSource = transcript.moveAt(previous).from !== undefined && transcript.moveAt(last).from === undefined;
  return dropsSource || speaksOfSeveralDisks(entries[last + 1]);
}

function speaksOfSeveralDisks(entry: Entry | undefined): boolean {
  return entry !== undefined && !isMove(entry) && (isAboutSeveralDisks(entry) || DISKS.test(entry.shape));
}

/** A claim has no disk, no step and no command to move, and has other words than the list. */
function isClaim(before: Move, entry: Move): boolean {
  if (entry.disk || entry.step !== undefined || entry.prose === "none") return false;
  // A line that starts where the last move ended may take that move back, so it must be played.
  if (entry.from === before.to || COMMAND_TO_MOVE.test(entry.shape)) return false;
  const startsLikeList = entry.shape.startsWith(before.shape.replace(CLOSING_SIGNS, ""));
  return (before.prose === "none" && !startsLikeList) || !isWordedAlike(before, entry);
}
