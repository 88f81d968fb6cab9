import { MIN_PEGS } from "../../../../puzzle/limits.ts";
import type { Puzzle } from "../../../../puzzle/puzzle.ts";
import { DRAWING, entryOf, isMove, Leap, unreadable } from "../../line/entry.ts";
import type { Transcript } from "../../scan/transcript.ts";
import { type DiskFinder, findByNumber, findByWidth } from "./drawn-disks.ts";
import { rowsOf } from "./rows.ts";
import { sidewaysPictures } from "./sideways.ts";
import { Steps } from "./steps.ts";
import { uprightPictures } from "./upright.ts";

/** If more than this share of the entries are moves that look like the move above them, the text is a plain list. */
const MAX_SHARE_OF_LIST = 0.8;

/** Printed stacks leave no doubt about their position. A drawing that does not follow may have been misread. */
const LEAP_OF_STACKS = entryOf(Leap);
const LEAP_OF_DRAWING = unreadable("not-understood", "towers that are one legal move from the last");

/** The steps between a text's pictures of the towers, or undefined if it has no such pictures. */
export function findSteps(transcript: Transcript, start: number, puzzle: Puzzle): Steps | undefined {
  if (transcript.isAbandoned || isPlainList(transcript)) return undefined;
  const { text } = transcript;

  /** A reading of drawings checks itself: it must set out from the start, and most of its pictures must follow. */
  function drawnWith(findDisks: DiskFinder | undefined): Steps | undefined {
    if (!findDisks || puzzle.pegs !== MIN_PEGS) return undefined;
    const steps = new Steps(text, start, puzzle, LEAP_OF_DRAWING).follow(
      uprightPictures(text, start, puzzle, findDisks),
    );
    const [first] = steps.transcript.entries;
    const setsOutFromStart = first === DRAWING || isMove(first);
    const mostlyFollows = steps.transcript.moveCount > steps.faultCount;
    return showsMoves(steps, puzzle) && setsOutFromStart && mostlyFollows ? steps : undefined;
  }

  function printed(): Steps | undefined {
    const steps = new Steps(text, start, puzzle, LEAP_OF_STACKS).follow(sidewaysPictures(text, start, puzzle));
    return showsMoves(steps, puzzle) ? steps : undefined;
  }

  return (
    drawnWith(findByNumber(puzzle.disks)) ?? printed() ?? drawnWith(findByWidth(rowsOf(text, start), puzzle.disks))
  );
}

function isPlainList({ entries }: Transcript): boolean {
  let listed = 0;
  for (let index = 1; index < entries.length; index++) {
    const entry = entries[index];
    if (isMove(entry) && entry.shape === entries[index - 1]?.shape) listed++;
  }
  return listed + 1 >= MAX_SHARE_OF_LIST * entries.length && listed > 0;
}

/** A single picture may be a chance likeness, unless a single move solves the puzzle. */
function showsMoves({ transcript, pictureCount }: Steps, { optimalMoves }: Puzzle): boolean {
  return transcript.moveCount > 0 && pictureCount >= Math.min(2, optimalMoves);
}
