import { hasNoRepeat } from "../../../common/lists.ts";
import type { Peg } from "../../../puzzle/peg.ts";
import { holdsEachDisk, type Position } from "../../../puzzle/position.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import type { Span } from "../../1-text/text.ts";
import { SOURCE_PEG } from "../../2-words/vocabulary.ts";
import { type Picture, pegsNamedBy, type Search } from "./picture.ts";
import type { PrintedTower } from "./tower-search.ts";

/** The search ends if it has found no picture in this many lines and towers. */
const MAX_MATCHES_BEFORE_FIRST = 2000;

/** Gathers towers that come one after the other, such as "A: [3, 2]", "B: []" and "C: [1]", into pictures. */
export function* gatherTowers(towers: Iterable<PrintedTower | undefined>, search: Search): Generator<Picture> {
  const gatherer = new Gatherer(search);
  let matches = 0;
  for (const tower of towers) {
    matches++;
    if (!gatherer.hasPicture && matches > MAX_MATCHES_BEFORE_FIRST) return;
    if (tower) yield* gatherer.add(tower);
  }
}

class Gatherer {
  readonly #search: Search;
  /** The last few towers, which may be a picture once there is one for each peg. */
  #towers: PrintedTower[] = [];
  /** By their layout, the first towers that proved to be no picture, before any proved to be one. */
  readonly #passedOver = new Map<string, PrintedTower[]>();
  /** Towers may be listed from the bottom or from the top, but all in the same way. */
  readonly #orders = new Set<"rising" | "falling">();
  #last: { layout: string; firstDisk: number } | undefined;

  constructor(search: Search) {
    this.#search = search;
  }

  get hasPicture(): boolean {
    return this.#last !== undefined;
  }

  /** Returns the pictures that this tower completes. */
  add(tower: PrintedTower): Picture[] {
    const { puzzle } = this.#search;
    const towers = this.#towers;
    towers.push(tower);
    if (towers.length < puzzle.pegs) return [];
    const firstDisk = this.#last?.firstDisk ?? firstDiskOf(towers, puzzle);
    const stacks = towers.map((each) => sizesOf(each, firstDisk));
    if (!belongTogether(towers) || !holdsEachDisk(stacks.flat(), puzzle.disks)) return this.#dropFirstTower();

    for (const order of stacks.flatMap(ordersIn)) this.#orders.add(order);
    const picture: Picture = {
      parts: partsOf(towers),
      position: positionOf(towers, stacks, this.#search),
      isMisstacked: this.#orders.size > 1,
      isCertain: !hasRoles(towers),
    };
    const layout = layoutOf(towers);
    // Only the first whole picture shows how one looks, and so whether a broken one came before it.
    const earlier = this.hasPicture ? undefined : this.#passedOver.get(layout);
    const followsBroken = earlier?.every((each) => !towers.includes(each));
    this.#last = { layout, firstDisk };
    this.#towers = [];
    return earlier && followsBroken ? [{ parts: earlier, position: "broken" }, picture] : [picture];
  }

  /** The towers are no whole picture. Perhaps one starts at the next tower. */
  #dropFirstTower(): Picture[] {
    const layout = layoutOf(this.#towers);
    if (!this.hasPicture && !this.#passedOver.has(layout)) this.#passedOver.set(layout, [...this.#towers]);
    const dropped = this.#towers.splice(0, 1);
    return layout === this.#last?.layout ? [{ parts: dropped, position: "broken" }] : [];
  }
}

/** The disks count from 0 if the numbers are a whole set that way, as in "[2, 1, 0] [] []". */
function firstDiskOf(towers: readonly PrintedTower[], { disks }: Puzzle): number {
  const sizesFromZero = towers.flatMap((tower) => sizesOf(tower, 0));
  return holdsEachDisk(sizesFromZero, disks) ? 0 : 1;
}

/** Where the disks count from 1, a 0 is an empty place. */
function sizesOf({ numbers }: PrintedTower, firstDisk: number): number[] {
  return numbers.map((number) => number + 1 - firstDisk).filter((size) => size > 0);
}

function ordersIn(stack: readonly number[]): ("rising" | "falling")[] {
  return stack.slice(1).map((size, before) => (size > (stack[before] as number) ? "rising" : "falling"));
}

/** A recursion that prints its own "source" and "target" gives those names to other pegs in each call. */
function hasRoles(towers: readonly PrintedTower[]): boolean {
  return towers.some(({ label }) => SOURCE_PEG.includes(label.values[0]?.toLowerCase() ?? ""));
}

function areLabelledAlike(towers: readonly PrintedTower[]): boolean {
  return towers.every(({ label }) => label.values.length === 1 && label.shape === towers[0]?.label.shape);
}

/** This keeps the "(1, 2, 3)" of a prompt, or a list that is printed for another reason, out of the picture after it. */
function belongTogether(towers: readonly PrintedTower[]): boolean {
  // The counter "t = 1" looks like a tower too, but it lacks the brackets of the real ones.
  const filled = towers.filter(({ numbers }) => numbers.length > 0);
  if (filled.some(({ bracket }) => bracket !== filled[0]?.bracket)) return false;
  if (areLabelledAlike(towers)) return hasNoRepeat(towers.map(({ label }) => label.values[0]));
  const [first] = towers;
  const gainsLabel = first?.label.shape === "" && towers.at(-1)?.label.shape !== "";
  return !gainsLabel && towers.every(({ bracket }) => bracket !== "" && bracket === first?.bracket);
}

/** Equal for towers that are printed in the same way: with the same brackets, and the same last label. */
function layoutOf(towers: readonly PrintedTower[]): string {
  const lastLabel = towers.at(-1)?.label;
  return JSON.stringify([towers.map((tower) => tower.bracket), lastLabel?.shape, lastLabel?.values]);
}

/** A label that only one tower has may be the end of a move, as the C is in "A to C: [3, 2] [] [1]". */
function partsOf(towers: readonly PrintedTower[]): Span[] {
  const areAllLabelled = towers.every(({ label }) => label.shape !== "");
  return towers.map(({ start, afterLabel, end }) => ({ start: areAllLabelled ? start : afterLabel, end }));
}

/** Towers stand on the pegs that their labels name, or else from left to right. */
function positionOf(towers: readonly PrintedTower[], stacks: readonly number[][], search: Search): Position {
  const labels = towers.map(({ label }) => label.values[0] ?? "");
  const namedPegs = areLabelledAlike(towers) ? pegsNamedBy(labels, search) : undefined;
  const position = new Array<Peg>(search.puzzle.disks).fill(0);
  for (const [place, stack] of stacks.entries()) {
    for (const size of stack) position[size - 1] = namedPegs?.[place] ?? place;
  }
  return position;
}
