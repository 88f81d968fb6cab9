import { MIN_PEGS } from "../../../puzzle/limits.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { hasWords, NUMBER_SLOT } from "../../2-words/shape.ts";
import { type Entry, isBareNumbers, isMove, isTalk } from "../../3-line/entry.ts";
import type { Transcript } from "../../4-scan/transcript.ts";
import { type DiskFinder, findByNumber, findByWidth } from "./drawn-disks.ts";
import { gatherTowers } from "./gather-towers.ts";
import { findLabelling, labelledRowsIn, type Side } from "./labelled-rows.ts";
import type { Search } from "./picture.ts";
import { rowsOf } from "./rows.ts";
import { stackedTowers } from "./stacked.ts";
import { NO_CHANGE, Steps } from "./steps.ts";
import { searchTowers } from "./tower-search.ts";
import { uprightPictures } from "./upright.ts";

/** A text is a plain list if this share of its entries are moves, and its last few entries look alike. */
const MIN_SHARE_OF_LIST = 0.8;
const SAMPLE_SIZE = 24;

/** The steps between a text's pictures of the towers, or undefined if it has no such pictures. */
export function findSteps(transcript: Transcript, search: Search): Steps | undefined {
  if (!isWorthSearching(transcript, search.puzzle)) return undefined;
  // Towers under labels come before those on their sides, which would take a bracket and miss the label above it.
  return (
    sideBySide(search, () => findByNumber(search.puzzle.disks)) ??
    underEachOther(search) ??
    onTheirSides(search) ??
    sideBySide(search, () => findByWidth(rowsOf(search), search.puzzle.disks))
  );
}

/** Such towers are read only for three pegs. */
function sideBySide(search: Search, makeFinder: () => DiskFinder | undefined): Steps | undefined {
  const findDisks = search.puzzle.pegs === MIN_PEGS ? makeFinder() : undefined;
  if (!findDisks) return undefined;
  const steps = new Steps(search).follow(uprightPictures(search, findDisks));
  // Any three columns of numbers or signs could be taken for towers, so most of the pictures must follow too.
  const mostlyFollow = steps.transcript.moveCount > steps.faultCount;
  return mostlyFollow && showsMovesFromStart(steps, search.puzzle) ? steps : undefined;
}

function onTheirSides(search: Search): Steps | undefined {
  const steps = new Steps(search).follow(gatherTowers(searchTowers(search), search));
  return showsMoves(steps, search.puzzle) ? steps : undefined;
}

function underEachOther(search: Search): Steps | undefined {
  const labelling = findLabelling(search);
  if (!labelling) return undefined;
  // If we look for the labels on the wrong side, the first picture is not the start.
  const withLabels = (side: Side): Steps | undefined => {
    const towers = stackedTowers(() => labelledRowsIn(search, labelling, side), search.puzzle);
    const steps = new Steps(search).follow(gatherTowers(towers, search));
    return showsMovesFromStart(steps, search.puzzle) ? steps : undefined;
  };
  return withLabels("above") ?? withLabels("below");
}

function isWorthSearching(transcript: Transcript, puzzle: Puzzle): boolean {
  if (transcript.isAbandoned) return false;
  // Disks that are drawn with asterisks leave no entry, since those are taken for Markdown.
  if (transcript.moveCount === 0) return true;
  return !isPlainList(transcript) && transcript.entries.filter(mayShowTowers).length >= minPictures(puzzle);
}

/**
 * Rows of a picture may read as moves too. But then their shapes differ from one to the next, or they go from a peg to
 * the same peg, as "3 0 0" does.
 */
function isPlainList({ entries, moveCount }: Transcript): boolean {
  if (moveCount < MIN_SHARE_OF_LIST * entries.length) return false;
  const end = entries.slice(-SAMPLE_SIZE);
  const listed = end.filter((entry, index) => {
    const isLikeLast = entry.shape === (end[index - 1] ?? entry).shape;
    return isLikeLast && isMove(entry) && entry.from !== entry.to;
  });
  return listed.length >= MIN_SHARE_OF_LIST * end.length;
}

/** Most replies have only moves in words, and prose without numbers. They need no search for pictures. */
function mayShowTowers(entry: Entry): boolean {
  if (isMove(entry)) return isBareNumbers(entry);
  const isProseAlone = isTalk(entry) && hasWords(entry.shape) && !entry.shape.includes(NUMBER_SLOT);
  return !isProseAlone && entry.kind !== "fence";
}

/** Whether there are moves, and the first picture is the start or is one move from it. */
function showsMovesFromStart(steps: Steps, puzzle: Puzzle): boolean {
  const [first] = steps.transcript.entries;
  return showsMoves(steps, puzzle) && (first === NO_CHANGE || isMove(first));
}

function showsMoves({ transcript, pictureCount }: Steps, puzzle: Puzzle): boolean {
  return transcript.moveCount > 0 && pictureCount >= minPictures(puzzle);
}

/** A single picture may be a chance likeness, unless a single move solves the puzzle. */
function minPictures({ optimalMoves }: Puzzle): number {
  return Math.min(2, optimalMoves);
}
