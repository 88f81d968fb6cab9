import { HanoiError, type MoveErrorCode } from "./error.ts";
import { fitsOn } from "./hanoi-stack.ts";
import { type FirstPeg, type Peg, pegLetter } from "./peg.ts";

/** Where a disk lies before or after a move: on a peg, or directly on another disk. */
export type Place = Peg | { readonly disk: number };

/** A move as an answer gives it. It may take the position to tell which pegs are meant. */
export interface WrittenMove {
  readonly disk?: number | undefined;
  readonly from: Place | undefined;
  readonly to: Place;
}

export interface Move {
  /** If stated, it must be the top disk of `from`. */
  readonly disk?: number | undefined;
  readonly from: Peg;
  readonly to: Peg;
}

export interface DiskMove extends Move {
  readonly disk: number;
}

/** A move as users see it. */
export interface NamedMove<Letter extends string = string> {
  disk: number;
  from: Letter;
  to: Letter;
}

export function nameMove({ disk, from, to }: DiskMove): NamedMove {
  return { disk, from: pegLetter(from), to: pegLetter(to) };
}

/** `lifted` and `below` are the top disks of the move's two pegs, or undefined where a peg is empty. */
export function ruleBrokenBy(
  move: Move,
  lifted: number | undefined,
  below: number | undefined,
): MoveErrorCode | undefined {
  if (move.from === move.to) return "same-peg";
  if (lifted === undefined) return "empty-peg";
  if (move.disk !== undefined && move.disk !== lifted) return "wrong-disk";
  return fitsOn(lifted, below) ? undefined : "larger-on-smaller";
}

/** Whether some move so far did not bring the goal closer. Such a move can never be made up for. */
export function hasWastedMove(movesMade: number, movesRemaining: number | null, optimalMoves: number): boolean {
  return movesRemaining !== null && movesMade + movesRemaining > optimalMoves;
}

/** Moves that someone wrote down, up to the first thing that could not be read. */
export interface MoveList {
  readonly moves: readonly WrittenMove[];
  readonly firstPeg: FirstPeg;
  /** The number by which it calls the smallest disk. */
  readonly firstDisk: number;
  /** The lines of its first and last move; null if it has none. */
  readonly lines: { first: number; last: number } | null;
  /** Non-blank lines of the text that lay outside the list. */
  readonly skippedLines: number;
  /** Why the list ends early, if it does: a line that cannot be read, or a position that no move leads to. */
  readonly fault: HanoiError | undefined;
  lineOf(index: number): number;
  /** Ask this where the list goes wrong or ends short. It returns an error if the list may have been misread there. */
  doubtAt?(index: number): HanoiError | undefined;
}

/** The refusal of a move, with its place in the list added. Any other error is thrown on. */
export function blameMove(error: unknown, index: number, line: number): HanoiError {
  if (!(error instanceof HanoiError)) throw error;
  return new HanoiError(error.code, error.message, { move: index + 1, line });
}
