import { isSolved, type Verdict } from "../../puzzle/grade.ts";

/** In the order of a summary's columns. Add a new figure at the end, since programs may count the columns. */
export const FIGURE_NAMES = [
  "answers",
  "solved",
  "optimal",
  "unreadable",
  "medianValidMoves",
  "illegal",
  "unsolved",
  "notUnderstood",
  "meanScore",
  "solvedLow",
  "solvedHigh",
  "medianFirstMistake",
  "solvedRate",
] as const;

type Median = "medianValidMoves" | "medianFirstMistake";
/** A median is null if there was nothing to take it of. */
export type Figures = Record<Exclude<(typeof FIGURE_NAMES)[number], Median>, number> & Record<Median, number | null>;

/** How often each number came. That gives the median without keeping every number. */
type Histogram = Map<number, number>;

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
const Z = 1.959964;

/** How a number of answers did. */
export class Tally {
  readonly #counts = { answers: 0, solved: 0, optimal: 0, unreadable: 0, illegal: 0, unsolved: 0, notUnderstood: 0 };
  #totalScore = 0;
  readonly #validMoves: Histogram = new Map();
  readonly #firstMistakes: Histogram = new Map();

  add({ verdict, error, score, validMoves, expectedMove }: Verdict): void {
    const counts = this.#counts;
    counts.answers++;
    // The count of solved answers includes the optimal ones. Every other verdict is counted only under its own name.
    if (isSolved({ verdict })) counts.solved++;
    if (verdict !== "solved") counts[verdict]++;
    if (error?.reason === "not-understood") counts.notUnderstood++;
    this.#totalScore += score;
    addTo(this.#validMoves, validMoves);
    if (expectedMove) addTo(this.#firstMistakes, expectedMove.move);
  }

  figures(): Figures {
    const { answers, solved } = this.#counts;
    const { low, high } = wilsonInterval(solved, answers);
    return {
      medianValidMoves: medianOf(this.#validMoves),
      medianFirstMistake: medianOf(this.#firstMistakes),
      meanScore: this.#totalScore / answers,
      solvedRate: solved / answers,
      solvedLow: low,
      solvedHigh: high,
      ...this.#counts,
    };
  }
}

/** The 95% interval of a rate. Unlike the usual formula, Wilson's holds for few trials and for rates near 0 or 1. */
function wilsonInterval(successes: number, trials: number): { low: number; high: number } {
  const centre = successes + Z ** 2 / 2;
  const margin = Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4);
  const divisor = trials + Z ** 2;
  // At its two ends the formula gives 0 and 1 only up to a rounding error.
  const low = successes === 0 ? 0 : (centre - margin) / divisor;
  const high = successes === trials ? 1 : (centre + margin) / divisor;
  return { low, high };
}

function addTo(histogram: Histogram, value: number): void {
  histogram.set(value, (histogram.get(value) ?? 0) + 1);
}

function medianOf(histogram: Histogram): number | null {
  if (histogram.size === 0) return null;
  const sorted = [...histogram].sort(([one], [other]) => one - other);
  const count = sorted.reduce((sum, [, times]) => sum + times, 0);
  const middle = (count - 1) / 2;
  return (valueAtRank(sorted, Math.floor(middle)) + valueAtRank(sorted, Math.ceil(middle))) / 2;
}

/** The lowest value has rank 0. */
function valueAtRank(sorted: readonly [value: number, times: number][], rank: number): number {
  let passed = 0;
  for (const [value, times] of sorted) {
    passed += times;
    if (passed > rank) return value;
  }
  throw new RangeError(`There is no value of rank ${rank}.`);
}
