import { COUNT_FROM_ZERO, type HanoiError } from "../../puzzle/error.ts";
import type { MoveList, WrittenMove } from "../../puzzle/move.ts";
import type { EntryRange, Transcript } from "../4-scan/transcript.ts";
import type { Doubt } from "./doubts/failure.ts";
import { DOUBTS, findDoubt } from "./doubts/find-doubt.ts";
import { errorOf, type Fault } from "./faults.ts";
import { Names } from "./names.ts";
import type { NamingOptions } from "./peg-naming.ts";

/** Gathers the moves of a range of entries into a list. The caller goes through the entries, and stops at a fault. */
export class MoveCollector {
  readonly names: Names;
  readonly #transcript: Transcript;
  readonly #range: EntryRange;
  readonly #options: NamingOptions;
  readonly #moves: WrittenMove[];
  /** For each move, the index of its entry. */
  readonly #indexes: Int32Array;
  #count = 0;

  constructor(transcript: Transcript, range: EntryRange, options: NamingOptions) {
    this.names = new Names(transcript, range.first, options);
    this.#transcript = transcript;
    this.#range = range;
    this.#options = options;
    // Growing an array to millions of moves would take longer than filling it.
    const capacity = range.last + 1 - range.first;
    this.#moves = new Array(capacity);
    this.#indexes = new Int32Array(capacity);
  }

  /** The index of the entry whose move was added last. */
  get lastIndex(): number | undefined {
    return this.#count > 0 ? this.#indexes[this.#count - 1] : undefined;
  }

  add(index: number, move: WrittenMove): void {
    this.#moves[this.#count] = move;
    this.#indexes[this.#count] = index;
    this.#count++;
  }

  /** With a list that counts its pegs from 0, `goal=2` could be B or C. Such a list is not played at all. */
  faultInNumbering(): Fault | undefined {
    const { puzzle, firstPeg } = this.#options;
    const isAmbiguous = this.names.firstPeg === 0 && firstPeg === undefined && puzzle?.dependsOnFirstPeg;
    if (!isAmbiguous) return undefined;
    const detail = "the list counts pegs from 0, and the start or goal is a number, which could mean two pegs.";
    return { index: this.#range.first, detail: `${detail} Give it as a letter.`, advice: COUNT_FROM_ZERO };
  }

  /** The fault of a move that has an unknown name. */
  faultInNames(index: number): Fault {
    const entry = this.#transcript.moveAt(index);
    const knownPegs = [entry.from, entry.to].filter((name) => this.names.place(name) !== undefined).length;
    // A strange peg is the writer's fault once this move or an earlier one has shown that we know the list's names.
    const areNamesKnown = knownPegs === 1 || (knownPegs === 0 && this.#count > 0);
    const reason = entry.from && areNamesKnown ? "no-such-peg" : "not-understood";
    return { index, reason, ...this.names.expectedIn(entry) };
  }

  /** The moves that were added, and the fault that ended them, if one did. */
  toList(fault: Fault | undefined, skippedLines: number, doubts = DOUBTS): MoveList {
    const transcript = this.#transcript;
    const firstMove = transcript.moveAfter(this.#range.first - 1) as number;
    const lastMove = transcript.moveBefore(this.#range.last + 1) as number;
    this.#moves.length = this.#count;
    return {
      moves: this.#moves,
      firstPeg: this.names.firstPeg,
      firstDisk: this.names.firstDisk,
      lines: { first: transcript.lineOf(firstMove), last: transcript.lineOf(lastMove) },
      skippedLines,
      fault: fault && errorOf(transcript, fault, this.#count + 1),
      lineOf: (move) => this.#lineOf(move),
      doubtAt: (move) => this.#doubtAt(move, doubts),
    };
  }

  #indexOf(move: number): number {
    return this.#indexes[move] as number;
  }

  #lineOf(move: number): number {
    return this.#transcript.lineOf(this.#indexOf(move));
  }

  #doubtAt(played: number, doubts: readonly Doubt[]): HanoiError | undefined {
    const doubt = findDoubt(doubts, {
      transcript: this.#transcript,
      options: this.#options,
      moves: this.#moves,
      firstDisk: this.names.firstDisk,
      lineOf: (move) => this.#lineOf(move),
      indexes: this.#indexes,
      played,
      index: this.#indexOf(Math.min(played, this.#count - 1)),
    });
    return doubt && errorOf(this.#transcript, doubt, played + 1);
  }
}
