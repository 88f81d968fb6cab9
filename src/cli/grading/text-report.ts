import { printable } from "../../puzzle/error.ts";
import type { Verdict } from "../../puzzle/grade.ts";
import { counted } from "../../render/status.ts";
import { describeEnd, describeError, describeMistake } from "../../render/verdict.ts";
import type { Report, Result } from "./result.ts";
import { Tally } from "./tally.ts";

const MAX_PLACE_WIDTH = 60;
const VERDICT_WIDTH = "unreadable".length;
const MOVES_WIDTH = "1000 moves".length;

/** A line for each answer, and then a line with the totals. */
export class TextReport implements Report {
  readonly #tally = new Tally();
  #notGradedCount = 0;
  #placeWidth = 0;

  add({ place, placeWidth = place.length, outcome }: Result): string {
    // Lines are printed as they come, so the first column can only grow.
    this.#placeWidth = Math.max(this.#placeWidth, Math.min(placeWidth, MAX_PLACE_WIDTH));
    const label = printable(place).padEnd(this.#placeWidth);
    if (outcome.verdict === null) {
      this.#notGradedCount++;
      return `${label}  not graded\n`;
    }
    this.#tally.add(outcome);
    const verdict = outcome.verdict.padEnd(VERDICT_WIDTH);
    const moves = counted(outcome.validMoves, "move").padEnd(MOVES_WIDTH);
    const line = [label, verdict, moves, describeFault(outcome)].join("  ");
    return `${line.trimEnd()}\n`;
  }

  *end(): Iterable<string> {
    const { answers, solved, optimal, unreadable } = this.#tally.figures();
    const notGraded = this.#notGradedCount > 0 ? `; ${this.#notGradedCount} not graded` : "";
    yield `${solved} of ${counted(answers, "answer")} solved, ${optimal} optimal, ${unreadable} unreadable${notGraded}.\n`;
  }
}

function describeFault(verdict: Verdict): string {
  const fault = verdict.verdict === "unsolved" ? describeEnd(verdict) : describeError(verdict);
  return `${fault} ${describeMistake(verdict)}`.trim();
}
