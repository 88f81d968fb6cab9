import { readTowers } from "./board.ts";
import { distanceToTower, shortestCrossing } from "./distance.ts";
import { invalid } from "./error.ts";
import { MAX_DISKS, MAX_PEGS, MIN_PEGS } from "./limits.ts";
import type { FirstPeg, Peg } from "./peg.ts";
import {
  isWholeTower,
  type Position,
  pegOf,
  readPosition,
  samePosition,
  type WrittenPosition,
  wholeTower,
  writePosition,
} from "./position.ts";
import { findSolution, type Solution } from "./solver.ts";

const DEFAULT_DISKS = 3;

export interface PuzzleOptions {
  /** 3, unless a position names more or fewer. */
  readonly disks?: number | undefined;
  /** 3 to 8; 3 by default. */
  readonly pegs?: number | undefined;
  /** `"A"` by default. */
  readonly start?: WrittenPosition | undefined;
  /** `"any"` by default: the whole tower on any peg but the one on which the largest disk starts. */
  readonly goal?: WrittenPosition | undefined;
  /** The number of the leftmost peg, where pegs are given as numbers. */
  readonly firstPeg?: FirstPeg | undefined;
}

export function isWord(written: WrittenPosition | undefined, word: string): boolean {
  return typeof written === "string" && written.trim().toLowerCase() === word;
}

export function checkRange(field: string, value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max) {
    throw invalid(field, `expected a whole number from ${min} to ${max}.`);
  }
}

/** A start, and the positions that count as solved. */
export class Puzzle {
  readonly disks: number;
  readonly pegs: number;
  readonly start: Position;
  /** Rightmost first, which settles ties. */
  readonly goals: readonly Position[];
  readonly optimalMoves: number;
  /** Whether no option said what the puzzle is. */
  readonly isDefault: boolean;
  /** Whether `disks` or a position said how many disks there are. */
  readonly isSizeGiven: boolean;
  /** Whether the start or the goal is a number that would name another peg if counted from 0. */
  readonly dependsOnFirstPeg: boolean;
  readonly #endsInTower: boolean;

  constructor(options: PuzzleOptions, maxDisks: number = MAX_DISKS) {
    const { pegs = MIN_PEGS, firstPeg = 1 } = options;
    checkRange("pegs", pegs, MIN_PEGS, MAX_PEGS);
    const read = (field: string, written: WrittenPosition): Peg | Position =>
      typeof written === "object"
        ? readTowers(field, written, pegs, firstPeg)
        : readPosition(field, written, pegs, firstPeg);
    const start = read("start", options.start ?? "A");
    const goal = isWord(options.goal ?? "any", "any") ? undefined : read("goal", options.goal as WrittenPosition);

    const given = options.disks ?? [start, goal].find((each) => typeof each === "object")?.length;
    const disks = given ?? DEFAULT_DISKS;
    checkRange("disks", disks, 1, maxDisks);
    const place = (field: string, where: Peg | Position): Position => {
      if (typeof where === "number") return wholeTower(disks, where);
      if (where.length !== disks) throw invalid(field, `it places ${where.length} disks, but there are ${disks}.`);
      if (pegs > MIN_PEGS && !isWholeTower(where)) throw invalid(field, "with more than 3 pegs, name a single peg.");
      return where;
    };

    this.disks = disks;
    this.pegs = pegs;
    this.start = place("start", start);
    this.goals = goal === undefined ? otherTowers(this.start, pegs) : [place("goal", goal)];
    this.#endsInTower = this.goals.every(isWholeTower);
    this.optimalMoves = this.distanceFrom(this.start) ?? this.solveFrom(this.start).total;
    this.isSizeGiven = given !== undefined;
    this.isDefault = (options.disks ?? options.start ?? options.goal) === undefined;
    const digits = [options.start, options.goal].flatMap(digitsIn);
    // With three pegs, a 3 shows that the pegs are counted from 1, since counting from 0 has no peg 3.
    const showsCounting = digits.includes(String(pegs));
    this.dependsOnFirstPeg = digits.length > 0 && !showsCounting;
  }

  /** As users write it. */
  toJSON(): { disks: number; pegs: number; start: string; goal: string } {
    const goal = this.goals.length > 1 ? "any" : writePosition(this.goals[0] as Position);
    return { disks: this.disks, pegs: this.pegs, start: writePosition(this.start), goal };
  }

  get hasWholeTowers(): boolean {
    return this.#endsInTower && isWholeTower(this.start);
  }

  isSolvedBy(position: Position): boolean {
    return this.goals.some((goal) => samePosition(goal, position));
  }

  /** Null with more than three pegs, where no quick way to tell is known. */
  distanceFrom(position: Position): number | null {
    if (this.pegs > MIN_PEGS) return null;
    let nearest = Number.POSITIVE_INFINITY;
    for (const goal of this.goals) nearest = Math.min(nearest, this.#distance(position, goal));
    return nearest;
  }

  nearestGoal(position: Position): Position {
    const distance = this.distanceFrom(position);
    return this.goals.find((goal) => distance === null || this.#distance(position, goal) === distance) as Position;
  }

  solveFrom(position: Position): Solution {
    return findSolution(position, this.nearestGoal(position), this.pegs);
  }

  #distance(position: Position, goal: Position): number {
    return this.#endsInTower
      ? distanceToTower(position, this.disks, pegOf(goal, 1))
      : shortestCrossing(position, goal).moves;
  }
}

function digitsIn(written: WrittenPosition | undefined): string[] {
  return String(typeof written === "object" && written !== null ? Object.keys(written) : written).match(/\d/g) ?? [];
}

function otherTowers(start: Position, pegs: number): Position[] {
  const towers: Position[] = [];
  for (let peg = pegs - 1; peg >= 0; peg--) {
    if (peg !== pegOf(start, start.length)) towers.push(wholeTower(start.length, peg));
  }
  return towers;
}
