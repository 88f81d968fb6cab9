import { HanoiError } from "../puzzle/error.ts";
import { MIN_PEGS } from "../puzzle/limits.ts";
import type { Move, MoveList } from "../puzzle/move.ts";
import { describePegs, type FirstPeg, isPeg, pegLetter } from "../puzzle/peg.ts";
import { findAnswer, wholeAnswer } from "./answer.ts";
import { A_MOVE } from "./move-grammar.ts";
import { Scanner } from "./scanner.ts";
import type { Transcript } from "./transcript.ts";
import { diskOf, isNumbered, resolvePeg, sourceOf, targetOf, type WrittenPeg } from "./written-move.ts";

export interface ReadOptions {
  readonly pegs?: number | undefined;
  /** Left out, the list decides. */
  readonly firstPeg?: FirstPeg | undefined;
  /** Whether prose around the moves is a fault. */
  readonly strict?: boolean | undefined;
  /** Added to the fault of a text that has only one line. */
  readonly oneLineAdvice?: string | undefined;
}

export function scanText(text: string): Transcript {
  const scanner = new Scanner();
  scanner.write(text);
  return scanner.end();
}

/** The moves of a transcript that count, with their pegs resolved. */
export class WrittenList implements MoveList {
  readonly length: number;
  readonly firstPeg: FirstPeg;
  readonly skippedLines: number;
  readonly fault: HanoiError | undefined;
  readonly #transcript: Transcript;
  readonly #firstMove: number;

  constructor(transcript: Transcript, { pegs = MIN_PEGS, firstPeg, strict, oneLineAdvice }: ReadOptions) {
    const answer = strict ? wholeAnswer(transcript) : findAnswer(transcript);
    this.#transcript = transcript;
    this.#firstMove = answer.firstMove;
    this.skippedLines = answer.skippedLines;
    const written = answer.endMove - answer.firstMove;
    this.firstPeg = firstPeg ?? this.#inferFirstPeg(written, pegs);

    const missing = this.#findPeg(written, (peg) => !isPeg(resolvePeg(peg, this.firstPeg), pegs));
    this.length = missing?.index ?? written;
    let { gap } = answer;
    if (missing) gap = { line: this.lineOf(missing.index), complaint: this.#noSuchPeg(missing.peg, pegs) };
    if (written === 0) gap ??= { line: 1, complaint: `expected ${A_MOVE}, but found none.` };
    if (!gap) return;
    const advice = oneLineAdvice && transcript.lines === 1 && transcript.filledLines === 1 ? ` ${oneLineAdvice}` : "";
    const facts = { move: this.length + 1, line: gap.line };
    this.fault = new HanoiError("unreadable-move", `Line ${gap.line}: ${gap.complaint}${advice}`, facts);
  }

  at(index: number): Move {
    const move = this.#transcript.moveAt(this.#firstMove + index);
    const from = resolvePeg(sourceOf(move), this.firstPeg);
    return { disk: diskOf(move), from, to: resolvePeg(targetOf(move), this.firstPeg) };
  }

  lineOf(index: number): number {
    return this.#transcript.lineOf(this.#firstMove + index);
  }

  #inferFirstPeg(length: number, pegs: number): FirstPeg {
    return this.#findPeg(length, (peg) => peg === 0 || peg === pegs)?.peg === 0 ? 0 : 1;
  }

  #findPeg(length: number, matches: (peg: WrittenPeg) => boolean): { index: number; peg: WrittenPeg } | undefined {
    if (!this.#transcript.pegs.some(matches)) return undefined;
    for (let index = 0; index < length; index++) {
      const move = this.#transcript.moveAt(this.#firstMove + index);
      if (matches(sourceOf(move))) return { index, peg: sourceOf(move) };
      if (matches(targetOf(move))) return { index, peg: targetOf(move) };
    }
    return undefined;
  }

  #noSuchPeg(peg: WrittenPeg, pegs: number): string {
    const name = isNumbered(peg) ? peg : pegLetter(resolvePeg(peg, 1));
    const advice = peg === 0 ? " To count pegs from 0, set firstPeg=0." : "";
    return `expected a peg from ${describePegs(pegs, this.firstPeg)}, but found peg ${name}.${advice}`;
  }
}
