import { hasNoRepeat } from "../../common/lists.ts";
import { type Advice, COUNT_FROM_ZERO, NAME_THE_PEGS } from "../../puzzle/error.ts";
import { MAX_DISKS, MAX_PEGS, MIN_PEGS } from "../../puzzle/limits.ts";
import type { Place, WrittenMove } from "../../puzzle/move.ts";
import { describePegs, type FirstPeg, type Peg } from "../../puzzle/peg.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { SIZES } from "../2-words/vocabulary.ts";
import { DISK_AS_PLACE, type Mention, type Move } from "../3-line/entry.ts";
import type { Transcript } from "../4-scan/transcript.ts";
import { choosePegNaming, type NamingOptions, type PegNaming } from "./peg-naming.ts";

/** The first this many moves of a list decide what its names stand for. */
const OPENING_MOVES = 64;

const NUMBER = /^-?\d/;
const LETTER = /^[a-z]$/;
const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

/** What should have stood in the place of an unknown name, and the option that may make the name known. */
interface Expectation {
  readonly expected: string;
  readonly advice?: Advice | undefined;
}

/** Tells which disks and pegs the names in one list stand for. */
export class Names {
  /** The number by which the list calls its smallest disk. */
  readonly firstDisk: 0 | 1;
  readonly #puzzle: Puzzle | undefined;
  readonly #pegNaming: PegNaming;
  readonly #looseNumbers: "disks" | "steps" | undefined;
  /** Equal lines share one entry, so a long list has few different entries to work out. */
  readonly #movesByEntry = new Map<Move, WrittenMove>();

  /** For the list that starts at this index of the transcript. */
  constructor(transcript: Transcript, first: number, options: NamingOptions) {
    const { puzzle } = options;
    const opening = transcript.movesFrom(first, OPENING_MOVES);
    this.#puzzle = puzzle;
    this.#pegNaming = choosePegNaming(pegNamesIn(opening), options);
    this.#looseNumbers = puzzle && meaningOfLooseNumbers(opening, puzzle.disks);
    this.firstDisk = puzzle && this.#countsDisksFromZero(opening, puzzle) ? 0 : 1;
  }

  /** The number by which the list calls the leftmost peg. */
  get firstPeg(): FirstPeg {
    return this.#pegNaming.firstPeg;
  }

  peg(name: string | undefined): Peg | undefined {
    return name === undefined ? undefined : this.#pegNaming.pegsByName.get(name);
  }

  /** The peg, or the top of a disk, that an entry's `from` or `to` stands for. */
  place(name: string | undefined): Place | undefined {
    if (!name?.startsWith(DISK_AS_PLACE)) return this.peg(name);
    const disk = this.#diskNamed(name.slice(DISK_AS_PLACE.length));
    return disk === undefined ? undefined : { disk };
  }

  /** The size of the disk that an entry states. It is undefined if none is stated, and NaN if the name is no disk's. */
  disk(entry: Move | Mention): number | undefined {
    const name = this.#diskNameIn(entry);
    return name === undefined ? undefined : this.#diskNamed(name);
  }

  /** The move that an entry makes, or undefined if one of its names is not known. */
  moveOf(entry: Move): WrittenMove | undefined {
    const known = this.#movesByEntry.get(entry);
    if (known) return known;
    const move = this.#workOut(entry);
    if (move) this.#movesByEntry.set(entry, move);
    return move;
  }

  /** For an entry that makes no move: what was expected in place of its first unknown name. */
  expectedIn({ from, to }: Move): Expectation {
    if (from && this.place(from) === undefined) return this.#expectedPeg(from);
    if (this.place(to) === undefined) return this.#expectedPeg(to ?? "");
    return { expected: `a disk from 1 to ${this.#puzzle?.disks ?? MAX_DISKS}` };
  }

  #workOut(entry: Move): WrittenMove | undefined {
    const disk = this.disk(entry);
    const from = this.place(entry.from);
    const to = this.place(entry.to);
    if (to === undefined || (entry.from && from === undefined)) return undefined;
    // Without a disk, only a peg as the source tells which disk moves.
    const isDiskKnown = disk === undefined ? typeof from === "number" : Number.isInteger(disk) && disk <= MAX_DISKS;
    return isDiskKnown ? { disk, from, to } : undefined;
  }

  #diskNameIn({ disk, looseNumber }: Move | Mention): string | undefined {
    if (looseNumber === undefined || this.#looseNumbers === undefined) return disk;
    return this.#looseNumbers === "disks" ? String(looseNumber) : undefined;
  }

  #diskNamed(name: string): number | undefined {
    if (NUMBER.test(name)) return Number(name) + 1 - this.firstDisk;
    if (LETTER.test(name)) return ALPHABET.indexOf(name) + 1;
    const rank = SIZES.findIndex((words) => words.includes(name));
    if (rank < 0) return Number.NaN;
    // Among more than three disks, "the large disk" is often only the largest of a few, so it is not checked.
    return this.#puzzle?.disks === SIZES.length ? rank + 1 : undefined;
  }

  /** A stray disk 0 does not renumber a list. Its first move must fit a count from 0 too. */
  #countsDisksFromZero(opening: readonly Move[], { start }: Puzzle): boolean {
    const [firstMove] = opening;
    if (!firstMove || !opening.some((move) => this.#diskNameIn(move) === "0")) return false;
    const firstName = this.#diskNameIn(firstMove);
    const source = this.peg(firstMove.from);
    // A position lists the smallest disk first, so the first index of a peg is its top disk, counted from 0.
    const movesTopDisk = source !== undefined && start.includes(source) && firstName === String(start.indexOf(source));
    return firstName === "0" || movesTopDisk;
  }

  #expectedPeg(name: string): Expectation {
    const expected = `a peg from ${describePegs(this.#puzzle?.pegs ?? MIN_PEGS, this.firstPeg)}`;
    return { expected, advice: this.#adviceOnPeg(name) };
  }

  #adviceOnPeg(name: string): Advice | undefined {
    if (name === "0") return COUNT_FROM_ZERO;
    // A game has no option for more pegs or for other names.
    if (!this.#puzzle || NUMBER.test(name)) return undefined;
    // Beside A, B and C, the letter D is a fourth peg, and no name of the writer's own.
    const pegsNeeded = LETTER.test(name) ? ALPHABET.indexOf(name) + 1 : 0;
    const isFurtherPeg = this.peg("a") !== undefined && pegsNeeded > this.#puzzle.pegs && pegsNeeded <= MAX_PEGS;
    return isFurtherPeg ? { option: "pegs", value: pegsNeeded } : NAME_THE_PEGS;
  }
}

/** The different names of pegs in some moves, in the order in which they first come. */
function pegNamesIn(moves: readonly Move[]): string[] {
  const names = new Set<string>();
  for (const { from, to } of moves) {
    if (from) names.add(from);
    if (to) names.add(to);
  }
  return [...names].filter((name) => !name.startsWith(DISK_AS_PLACE));
}

const STARTS_WITH_BRACKET = /^[[(]/;

/**
 * In "1: A → C, 2: A → B, 1: C → B" the numbers are disks, and in "1: A → C, 2: A → B, 3: C → B" they are steps.
 * Returns undefined if they could be either.
 */
function meaningOfLooseNumbers(opening: readonly Move[], disks: number): "disks" | "steps" | undefined {
  const numbers = opening.map((move) => move.looseNumber).filter((number) => number !== undefined);
  const [first = 0] = numbers;
  // Tuples get one more, so that a wrong last disk in "[1, 0, 1], [2, 0, 2], [3, 1, 2]" does not make them a count.
  const areTuples = STARTS_WITH_BRACKET.test(opening[0]?.shape ?? "");
  const mostThatCouldBeDisks = Math.max(2, areTuples ? disks + 1 : disks);
  // Steps need not come in order: they may stand in columns, and those that open a line are read as labels.
  if (numbers.length > mostThatCouldBeDisks && hasNoRepeat(numbers)) return "steps";
  const countsUp = numbers.every((number, index) => number === first + index);
  if (countsUp) return undefined;
  // A count may start again for each phase, as in 1, 2, 3, 1, 2. Disks come back after one move, as in 1, 2, 1.
  const countsInPhases = numbers.every((number, index) => number === first || number - 1 === numbers[index - 1]);
  const comesBack = numbers.some((number, index) => number === numbers[index - 2] && number !== numbers[index - 1]);
  return first <= disks && (comesBack || !countsInPhases) ? "disks" : undefined;
}
