import { MAX_DISKS, MAX_PEGS } from "./limits.ts";
import type { Peg } from "./peg.ts";

/** A run of consecutive disks, carried from one peg to another. With one disk it is a single move. */
export interface Transfer {
  readonly disks: number;
  readonly smallest: number;
  readonly from: Peg;
  readonly to: Peg;
  /** The other pegs that the disks may use. */
  readonly spares: readonly Peg[];
}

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

function strategyFor(spares: number, disks: number): Strategy {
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

export function countMoves({ spares, disks }: Transfer): number {
  return strategyFor(spares.length, disks).moves;
}

/**
 * The classic recursion, for two disks or more: park the small disks on a spare peg, carry the rest across, and bring
 * the small ones after them. On three pegs the rest is the one largest disk.
 */
export function split({ disks, smallest, from, to, spares }: Transfer): Transfer[] {
  const { parked } = strategyFor(spares.length, disks);
  const [parking, ...others] = spares as [Peg, ...Peg[]];
  return [
    { disks: parked, smallest, from, to: parking, spares: [...others, to] },
    { disks: disks - parked, smallest: smallest + parked, from, to, spares: others },
    { disks: parked, smallest, from: parking, to, spares: [...others, from] },
  ];
}

/**
 * Covers moves `start` up to `end` of a plan with transfers of at most `maxDisks` disks. Transfers outside that
 * window are skipped by their length, so any offset costs the same.
 */
export function* cover(plan: readonly Transfer[], start: number, end: number, maxDisks: number): Generator<Transfer> {
  let offset = 0;
  for (const transfer of plan) {
    if (offset >= end) return;
    const next = offset + countMoves(transfer);
    if (offset >= start && next <= end && transfer.disks <= maxDisks) yield transfer;
    else if (next > start) yield* cover(split(transfer), start - offset, end - offset, maxDisks);
    offset = next;
  }
}
