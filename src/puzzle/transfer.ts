import type { Peg } from "./peg.ts";
import { strategyFor } from "./strategy.ts";

/** A run of consecutive disks, carried from one peg to another. With one disk it is a single move. */
export interface Transfer {
  readonly disks: number;
  readonly smallest: number;
  readonly from: Peg;
  readonly to: Peg;
  /** The other pegs that the disks may use. */
  readonly spares: readonly Peg[];
}

/** The part of a solution that is wanted: its moves from `start` up to `end`, in transfers of at most `maxDisks`. */
export interface Page {
  readonly start: number;
  readonly end: number;
  readonly maxDisks: number;
}

/**
 * The textbook's recursion:
 *
 *     hanoi(n, from, to, spare):
 *       if n is 1: move the disk, and return
 *       hanoi(n - 1, from, spare, to)
 *       move disk n from `from` to `to`
 *       hanoi(n - 1, spare, to, from)
 *
 * Ours makes a call for the middle step too, and `split` works out the pegs of all three. The base case is a transfer of
 * at most `maxDisks` disks, which is 1 where single moves are wanted.
 *
 * It also knows how many moves come before it, and returns at once if none of its own are on the page. So the last
 * page of a long solution is as quick as the first.
 */
export function* hanoi(transfer: Transfer, movesBefore: number, page: Page): Generator<Transfer> {
  const movesByItsEnd = movesBefore + countMoves(transfer);
  if (movesByItsEnd <= page.start || movesBefore >= page.end) return;
  const isAllOnPage = movesBefore >= page.start && movesByItsEnd <= page.end;
  if (isAllOnPage && transfer.disks <= page.maxDisks) {
    yield transfer;
    return;
  }

  const [smallerAside, largestAcross, smallerOnTop] = split(transfer);
  yield* hanoi(smallerAside, movesBefore, page);
  yield* hanoi(largestAcross, movesBefore + countMoves(smallerAside), page);
  yield* hanoi(smallerOnTop, movesByItsEnd - countMoves(smallerOnTop), page);
}

/**
 * The three steps of the recursion, for two disks or more. On three pegs, all the disks but the largest are parked on
 * the spare peg. On more pegs it is quicker to park fewer, and to carry several across.
 */
export function split({ disks, smallest, from, to, spares }: Transfer): [Transfer, Transfer, Transfer] {
  const { parked } = strategyFor(spares.length, disks);
  const [parking, ...others] = spares as [Peg, ...Peg[]];
  return [
    { disks: parked, smallest, from, to: parking, spares: [...others, to] },
    { disks: disks - parked, smallest: smallest + parked, from, to, spares: others },
    { disks: parked, smallest, from: parking, to, spares: [...others, from] },
  ];
}

export function countMoves({ spares, disks }: Transfer): number {
  return strategyFor(spares.length, disks).moves;
}
