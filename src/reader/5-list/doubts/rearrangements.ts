import { groupBy } from "../../../common/lists.ts";
import type { WrittenMove } from "../../../puzzle/move.ts";
import type { FirstPeg } from "../../../puzzle/peg.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { movesOf } from "../../../puzzle/solver.ts";
import { tryMove } from "../../../puzzle/written-move.ts";
import { isTalk } from "../../3-line/entry.ts";
import { ADVICE_TO_MARK } from "../faults.ts";
import type { Doubt, Failure } from "./failure.ts";

// These doubts change the list in one way each, and apply if it then solves the puzzle.

export const NUMBERED_FROM_LARGEST = "the disks seem to be numbered from the largest. Number them from the smallest.";

export const disksCountFromLargest: Doubt = (failure) => {
  const { puzzle } = failure.options;
  if (!puzzle || !isWorthRearranging(failure, puzzle)) return undefined;
  // The largest disk may have the number 0, or the number 1.
  const isSolved = [puzzle.disks, puzzle.disks + 1].some((sum) => solves(withDisksReversed(failure, sum), puzzle));
  return isSolved ? { detail: NUMBERED_FROM_LARGEST } : undefined;
};

export const stepsStandInColumns: Doubt = (failure) => {
  const { puzzle } = failure.options;
  if (!puzzle || !isWorthRearranging(failure, puzzle) || !hasColumns(failure)) return undefined;
  if (!solves(columnByColumn(failure), puzzle)) return undefined;
  return { detail: "the steps seem to stand in columns side by side. List them in one column." };
};

/** A prompt such as "n = " has no line break after it, and may hide the move that is printed next. */
export const firstMoveIsInPrompt: Doubt = (failure) => {
  const { transcript, options, moves, indexes } = failure;
  const { puzzle } = options;
  const first = indexes[0] as number;
  const above = transcript.entries[first - 1];
  const { shape } = transcript.moveAt(first);
  if (!puzzle || moves.length > MAX_MOVES || shape === "" || !above?.shape.endsWith(shape)) return undefined;
  const [opening] = movesOf(puzzle.solveFrom(puzzle.start));
  if (!opening || !solves([opening, ...moves], puzzle)) return undefined;
  return { index: first - 1, detail: `this line may end in the first move. ${ADVICE_TO_MARK}` };
};

/** "2 -> 1" may send disk 2 to peg 1. */
export const firstNumberIsDisk: Doubt = ({ transcript, options, moves, indexes }) => {
  const { puzzle } = options;
  if (!puzzle || moves[0]?.disk !== undefined) return undefined;
  if (puzzle.optimalMoves < MIN_MOVES || puzzle.optimalMoves > MAX_MOVES) return undefined;
  // `moves` would not do, because it ends at the first number that is no peg.
  const entries = transcript.movesFrom(indexes[0] as number, puzzle.optimalMoves);
  const reread = (firstPeg: FirstPeg): WrittenMove[] =>
    entries.map(({ from, to }) => ({ disk: Number(from), from: undefined, to: Number(to) - firstPeg }));
  if (!solves(reread(0), puzzle) && !solves(reread(1), puzzle)) return undefined;
  return { detail: "the first number of each move may be a disk or a peg. Name the disk and both pegs." };
};

/** A program may solve the puzzle by two methods, and print nothing between the two solutions. */
export const solutionComesTwice: Doubt = (failure) => {
  const { transcript, moves, played, index } = failure;
  const { puzzle } = failure.options;
  // An item of a list in brackets has no shape. Such a list is one answer, whatever it holds.
  const hasOwnLine = transcript.at(index).shape !== "";
  if (!puzzle || !hasOwnLine || !isWorthRearranging(failure, puzzle)) return undefined;
  if (!solves(moves.slice(0, played), puzzle) || !solves(moves.slice(played), puzzle)) return undefined;
  return { reason: "several-answers", detail: `a second solution starts here. ${ADVICE_TO_MARK}` };
};

/** A game may repeat what was typed, and then refuse it with "Invalid move" on the next line. */
export const aMoveIsRefused: Doubt = (failure) => {
  const { transcript, moves, index } = failure;
  const { puzzle } = failure.options;
  const reply = transcript.entries[index + 1];
  if (!puzzle || !isTalk(reply) || !isWorthRearranging(failure, puzzle)) return undefined;
  const position = [...puzzle.start];
  const illegalMoves = moves.filter((move) => !tryMove(move, position));
  // Words that come more often than the illegal moves, such as "Next move?", are no refusal.
  const sameReplies = transcript.entries.filter(({ shape }) => shape === reply.shape);
  if (!puzzle.isSolvedBy(position) || sameReplies.length > illegalMoves.length) return undefined;
  return { detail: `the words after this move may refuse it, or take it back. ${ADVICE_TO_MARK}` };
};

/** A shorter list may fit another reading by chance. */
const MIN_MOVES = 4;
/** Nobody lays out a longer list by hand, and each other reading costs as much as grading it. */
const MAX_MOVES = 4096;

function isWorthRearranging({ moves }: Failure, { optimalMoves }: Puzzle): boolean {
  return moves.length >= optimalMoves && moves.length <= MAX_MOVES;
}

function solves(moves: Iterable<WrittenMove>, puzzle: Puzzle): boolean {
  const position = [...puzzle.start];
  for (const move of moves) if (!tryMove(move, position)) return false;
  return puzzle.isSolvedBy(position);
}

/** `sum` is what a disk's size and its written number would add up to. */
function* withDisksReversed({ moves, firstDisk }: Failure, sum: number): Generator<WrittenMove> {
  for (const { disk, from, to } of moves) {
    const writtenNumber = disk === undefined ? undefined : disk - 1 + firstDisk;
    yield { disk: writtenNumber === undefined ? undefined : sum - writtenNumber, from, to };
  }
}

/** Whether the first line has several moves, but not all of them. */
function hasColumns({ moves, lineOf }: Failure): boolean {
  return moves.length > 2 && lineOf(0) === lineOf(1) && lineOf(0) !== lineOf(moves.length - 1);
}

/** The first move of every line, then the second of every line, and so on. */
function columnByColumn({ moves, lineOf }: Failure): WrittenMove[] {
  const rows = groupBy(moves.keys(), lineOf);
  const columns: WrittenMove[][] = [];
  for (const row of rows.values()) {
    for (const [column, index] of row.entries()) {
      columns[column] ??= [];
      columns[column].push(moves[index] as WrittenMove);
    }
  }
  return columns.flat();
}
