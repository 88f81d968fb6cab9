import { type Move, type Place, ruleBrokenBy, type WrittenMove } from "./move.ts";
import type { Peg } from "./peg.ts";
import type { Position } from "./position.ts";

export function namesBothPegs(written: WrittenMove): written is Move {
  return typeof written.from === "number" && typeof written.to === "number";
}

/** The smallest disk on a peg that is larger than `above`. */
function topOf(position: Position, peg: Peg, above = 0): number | undefined {
  const index = position.indexOf(peg, above);
  return index < 0 ? undefined : index + 1;
}

/** The move that a written move means in this position, or else why it means none. */
export function settle(written: WrittenMove, position: Position): Move | string {
  if (namesBothPegs(written)) return written;
  const { disk = 0, from, to } = written;
  const pegOf = (place: Place): Peg | undefined => (typeof place === "number" ? place : position[place.disk - 1]);
  // A move that names no source starts wherever its disk is.
  const source = pegOf(from ?? { disk });
  const target = pegOf(to);
  if (source === undefined || target === undefined) return `The puzzle has only disks 1 to ${position.length}.`;
  if (typeof from === "object" && topOf(position, source, disk) !== from.disk) {
    return `Disk ${disk} does not lie on disk ${from.disk}.`;
  }
  if (typeof to === "object" && topOf(position, target) !== to.disk) return `Disk ${to.disk} is not on top of a peg.`;
  return { disk: written.disk, from: source, to: target };
}

/** Makes the move if it is legal. Unlike a board it does not throw, which is too slow for many trials. */
export function tryMove(written: WrittenMove, position: Peg[]): boolean {
  const move = settle(written, position);
  if (typeof move === "string") return false;
  const disk = topOf(position, move.from);
  if (ruleBrokenBy(move, disk, topOf(position, move.to))) return false;
  position[(disk as number) - 1] = move.to;
  return true;
}
