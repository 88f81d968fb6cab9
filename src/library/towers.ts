import { Board, legalMoves } from "../puzzle/board.ts";
import { HanoiError, invalid, quote } from "../puzzle/error.ts";
import { MIN_PEGS } from "../puzzle/limits.ts";
import { type NamedMove, nameMove } from "../puzzle/move.ts";
import { describePegs, type FirstPeg, isPeg, type Peg, parsePeg, type ThreePegLetter } from "../puzzle/peg.ts";
import { Puzzle, type PuzzleOptions } from "../puzzle/puzzle.ts";
import { drawBoard } from "../render/text.ts";
import { checkOptions, PUZZLE_OPTIONS } from "./options.ts";

export type TowersOptions = Omit<PuzzleOptions, "pegs">;

/** A peg is a letter, a number, or "left", "middle" or "right". If `disk` is given, it must be the one on top. */
export interface MoveInput {
  readonly from: string | number;
  readonly to: string | number;
  readonly disk?: number | null | undefined;
}

/** A puzzle on three pegs that is played move by move, without a server. It holds three `HanoiStack`s. */
export class Towers {
  readonly #puzzle: Puzzle;
  readonly #firstPeg: FirstPeg;
  readonly #board: Board;
  #moveCount = 0;

  /** Throws a `HanoiError` for a puzzle that makes no sense. */
  constructor(options: TowersOptions = {}) {
    checkOptions(options, PUZZLE_OPTIONS);
    this.#puzzle = new Puzzle(options);
    if (this.#puzzle.pegs !== MIN_PEGS) throw invalid("pegs", `Towers has ${MIN_PEGS} pegs.`);
    this.#firstPeg = options.firstPeg ?? 1;
    this.#board = Board.at(this.#puzzle.start);
  }

  /** Whether the disks stand on the goal now. Play may go on from there. */
  get isSolved(): boolean {
    return this.#puzzle.isSolvedBy(this.#board.position());
  }

  get moveCount(): number {
    return this.#moveCount;
  }

  /** As pairs of letters, such as "AC", which `move` takes too. */
  get legalMoves(): string[] {
    return legalMoves(this.#board.toJSON());
  }

  /** Makes a move, and returns it with its disk. A move that is refused throws a `HanoiError`, and changes nothing. */
  move(move: MoveInput | string): NamedMove<ThreePegLetter> {
    const input = typeof move === "string" ? pairIn(move) : move;
    const from = this.#pegNamed(input?.from);
    const to = this.#pegNamed(input?.to);
    const disk = this.#board.move({ disk: input.disk ?? undefined, from, to });
    this.#moveCount++;
    return nameMove({ disk, from, to }) as NamedMove<ThreePegLetter>;
  }

  /** The sizes on each peg, bottom first, as in a game's `towers`. */
  toJSON(): Record<ThreePegLetter, number[]> {
    return this.#board.toJSON();
  }

  /** The drawing of the towers, as in a game's text. */
  toString(): string {
    const { disks, goal } = this.#puzzle.toJSON();
    return drawBoard({ disks, goal }, this.toJSON(), disks + 1, false);
  }

  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.toString();
  }

  #pegNamed(name: string | number | undefined): Peg {
    const peg = parsePeg(String(name), this.#firstPeg);
    if (isPeg(peg, MIN_PEGS)) return peg;
    const expected = `a peg from ${describePegs(MIN_PEGS, this.#firstPeg)}`;
    throw new HanoiError(
      "unreadable-move",
      `A move needs "from" and "to", each ${expected}, but got ${quote(String(name))}.`,
    );
  }
}

function pairIn(move: string): MoveInput {
  if (move.length === 2) return { from: move.charAt(0), to: move.charAt(1) };
  throw new HanoiError("unreadable-move", `Expected two pegs, such as "AC", but got ${quote(move)}.`);
}
