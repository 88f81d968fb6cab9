import { COUNT_FROM_ZERO, invalid, quote } from "./error.ts";
import { describePegs, type FirstPeg, isPeg, type Peg, parsePeg, pegLetter } from "./peg.ts";

/** The peg of each disk, smallest disk first. Every such list is a legal position. */
export type Position = readonly Peg[];

/** The sizes on each peg, bottom first, by peg letter. An empty peg may be left out, or be null. */
export type TowerSizes = Readonly<Record<string, readonly number[] | null | undefined>>;

/** One peg for the whole tower, one peg per disk with the largest first, or the towers. */
export type WrittenPosition = string | number | TowerSizes;

export function wholeTower(disks: number, peg: Peg): Position {
  return new Array<Peg>(disks).fill(peg);
}

export function pegOf(position: Position, disk: number): Peg {
  return position[disk - 1] as Peg;
}

export function isWholeTower(position: Position): boolean {
  return position.every((peg) => peg === position[0]);
}

export function samePosition(one: Position, other: Position): boolean {
  return one.every((peg, index) => peg === other[index]);
}

/** Whether the sizes are those of a whole set of disks, each of them once. */
export function holdsEachDisk(sizes: readonly number[], disks: number): boolean {
  return (
    sizes.length === disks && sizes.toSorted((one, other) => one - other).every((size, index) => size === index + 1)
  );
}

export function positionOf(towers: TowerSizes, firstPeg: FirstPeg = 1, pegs?: number): Position {
  const position: Peg[] = [];
  for (const letter in towers) {
    const peg = parsePeg(letter, firstPeg, pegs) as Peg;
    for (const size of towers[letter] ?? []) position[size - 1] = peg;
  }
  return position;
}

export function writePosition(position: Position): string {
  const pegs = isWholeTower(position) ? position.slice(0, 1) : position;
  return pegs.map(pegLetter).reverse().join("");
}

/** Reads a peg, or a peg for each disk. `field` is for the error message. */
export function readPosition(
  field: string,
  written: string | number,
  pegs: number,
  firstPeg: FirstPeg,
): Peg | Position {
  const text = String(written).trim();
  const peg = parsePeg(text, firstPeg, pegs);
  // "001" is three disks, not peg 1.
  if (isPeg(peg, pegs) && !/^\d\d/.test(text)) return peg;
  const position = [...text].reverse().map((name) => parsePeg(name, firstPeg));
  const numberedFromZero = firstPeg === 1 && /^[1-9]*0\d*$/.test(text);
  if (typeof written === "string" && position.length > 1 && position.every((each) => isPeg(each, pegs))) {
    return position;
  }
  throw invalid(
    field,
    `expected a peg (${describePegs(pegs, firstPeg)}) or one letter per disk, such as ACC, but got ${quote(text)}.`,
    numberedFromZero ? COUNT_FROM_ZERO : undefined,
  );
}
