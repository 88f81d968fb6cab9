import { HanoiError, invalid, type MoveErrorCode, quote } from "./error.ts";
import type { Disk } from "./hanoi-stack.ts";
import { fitsOn, HanoiStack } from "./hanoi-stack.ts";
import { MAX_DISKS, MIN_PEGS } from "./limits.ts";
import { type DiskMove, type Move, ruleBrokenBy, type WrittenMove } from "./move.ts";
import { type FirstPeg, isPeg, type Peg, parsePeg, pegLetter } from "./peg.ts";
import { holdsEachDisk, type Position, pegOf, positionOf, type TowerSizes } from "./position.ts";
import { namesBothPegs, settle } from "./written-move.ts";

// Disks never change, so all games share one set.
const DISKS: readonly Disk[] = Array.from({ length: MAX_DISKS }, (_, index) => ({ size: index + 1 }));

/** The sizes on each peg, bottom first. There are always at least three pegs. */
export type ThreeTowers = Record<"A" | "B" | "C", number[]> & Record<string, number[]>;

/** A stack for each peg, and moves between them. */
export class Board {
  readonly #stacks: HanoiStack[];

  private constructor(stacks: HanoiStack[]) {
    this.#stacks = stacks;
  }

  static at(position: Position, pegs: number = MIN_PEGS): Board {
    const stacks: HanoiStack[] = [];
    while (stacks.length < pegs) stacks.push(new HanoiStack());
    for (let size = position.length; size > 0; size--) stacks[pegOf(position, size)]?.push(DISKS[size - 1] as Disk);
    return new Board(stacks);
  }

  copy(): Board {
    return new Board(this.#stacks.map((stack) => new HanoiStack(stack)));
  }

  /** Makes the move that a written move means as the towers stand, or throws and changes nothing. */
  play(written: WrittenMove): DiskMove {
    const move = namesBothPegs(written) ? written : settle(written, this.position());
    if (typeof move === "string") throw new HanoiError("wrong-disk", move);
    return { disk: this.move(move), from: move.from, to: move.to };
  }

  /** Returns the size of the disk moved, or throws and changes nothing. */
  move(move: Move): number {
    const source = this.#stacks[move.from] as HanoiStack;
    const target = this.#stacks[move.to] as HanoiStack;
    const rule = ruleBrokenBy(move, source.top?.size, target.top?.size);
    if (rule) throw new HanoiError(rule, describeRefusal(rule, move, source.top?.size, target.top?.size));
    const disk = source.pop();
    target.push(disk);
    return disk.size;
  }

  position(): Peg[] {
    const position: Peg[] = [];
    this.#stacks.forEach((stack, peg) => {
      for (const size of stack.toJSON()) position[size - 1] = peg;
    });
    return position;
  }

  toJSON(): ThreeTowers {
    const [a, b, c] = this.#stacks as [HanoiStack, HanoiStack, HanoiStack];
    const towers: ThreeTowers = { A: a.toJSON(), B: b.toJSON(), C: c.toJSON() };
    for (let peg = MIN_PEGS; peg < this.#stacks.length; peg++) {
      towers[pegLetter(peg)] = (this.#stacks[peg] as HanoiStack).toJSON();
    }
    return towers;
  }
}

function describeRefusal(rule: MoveErrorCode, move: Move, lifted?: number, below?: number): string {
  const from = pegLetter(move.from);
  const to = pegLetter(move.to);
  const refusals: Record<MoveErrorCode, string> = {
    "same-peg": `A move needs two different pegs, but both are ${to}.`,
    "empty-peg": `Peg ${from} is empty: it has no disk to move.`,
    "wrong-disk": `Disk ${lifted}, not disk ${move.disk}, is on top of ${from}.`,
    "larger-on-smaller": `Disk ${lifted} cannot go on the smaller disk ${below} on ${to}.`,
  };
  return refusals[rule];
}

const PAIRS = [
  { name: "AB", from: 0, to: 1 },
  { name: "AC", from: 0, to: 2 },
  { name: "BA", from: 1, to: 0 },
  { name: "BC", from: 1, to: 2 },
  { name: "CA", from: 2, to: 0 },
  { name: "CB", from: 2, to: 1 },
];

/** The moves open on three pegs, as pairs of letters. */
export function legalMoves({ A, B, C }: ThreeTowers): string[] {
  const tops = [A.at(-1), B.at(-1), C.at(-1)];
  const moves: string[] = [];
  for (const { name, from, to } of PAIRS) {
    const size = tops[from];
    if (size !== undefined && fitsOn(size, tops[to])) moves.push(name);
  }
  return moves;
}

/** Reads towers that a user wrote. `field` is for the error message. */
export function readTowers(field: string, towers: TowerSizes, pegs: number, firstPeg: FirstPeg): Position {
  const seen = new Set<Peg>();
  for (const [letter, sizes] of Object.entries(towers)) {
    if (!sizes) continue;
    const peg = parsePeg(letter, firstPeg, pegs);
    if (!isPeg(peg, pegs) || seen.has(peg)) throw invalid(field, `${quote(letter)} is not a peg, or is named twice.`);
    seen.add(peg);
    try {
      new HanoiStack(sizes.map((size) => ({ size })));
    } catch (error) {
      throw invalid(`${field}.${letter}`, `${(error as HanoiError).message} List each tower bottom first.`);
    }
  }
  const sizes = Object.values(towers).flatMap((tower) => tower ?? []);
  if (sizes.length === 0 || !holdsEachDisk(sizes, sizes.length)) {
    throw invalid(field, "the towers must hold each size from 1 to the largest exactly once.");
  }
  return positionOf(towers, firstPeg, pegs);
}
