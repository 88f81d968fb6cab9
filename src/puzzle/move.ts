import { HanoiError } from "./error.ts";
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
