import type { Peg } from "../../puzzle/peg.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { tryMove } from "../../puzzle/written-move.ts";
import type { Move } from "../3-line/entry.ts";
import type { Transcript } from "../4-scan/transcript.ts";
import { Names } from "../5-list/names.ts";
import type { AnswerOptions } from "./context.ts";

/** Plays a transcript's moves from the puzzle's start, to find out whether an answer begins at some break. */
export class Attempt {
  /** The index of its first move. */
  readonly first: number;
  readonly #puzzle: Puzzle;
  readonly #names: Names;
  readonly #position: Peg[];

  constructor(transcript: Transcript, first: number, options: AnswerOptions) {
    this.first = first;
    this.#puzzle = options.puzzle;
    this.#names = new Names(transcript, first, options);
    this.#position = [...options.puzzle.start];
  }

  get isSolved(): boolean {
    return this.#puzzle.isSolvedBy(this.#position);
  }

  /** Makes the move if it is legal, and tells whether it was. */
  play(entry: Move): boolean {
    return this.#playOn(this.#position, entry);
  }

  /** Puts the disk where the writer put it, even if that breaks a rule. */
  follow(entry: Move): void {
    if (this.play(entry)) return;
    const disk = this.#names.disk(entry) ?? 0;
    const target = this.#names.peg(entry.to);
    const isOnBoard = this.#position[disk - 1] !== undefined;
    if (isOnBoard && target !== undefined) this.#position[disk - 1] = target;
  }

  /** How many of these moves could be played in a row from here. It plays none of them. */
  countLegal(moves: readonly Move[]): number {
    const position = [...this.#position];
    const firstIllegal = moves.findIndex((move) => !this.#playOn(position, move));
    return firstIllegal < 0 ? moves.length : firstIllegal;
  }

  #playOn(position: Peg[], entry: Move): boolean {
    const move = this.#names.moveOf(entry);
    return move !== undefined && tryMove(move, position);
  }
}
