import { z } from "zod";
import { components, count, time } from "../common/schemas.ts";
import { GameView } from "../games/schemas.ts";

// Exams as users see them. Each schema is the one source of its type, its serializer and its description.

const { status, moveCount, optimalMoves, refusedCount, disks, start, goal, moveLimit, ending } = GameView.shape;
const attempt = z
  .int()
  .min(1)
  .describe("It is 1 for the first attempt under this name, 2 for the next, and so on. Case and spacing are ignored.");
const seconds = z.number().min(0);

export const SittingRow = z.strictObject({
  name: z.string(),
  attempt,
  status,
  moveCount,
  optimalMoves,
  movesRemaining: count,
  refusedCount,
  firstWastedMove: count
    .nullable()
    .describe("The number of the first move that did not bring the goal closer, if any."),
  planningSeconds: seconds.nullable().describe("The time from the start to the first move, even if that was refused."),
  seconds: seconds.describe(
    "The time from the start to the end. If the sitting is still running, or the exam was closed, it is the time to the last move.",
  ),
  createdAt: time,
  game: z.string().describe("The id of the sitting's game."),
  ending,
  puzzleNumber: z.int().min(1),
  disks,
  start,
  goal,
});

const score = z.number().min(0).max(1);

export const AttemptResult = z.strictObject({
  sat: count.describe("How many puzzles were started."),
  won: count.describe("How many puzzles were won."),
  optimal: count.describe("How many puzzles were won in the fewest moves."),
  score: score.describe(
    "The mean score of all the exam's puzzles. A won puzzle scores `optimalMoves / moveCount`. Any other scores 0.",
  ),
});

export const AttemptRow = z.strictObject({ name: z.string(), attempt, ...AttemptResult.shape });

export const StudentRow = z.strictObject({
  name: z.string().describe("The name as it was typed for the first attempt."),
  attempts: z.int().min(1),
  firstScore: score,
  bestScore: score,
  lastScore: score.describe("The score of the attempt that was started last, even if it is not finished."),
});

const ExamPuzzle = z.strictObject({
  disks,
  start: z.string().describe("A position, or `random` for a fresh scramble in each sitting."),
  goal,
  distance: count.nullable(),
  moveLimit,
});

export const ExamCover = z
  .strictObject({ title: z.string(), open: z.boolean(), puzzleCount: z.int().min(1) })
  .register(components, { id: "ExamCover" });

export const ExamView = z
  .strictObject({
    id: z
      .string()
      .describe("Keep this secret. Anyone who knows it can read the results, and close or delete the exam."),
    code: z.string().describe("Hand this out. It lets people sit the exam, and does not show the results."),
    title: z.string(),
    open: z.boolean(),
    ...ExamPuzzle.shape,
    createdAt: time,
    expiresAt: time,
    puzzles: z
      .array(ExamPuzzle)
      .describe(
        "The puzzles in the order in which they are sat. The exam's own `disks`, `start` and so on describe the first.",
      ),
    students: z.array(StudentRow).describe("A row for each name, in the order of their first attempts."),
    attempts: z
      .array(AttemptRow)
      .describe("A row for each attempt, oldest first. An attempt is one person's try at the whole exam."),
    sittings: z
      .array(SittingRow)
      .describe("A row for each sitting, oldest first. A sitting is the game for one puzzle of an attempt."),
  })
  .register(components, { id: "Exam" });

export type SittingRow = z.output<typeof SittingRow>;
export type AttemptResult = z.output<typeof AttemptResult>;
export type StudentRow = z.output<typeof StudentRow>;
export type AttemptRow = z.output<typeof AttemptRow>;
export type ExamCover = z.output<typeof ExamCover>;
export type ExamView = z.output<typeof ExamView>;
