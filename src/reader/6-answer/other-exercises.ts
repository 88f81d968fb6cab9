import { MAX_DISKS } from "../../puzzle/limits.ts";
import { Puzzle } from "../../puzzle/puzzle.ts";
import { isMove, REMARK } from "../3-line/entry.ts";
import type { Transcript } from "../4-scan/transcript.ts";
import { diskCountIn } from "./disk-count.ts";
import type { Trials } from "./trials.ts";

// A program may print its solutions for 2, 3 and 4 disks in a row. Only the one for our puzzle is the answer.

/** A heading is looked for in this many entries, from the first move of a run upwards. */
const MAX_HEADING_DISTANCE = 8;

/** Some runs that follow each other, by their places in the list of runs. */
interface Exercise {
  readonly firstRun: number;
  readonly lastRun: number;
}

/**
 * Turns into remarks the runs that are headed with another number of disks, and solve the puzzle for that number.
 * Returns the runs that are left. If no run would be left, it changes nothing.
 */
export function withoutOtherExercises(trials: Trials, runs: readonly number[]): readonly number[] {
  const { transcript } = trials;
  const exercises = findOtherExercises(trials, runs);
  const runsInExercises = exercises.reduce((sum, { firstRun, lastRun }) => sum + lastRun - firstRun + 1, 0);
  if (runsInExercises === runs.length) return runs;

  transcript.startPass("other-exercise");
  for (const { firstRun, lastRun } of exercises) {
    const end = runs[lastRun + 1] ?? transcript.entries.length;
    for (let index = runs[firstRun] as number; index < end; index++) transcript.revise(index, REMARK);
  }
  return runs.filter((firstMove) => isMove(transcript.at(firstMove)));
}

function findOtherExercises(trials: Trials, runs: readonly number[]): Exercise[] {
  const { puzzle } = trials.options;
  // A scramble has no counterpart with more or fewer disks.
  if (!puzzle.hasWholeTowers) return [];
  const exercises: Exercise[] = [];
  for (let run = 0; run < runs.length && !trials.isExhausted; run++) {
    const disks = diskCountAbove(trials.transcript, runs[run] as number);
    if (disks === undefined || disks === puzzle.disks || disks < 1 || disks > MAX_DISKS) continue;
    const lastRun = trials.lastSolvedRun(runs, run, new Puzzle({ ...puzzle.toJSON(), disks }));
    if (lastRun === undefined) continue;
    exercises.push({ firstRun: run, lastRun });
    run = lastRun;
  }
  return exercises;
}

/** The nearest count of disks on a move's own line, or on the lines between it and the move before. */
function diskCountAbove(transcript: Transcript, move: number): number | undefined {
  const afterPreviousMove = (transcript.moveBefore(move) ?? -1) + 1;
  const highest = Math.max(afterPreviousMove, move + 1 - MAX_HEADING_DISTANCE);
  for (let index = move; index >= highest; index--) {
    const count = diskCountIn(transcript.textAt(index));
    if (count !== undefined) return count;
  }
  return undefined;
}
