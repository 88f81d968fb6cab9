import { MIN_PEGS } from "../../../puzzle/limits.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { hasWords, NUMBER_SLOT } from "../../2-words/shape.ts";
import { DRAWING, type Entry, isBareNumbers, isMove, isTalk } from "../../3-line/entry.ts";
import type { Transcript } from "../../4-scan/transcript.ts";
import { type DiskFinder, findByNumber, findByWidth } from "./drawn-disks.ts";
import { rowsOf } from "./rows.ts";
import { sidewaysPictures } from "./sideways.ts";
import { Steps } from "./steps.ts";
import { uprightPictures } from "./upright.ts";

/** A text is a plain list if this share of its entries are moves, and its last few entries look alike. */
const MIN_SHARE_OF_LIST = 0.8;
const SAMPLE_SIZE = 24;

/** The steps between a text's pictures of the towers, or undefined if it has no such pictures. */
export function findSteps(transcript: Transcript, start: number, puzzle: Puzzle): Steps | undefined {
  if (transcript.isAbandoned || isPlainList(transcript) || !transcript.entries.some(mayShowTowers)) return undefined;
  const { text } = transcript;

  /** A reading of drawings checks itself: it must set out from the start, and most of its pictures must follow. */
  function drawnWith(findDisks: DiskFinder | undefined): Steps | undefined {
    if (!findDisks) return undefined;
    const steps = new Steps(text, start, puzzle).follow(uprightPictures(text, start, puzzle, findDisks));
    const [first] = steps.transcript.entries;
    const setsOutFromStart = first === DRAWING || isMove(first);
    const mostlyFollows = steps.transcript.moveCount > steps.faultCount;
    return showsMoves(steps, puzzle) && setsOutFromStart && mostlyFollows ? steps : undefined;
  }

  function printed(): Steps | undefined {
    const steps = new Steps(text, start, puzzle).follow(sidewaysPictures(text, start, puzzle));
    return showsMoves(steps, puzzle) ? steps : undefined;
  }

  // Upright drawings are read only for three pegs.
  if (puzzle.pegs !== MIN_PEGS) return printed();
  const byNumber = (): Steps | undefined => drawnWith(findByNumber(puzzle.disks));
  const byWidth = (): Steps | undefined => drawnWith(findByWidth(rowsOf(text, start), puzzle.disks));
  return byNumber() ?? printed() ?? byWidth();
}

/** Rows of a picture may read as moves too, but then their shapes differ from one to the next. */
function isPlainList({ entries, moveCount }: Transcript): boolean {
  if (moveCount < MIN_SHARE_OF_LIST * entries.length) return false;
  const end = entries.slice(-SAMPLE_SIZE);
  const listed = end.filter((entry, index) => isMove(entry) && entry.shape === (end[index - 1] ?? entry).shape);
  return listed.length >= MIN_SHARE_OF_LIST * end.length;
}

/** Most replies have only moves in words, and prose without numbers. They need no search for pictures. */
function mayShowTowers(entry: Entry): boolean {
  if (isMove(entry)) return isBareNumbers(entry);
  const isProseAlone = isTalk(entry) && hasWords(entry.shape) && !entry.shape.includes(NUMBER_SLOT);
  return !isProseAlone && entry.kind !== "fence";
}

/** A single picture may be a chance likeness, unless a single move solves the puzzle. */
function showsMoves({ transcript, pictureCount }: Steps, { optimalMoves }: Puzzle): boolean {
  return transcript.moveCount > 0 && pictureCount >= Math.min(2, optimalMoves);
}
