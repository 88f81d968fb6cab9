import type { DiskMove } from "./move.ts";
import { pegLetter } from "./peg.ts";
import { movesOf, type Solution } from "./solver.ts";
import type { Transfer } from "./transfer.ts";

/** The first move of a solution that has one, and what it is for. */
export function hintFrom(solution: Solution): { move: DiskMove; reason: string } {
  const [move] = movesOf(solution);
  const [first, ...later] = solution.plan as [Transfer, ...Transfer[]];
  return { move: move as DiskMove, reason: reasonFor(first, later) };
}

function reasonFor(first: Transfer, later: readonly Transfer[]): string {
  const largestOf = ({ smallest, disks }: Transfer): number => smallest + disks - 1;
  const makesWay = (transfer: Transfer): string =>
    `It makes way for disk ${largestOf(transfer)} to go from ${pegLetter(transfer.from)} to ${pegLetter(transfer.to)}.`;
  if (first.disks > 1) return makesWay(first);
  const larger = later.find((transfer) => largestOf(transfer) > first.smallest);
  if (larger) return makesWay(larger);
  if (later.some((transfer) => largestOf(transfer) === first.smallest)) {
    return `Disk ${first.smallest} goes by way of ${pegLetter(first.to)}, so that the smaller disks need fewer moves.`;
  }
  const peg = pegLetter(first.to);
  if (later.length === 0) return `It completes the goal's tower on ${peg}.`;
  return `It puts disk ${first.smallest} in its final place on ${peg}.`;
}
