import { HanoiError, invalid } from "./error.ts";

export interface Disk {
  /** A whole number; 1 is the smallest. */
  readonly size: number;
}

/** No disk may lie on a smaller one. `below` is undefined on an empty peg. */
export function fitsOn(size: number, below: number | undefined): boolean {
  return below === undefined || size < below;
}

/** A disk and all that lies under it. It never changes, so copies of a stack share it. */
interface Pile {
  readonly disk: Disk;
  readonly below: Pile | undefined;
}

/**
 * A stack of disks in which none ever lies on a smaller one.
 *
 * In C++ it would overload two operators. TypeScript cannot, so `stack += disk` is `stack.push(disk)`, and
 * `out << stack` is `toString`, which a template string and `console.log` both use.
 */
export class HanoiStack {
  #top: Pile | undefined;

  /** Takes its disks bottom first, or copies another stack. */
  constructor(disks: Iterable<Disk> | HanoiStack = []) {
    if (disks instanceof HanoiStack) this.#top = disks.#top;
    else for (const disk of disks) this.push(disk);
  }

  /** The disk on top, or undefined if there is none. */
  get top(): Disk | undefined {
    return this.#top?.disk;
  }

  /** Puts a disk on top, or throws and changes nothing. Calls can be chained. */
  push(disk: Disk): this {
    const { size } = disk;
    if (!Number.isInteger(size) || size < 1) throw invalid("size", "expected a whole number from 1.");
    const below = this.#top?.disk.size;
    if (!fitsOn(size, below)) {
      const other = size === below ? "another disk" : "the smaller disk";
      throw new HanoiError("larger-on-smaller", `Disk ${size} cannot go on ${other} ${below}.`);
    }
    this.#top = { disk, below: this.#top };
    return this;
  }

  /** Takes the top disk off, or throws if there is none. */
  pop(): Disk {
    if (!this.#top) throw new HanoiError("empty-peg", "There is no disk to take.");
    const { disk, below } = this.#top;
    this.#top = below;
    return disk;
  }

  /** The sizes, bottom first: `[3, 2, 1]`. */
  toString(): string {
    return `[${this.toJSON().join(", ")}]`;
  }

  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `HanoiStack ${this}`;
  }

  /** The sizes, bottom first, in a new array. */
  toJSON(): number[] {
    const sizes: number[] = [];
    for (let pile = this.#top; pile; pile = pile.below) sizes.push(pile.disk.size);
    return sizes.reverse();
  }
}
