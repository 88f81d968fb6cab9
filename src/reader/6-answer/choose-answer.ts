import { isMove } from "../3-line/entry.ts";
import type { EntryRange, Transcript } from "../4-scan/transcript.ts";
import { ADVICE_TO_MARK, type Fault } from "../5-list/faults.ts";
import { Attempt } from "./attempt.ts";
import type { AnswerOptions } from "./context.ts";
import { withoutOtherExercises } from "./other-exercises.ts";
import { faultInOtherMethod } from "./other-methods.ts";
import { Trials } from "./trials.ts";

/** The entries that are graded. */
export interface Choice extends EntryRange {
  /** Why these were chosen, for `--explain`. */
  readonly rule: "only-run" | "solves-to-the-end" | "too-many-breaks" | "last-attempt" | "several-answers";
  /** What keeps them from passing, even if they solve the puzzle. */
  readonly fault?: Fault | undefined;
}

/** Some runs in a row that solve the puzzle. */
interface Solution {
  /** The index of its first move. */
  readonly first: number;
  /** The index of the move after its last, if the text has more moves. */
  readonly nextMove: number | undefined;
}

/** Rule 5: chooses the moves to pass or to blame. `allRuns` has the index of each run's first move. */
export function chooseAnswer(transcript: Transcript, allRuns: readonly number[], options: AnswerOptions): Choice {
  const lastMove = (): number => transcript.moveBefore(transcript.entries.length) as number;
  if (allRuns.length === 1) return { rule: "only-run", first: allRuns[0] as number, last: lastMove() };

  const trials = new Trials(transcript, options);
  let runs = allRuns;
  let solution = findSolution(trials, runs);
  if (!solution || solution.nextMove !== undefined) {
    runs = withoutOtherExercises(trials, allRuns);
    if (runs.length < allRuns.length) solution = findSolution(trials, runs);
  }

  if (solution && solution.nextMove === undefined) {
    const fault = faultInOtherMethod(transcript, solution.first, options);
    return { rule: "solves-to-the-end", first: solution.first, last: lastMove(), fault };
  }
  if (trials.isExhausted) return tooManyBreaks(solution?.first ?? (runs[0] as number));
  if (solution?.nextMove !== undefined) return severalAnswers(transcript, solution.first, solution.nextMove);
  return { rule: "last-attempt", first: findLastAttempt(transcript, runs, options), last: lastMove() };
}

/** Of the solutions in a text, the one that ends last. Of those that end together, the one that starts first. */
function findSolution(trials: Trials, runs: readonly number[]): Solution | undefined {
  let best: { firstRun: number; lastRun: number } | undefined;
  for (let firstRun = 0; firstRun < runs.length && !trials.isExhausted; firstRun++) {
    const lastRun = trials.lastSolvedRun(runs, firstRun);
    if (lastRun === undefined) continue;
    if (!best || lastRun > best.lastRun) best = { firstRun, lastRun };
    if (lastRun === runs.length - 1) break;
  }
  return best && { first: runs[best.firstRun] as number, nextMove: runs[best.lastRun + 1] };
}

function tooManyBreaks(first: number): Choice {
  const detail = `the answer could start at too many places to try them all. ${ADVICE_TO_MARK}`;
  return { rule: "too-many-breaks", first, last: first, fault: { index: first, detail } };
}

/** A solution is followed by more moves, and we cannot tell which of the two the writer stands by. */
function severalAnswers(transcript: Transcript, first: number, nextMove: number): Choice {
  const last = transcript.moveBefore(nextMove) as number;
  const lines = `from line ${transcript.lineOf(first)} to line ${transcript.lineOf(last)}`;
  const detail = `more moves start here, though those ${lines} solve the puzzle. ${ADVICE_TO_MARK}`;
  return { rule: "several-answers", first, last, fault: { index: nextMove, reason: "several-answers", detail } };
}

/** This many moves after a break tell a new attempt from the next phase of the old one. */
const MOVES_TO_COMPARE = 8;

/**
 * The index of the move where the writer last started over. A break starts over if more of the next few moves are legal
 * from the puzzle's start than from the position that the moves before the break have reached.
 */
function findLastAttempt(transcript: Transcript, runs: readonly number[], options: AnswerOptions): number {
  let current: Attempt | undefined;
  // An attempt whose very first move is illegal has no position from which later moves could go on.
  let hasBegun = false;
  for (const [run, first] of runs.entries()) {
    const opening = transcript.movesFrom(first, MOVES_TO_COMPARE);
    const fresh = new Attempt(transcript, first, options);
    const legalFromStart = fresh.countLegal(opening);
    const legalGoingOn = current && hasBegun ? current.countLegal(opening) : 0;
    const isLaterStep = (transcript.at(first).step ?? 0) > 1;
    if (!current || (!isLaterStep && legalFromStart > legalGoingOn)) {
      current = fresh;
      hasBegun = legalFromStart > 0;
    }
    const nextRun = runs[run + 1];
    if (nextRun !== undefined) followMoves(current, transcript, first, nextRun);
  }
  return (current as Attempt).first;
}

function followMoves(attempt: Attempt, transcript: Transcript, start: number, end: number): void {
  for (let index = start; index < end; index++) {
    const entry = transcript.at(index);
    if (isMove(entry)) attempt.follow(entry);
  }
}
