import { MAX_DISKS } from "./limits.ts";
import { type Peg, thirdPeg } from "./peg.ts";
import { type Position, pegOf } from "./position.ts";

const POWERS_OF_TWO = Float64Array.from({ length: MAX_DISKS }, (_, power) => 2 ** power);

/** One move of this disk, and the moves that bring the tower of all smaller disks after it. */
function costOf(disk: number): number {
  return POWERS_OF_TWO[disk - 1] as number;
}

/** Moves needed to stack the smallest `disks` disks on one of three pegs. */
export function distanceToTower(position: Position, disks: number, peg: Peg): number {
  let moves = 0;
  let target = peg;
  for (let disk = disks; disk > 0; disk--) {
    const at = pegOf(position, disk);
    if (at === target) continue;
    moves += costOf(disk);
    target = thirdPeg(at, target);
  }
  return moves;
}

export interface Crossing {
  /** The largest disk that has to move; 0 if none does. */
  readonly disk: number;
  /** Whether it goes by way of the third peg. */
  readonly twice: boolean;
  readonly moves: number;
}

/**
 * The shortest way between two positions on three pegs. The largest misplaced disk moves either once, while the
 * smaller ones wait on the third peg, or twice, while they wait first on its goal and then on its start.
 */
export function shortestCrossing(start: Position, goal: Position): Crossing {
  let disk = start.length;
  while (disk > 0 && pegOf(start, disk) === pegOf(goal, disk)) disk--;
  if (disk === 0) return { disk, twice: false, moves: 0 };

  const from = pegOf(start, disk);
  const to = pegOf(goal, disk);
  const via = thirdPeg(from, to);
  const once = distanceToTower(start, disk - 1, via) + 1 + distanceToTower(goal, disk - 1, via);
  // The second way costs more than this whatever the smaller disks do.
  if (once <= costOf(disk)) return { disk, twice: false, moves: once };
  const twice = distanceToTower(start, disk - 1, to) + costOf(disk) + 1 + distanceToTower(goal, disk - 1, from);
  return { disk, twice: twice < once, moves: Math.min(once, twice) };
}
