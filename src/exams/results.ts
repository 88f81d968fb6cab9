import type { Sliced } from "../common/slices.ts";
import type { Game, Sitting } from "../games/game.ts";
import { isoTime } from "../games/view.ts";
import type { Exam } from "./exam.ts";
import type { AttemptRow, ExamView, SittingRow } from "./schemas.ts";
import { resultOfAttempt, rowsOfStudents } from "./scores.ts";
import { keyOfName } from "./sitter.ts";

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
  const sittingRows: SittingRow[] = [];
  for (const game of sittings.toSorted(byAge)) {
    sittingRows.push(rowOf(game, attempts.add(game)));
    if (sittingRows.length % ROWS_PER_SLICE === 0) yield;
  }
  const attemptRows = attempts.rows(puzzles.length);
  return {
    id,
    code,
    title,
    open,
    ...puzzles[0],
    createdAt: isoTime(exam.createdAt),
    expiresAt: isoTime(exam.expiresAt),
    puzzles: [...puzzles],
    students: rowsOfStudents(attemptRows),
    attempts: attemptRows,
    sittings: sittingRows,
  };
}

interface Attempt {
  readonly name: string;
  /** It is 1 for the first attempt under a name. */
  readonly number: number;
  readonly sittings: Game[];
}

/** Sorts sittings into the attempts that they belong to. It must be given them oldest first. */
class Attempts {
  readonly #byKey = new Map<string, Attempt>();
  readonly #countsByName = new Map<string, number>();

  /** Returns the number of the sitting's attempt. */
  add(game: Game): number {
    const { attemptKey, name } = game.terms.sitting as Sitting;
    const attempt = this.#byKey.get(attemptKey) ?? this.#begin(attemptKey, name);
    attempt.sittings.push(game);
    return attempt.number;
  }

  rows(puzzleCount: number): AttemptRow[] {
    return Array.from(this.#byKey.values(), ({ name, number, sittings }) => ({
      name,
      attempt: number,
      ...resultOfAttempt(sittings, puzzleCount),
    }));
  }

  #begin(attemptKey: string, name: string): Attempt {
    const sitter = keyOfName(name);
    const number = (this.#countsByName.get(sitter) ?? 0) + 1;
    const attempt = { name, number, sittings: [] };
    this.#countsByName.set(sitter, number);
    this.#byKey.set(attemptKey, attempt);
    return attempt;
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
