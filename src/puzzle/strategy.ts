import { MAX_DISKS, MAX_PEGS } from "./limits.ts";

// With more than three pegs, a tower can be parted in many ways. This file finds the best.

interface Strategy {
  readonly moves: number;
  /** How many of the smallest disks wait on a spare peg while the rest cross. */
  readonly parked: number;
}

/** The best strategy, by the number of spare pegs and then by the number of disks. */
const STRATEGIES: Strategy[][] = [];
// Each strategy is found from those for fewer disks or fewer pegs, so the table is filled in that order.
for (let spares = 0; spares <= MAX_PEGS - 2; spares++) {
  const row: Strategy[] = [];
  STRATEGIES.push(row);
  for (let disks = 0; disks <= MAX_DISKS; disks++) row.push(findBestStrategy(spares, disks));
}

export function strategyFor(spares: number, disks: number): Strategy {
  return STRATEGIES[spares]?.[disks] as Strategy;
}

/** Frame–Stewart tries each number of disks to park. With one spare peg it parks all but one: the classic recursion. */
function findBestStrategy(spares: number, disks: number): Strategy {
  if (disks <= 1) return { moves: disks, parked: 0 };
  let best: Strategy = { moves: Number.POSITIVE_INFINITY, parked: 0 };
  if (spares === 0) return best;
  for (let parked = 1; parked < disks; parked++) {
    const moves = 2 * strategyFor(spares, parked).moves + strategyFor(spares - 1, disks - parked).moves;
    if (moves < best.moves) best = { moves, parked };
  }
  return best;
}
