import { MAX_DISKS, MAX_PEGS } from "../puzzle/limits.ts";
import { type FirstPeg, type Peg, parsePeg } from "../puzzle/peg.ts";

/**
 * A move as written, packed into one integer so that a list of millions stays small. A peg given as a number stays a
 * number, because only the whole list tells whether the writer counts from 0 or from 1.
 */
export type WrittenMove = number;

/** A number below 128, or a lettered peg plus `LETTERED`. */
export type WrittenPeg = number;

const LETTERED = 128;
export const NO_DISK = 10_000;

export function writtenPeg(name: string): WrittenPeg | undefined {
  if (/^\d+$/.test(name)) return Number(name) < LETTERED ? Number(name) : undefined;
  const peg = parsePeg(name, 1);
  return peg === undefined ? undefined : peg + LETTERED;
}

export function writtenDisk(name: string): number | undefined {
  return /^\d{1,4}$/.test(name) ? Number(name) : undefined;
}

export function writtenMove(disk: number, from: WrittenPeg, to: WrittenPeg): WrittenMove {
  return (disk << 16) | (from << 8) | to;
}

export function diskOf(move: WrittenMove): number | undefined {
  return move >> 16 === NO_DISK ? undefined : move >> 16;
}

export function sourceOf(move: WrittenMove): WrittenPeg {
  return (move >> 8) & 0xff;
}

export function targetOf(move: WrittenMove): WrittenPeg {
  return move & 0xff;
}

export function isNumbered(peg: WrittenPeg): boolean {
  return peg < LETTERED;
}

export function resolvePeg(peg: WrittenPeg, firstPeg: FirstPeg): Peg {
  return peg - (isNumbered(peg) ? firstPeg : LETTERED);
}

/** Whether there is any puzzle that has this move's disk and pegs. */
export function couldBePlayed(move: WrittenMove): boolean {
  return (diskOf(move) ?? 0) <= MAX_DISKS && Math.max(sourceOf(move) % LETTERED, targetOf(move) % LETTERED) <= MAX_PEGS;
}
