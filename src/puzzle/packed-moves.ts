import type { Move } from "./move.ts";

/** A list of moves in typed arrays, so that millions of them pass quickly from one thread to another. */
export interface PackedMoves {
  readonly length: number;
  readonly disks: Int8Array;
  readonly sources: Uint8Array;
  readonly targets: Uint8Array;
  /** The line of its text on which each move stands. */
  readonly lines: Uint32Array;
}

const NO_DISK_STATED = 127;
/** A text may state any negative disk. All of them are wrong, and this one fits a byte. */
const LOWEST_DISK = -128;

export function packMoves(moves: readonly Move[], lineOf: (index: number) => number): PackedMoves {
  const { length } = moves;
  const disks = new Int8Array(length);
  const sources = new Uint8Array(length);
  const targets = new Uint8Array(length);
  const lines = new Uint32Array(length);
  moves.forEach((move, index) => {
    disks[index] = Math.max(LOWEST_DISK, move.disk ?? NO_DISK_STATED);
    sources[index] = move.from;
    targets[index] = move.to;
    lines[index] = lineOf(index);
  });
  return { length, disks, sources, targets, lines };
}

export function moveAt({ disks, sources, targets }: PackedMoves, index: number): Move {
  const disk = disks[index];
  return {
    disk: disk === NO_DISK_STATED ? undefined : disk,
    from: sources[index] as number,
    to: targets[index] as number,
  };
}
