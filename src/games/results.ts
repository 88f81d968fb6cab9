import { keyOfName } from "../common/sitter.ts";
import type { Sliced } from "../common/slices.ts";
import type { Exam } from "./exam.ts";
import type { Game, Sitting } from "./game.ts";
import type { AttemptRow, ExamView, SittingRow } from "./schemas.ts";
import { isoTime } from "./view.ts";

/** An exam as its examiner has it. */
export interface Results {
  readonly id: string;
  readonly exam: Exam;
  readonly sittings: readonly Game[];
}

/** A sitting that is stored as running is over all the same once its exam is closed. */
export function resultsOf(id: string, exam: Exam, stored: readonly Game[]): Results {
  return { id, exam, sittings: exam.open ? stored : stored.map((game) => game.afterClosing()) };
}

const ROWS_PER_SLICE = 1000;

function byAge({ terms: one }: Game, { terms: other }: Game): number {
  const byTime = one.createdAt - other.createdAt;
  const byOrder = Number(one.sitting?.order) - Number(other.sitting?.order);
  // Two servers can give the same time and order. The ids then keep the rows in the same order at each reading.
  const byId = one.id < other.id ? -1 : 1;
  return byTime || byOrder || byId;
}

export function* viewOfExam({ id, exam, sittings }: Results): Sliced<ExamView> {
  const { code, title, open, puzzles } = exam;
  const attempts = new Attempts();
  const rows: SittingRow[] = [];
  for (const game of sittings.toSorted(byAge)) {
    rows.push(rowOf(game, attempts.count(game)));
    if (rows.length % ROWS_PER_SLICE === 0) yield;
  }
  return {
    id,
    code,
    title,
    open,
    ...puzzles[0],
    createdAt: isoTime(exam.createdAt),
    expiresAt: isoTime(exam.expiresAt),
    puzzles: [...puzzles],
    attempts: attempts.rows(puzzles.length),
    sittings: rows,
  };
}

/** Adds sittings up by the attempt that they belong to. It must be given them oldest first. */
class Attempts {
  /** By the attempt's key. Here each `score` is a sum, of which `rows` takes the mean. */
  readonly #totals = new Map<string, AttemptRow>();
  readonly #countsByName = new Map<string, number>();

  /** Counts a sitting, and returns the number of its attempt. */
  count({ terms, progress, status }: Game): number {
    const total = this.#totalOf(terms.sitting as Sitting);
    const { optimalMoves } = terms.setup.puzzle;
    total.sat++;
    if (status === "won") {
      total.won++;
      total.score += optimalMoves / progress.moveCount;
      if (progress.moveCount === optimalMoves) total.optimal++;
    }
    return total.attempt;
  }

  rows(puzzleCount: number): AttemptRow[] {
    return Array.from(this.#totals.values(), (total) => ({ ...total, score: total.score / puzzleCount }));
  }

  #totalOf({ attemptKey, name }: Sitting): AttemptRow {
    const known = this.#totals.get(attemptKey);
    if (known) return known;
    const sitter = keyOfName(name);
    const attempt = (this.#countsByName.get(sitter) ?? 0) + 1;
    const total = { name, attempt, sat: 0, won: 0, optimal: 0, score: 0 };
    this.#countsByName.set(sitter, attempt);
    this.#totals.set(attemptKey, total);
    return total;
  }
}

function rowOf({ terms, progress, status, ending }: Game, attempt: number): SittingRow {
  const { name, puzzleNumber } = terms.sitting as Sitting;
  const { puzzle, start, goal } = terms.setup;
  const { firstWastedMove, firstActedAt, lastActedAt } = progress.conduct;
  const secondsTo = (time: number): number => (time - terms.createdAt) / 1000;
  return {
    name,
    attempt,
    status,
    moveCount: progress.moveCount,
    optimalMoves: puzzle.optimalMoves,
    movesRemaining: progress.movesRemaining,
    refusedCount: progress.refusedCount,
    firstWastedMove,
    planningSeconds: firstActedAt === null ? null : secondsTo(firstActedAt),
    seconds: secondsTo(progress.finishedAt ?? lastActedAt ?? terms.createdAt),
    createdAt: isoTime(terms.createdAt),
    game: terms.id,
    ending,
    puzzleNumber,
    disks: puzzle.disks,
    start,
    goal,
  };
}
