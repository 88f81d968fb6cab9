import type { MoveList } from "../../../puzzle/move.ts";
import type { Entry } from "../../3-line/entry.ts";
import type { Transcript } from "../../4-scan/transcript.ts";
import type { Fault } from "../faults.ts";
import type { NamingOptions } from "../peg-naming.ts";

/** A list that does not solve the puzzle as we have read it. */
export interface Failure extends Pick<MoveList, "moves" | "firstDisk" | "lineOf"> {
  readonly transcript: Transcript;
  readonly options: NamingOptions;
  /** For each move, the index of its entry. */
  readonly indexes: ArrayLike<number>;
  /** How many of the moves are legal. */
  readonly played: number;
  /** The index of the entry with the illegal move, or with the last move if all are legal. */
  readonly index: number;
}

/** The index of the entry with the last legal move, if there is one. */
export function lastLegalIn({ indexes, played }: Failure): number | undefined {
  return indexes[played - 1];
}

/** The failing move's entry, and up to `reach` entries on each side of it. */
export function entriesAround({ transcript, index }: Failure, reach: number): readonly Entry[] {
  return transcript.entries.slice(Math.max(0, index - reach), index + reach + 1);
}

/** Returns what to tell the writer, if we may have misread the list. Without an index, the failing move is meant. */
export type Doubt = (failure: Failure) => Partial<Fault> | undefined;
