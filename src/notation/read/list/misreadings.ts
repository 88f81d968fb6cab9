import { groupBy } from "../../../common/lists.ts";
import type { MoveList, WrittenMove } from "../../../puzzle/move.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { tryMove } from "../../../puzzle/written-move.ts";

// A list that fails may be right when it is read in another way. It is then unreadable, and not blamed. It does not
// pass, because trying one reading after another until one fits would let wrong answers through.

/** What a misreading needs to know of a list. */
export type ListAsRead = Pick<MoveList, "moves" | "firstDisk" | "lineOf">;

interface Misreading {
  /** What to tell the writer. */
  readonly detail: string;
  /** The moves in each other way in which they may have been meant. */
  alternatives(list: ListAsRead, puzzle: Puzzle): Iterable<WrittenMove>[];
}

export const NUMBERED_FROM_LARGEST = "the disks seem to be numbered from the largest. Number them from the smallest.";

const MISREADINGS: readonly Misreading[] = [
  {
    detail: NUMBERED_FROM_LARGEST,
    // The largest disk may have the number 0, or the number 1.
    alternatives: (list, { disks }) => [withDisksReversed(list, disks), withDisksReversed(list, disks + 1)],
  },
  {
    detail: "the steps seem to stand in columns side by side. List them in one column.",
    alternatives: (list) => (hasColumns(list) ? [columnByColumn(list)] : []),
  },
];

/** Nobody lays out a longer list by hand, and each other reading costs as much as grading it. */
const MAX_MOVES = 4096;

/** If another reading of a failed list solves the puzzle, returns what to tell the writer. */
export function findMisreading(list: ListAsRead, puzzle: Puzzle): string | undefined {
  if (list.moves.length < puzzle.optimalMoves || list.moves.length > MAX_MOVES) return undefined;
  const fits = ({ alternatives }: Misreading): boolean =>
    alternatives(list, puzzle).some((moves) => solves(moves, puzzle));
  return MISREADINGS.find(fits)?.detail;
}

function solves(moves: Iterable<WrittenMove>, puzzle: Puzzle): boolean {
  const position = [...puzzle.start];
  for (const move of moves) if (!tryMove(move, position)) return false;
  return puzzle.isSolvedBy(position);
}

/** `sum` is what a disk's size and its written number would add up to. */
function* withDisksReversed({ moves, firstDisk }: ListAsRead, sum: number): Generator<WrittenMove> {
  for (const { disk, from, to } of moves) {
    const writtenNumber = disk === undefined ? undefined : disk - 1 + firstDisk;
    yield { disk: writtenNumber === undefined ? undefined : sum - writtenNumber, from, to };
  }
}

/** Whether the first line has several moves, but not all of them. */
function hasColumns({ moves, lineOf }: ListAsRead): boolean {
  return moves.length > 2 && lineOf(0) === lineOf(1) && lineOf(0) !== lineOf(moves.length - 1);
}

/** The first move of every line, then the second of every line, and so on. */
function columnByColumn({ moves, lineOf }: ListAsRead): WrittenMove[] {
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
