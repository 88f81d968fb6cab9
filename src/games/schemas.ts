import { z } from "zod";
import { components, count, oneOf, time, tower } from "../common/schemas.ts";
import { MOVE_ERROR_CODES } from "../puzzle/error.ts";
import { PEGS } from "../puzzle/peg.ts";
import { MAX_REFUSALS } from "./refusals.ts";

// Games and exams as users see them. Each schema is the one source of its type, its serializer and its description.

export const GameView = z
  .strictObject({
    id: z.string().describe("The game's id. Anyone who knows it can play the game."),
    disks: z.int().min(1),
    start: z
      .string()
      .describe("Where the disks started: one peg for the whole tower, or a peg for each disk, largest first."),
    goal: z
      .string()
      .describe("The position that wins, written like `start`. With `any`, a whole tower on either other peg wins."),
    towers: z
      .strictObject({ A: tower, B: tower, C: tower })
      .describe("The disks on each peg, from the bottom up. Disk 1 is the smallest."),
    status: z
      .enum(["playing", "won", "lost"])
      .describe("A game is `lost` if its move limit runs out, or if it is an exam that is given up or closed."),
    moveCount: count,
    optimalMoves: count.describe("The length of the shortest solution from the start."),
    movesRemaining: count
      .nullable()
      .describe("The fewest moves that would win from here. It is null while an exam is being played."),
    legalMoves: z
      .array(oneOf(["AB", "AC", "BA", "BC", "CA", "CB"]))
      .describe("The moves that are allowed now. `AC` means from A to C. The list is empty once the game is over."),
    undoCount: count.describe("How many moves have been taken back."),
    moveLimit: z.int().min(1).nullable().describe("The game is lost after this many moves. Null means no limit."),
    exam: z
      .boolean()
      .describe("Whether the game is played under exam rules, which allow no help and count refused moves."),
    name: z
      .string()
      .nullable()
      .describe("The student's name. It is null unless the game belongs to an exam from POST /exams."),
    refusedCount: count.describe(
      "In an exam: how many moves were refused for breaking a rule. A refused list counts once.",
    ),
    assistedCount: count.describe("How many moves were sent with `assisted=true`."),
    version: count.describe("It starts at 0, and rises by one with each change. A list of moves is one change."),
    createdAt: time,
    finishedAt: time.nullable(),
    expiresAt: time.describe(
      "When the game will be deleted. Each change makes this later, but an exam's games last as long as the exam.",
    ),
    ending: z
      .enum(["won", "out-of-moves", "resigned", "closed"])
      .nullable()
      .describe(
        "How the game ended. It is null while the game runs, and for an exam that was given up or closed before 4.0.0.",
      ),
    puzzleNumber: z
      .int()
      .min(1)
      .nullable()
      .describe("Which of the exam's puzzles this is, from 1. It is null unless the game belongs to an exam."),
    puzzleCount: z
      .int()
      .min(1)
      .nullable()
      .describe("How many puzzles the exam has. It is null unless the game belongs to an exam."),
  })
  .register(components, { id: "Game" });

export const gamePeg = oneOf(PEGS);
const Refusal = z.strictObject({
  afterMoves: count.describe("How many moves had been played when this one was refused."),
  from: gamePeg,
  to: gamePeg,
  code: z.enum(MOVE_ERROR_CODES),
  at: time,
});
export const Refusals = z
  .strictObject({
    total: count,
    refusals: z.array(Refusal).describe(`Only the first ${MAX_REFUSALS} refusals are kept.`),
  })
  .register(components, { id: "Refusals" });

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

export type GameView = z.output<typeof GameView>;
export type Refusals = z.output<typeof Refusals>;
export type SittingRow = z.output<typeof SittingRow>;
export type AttemptResult = z.output<typeof AttemptResult>;
export type StudentRow = z.output<typeof StudentRow>;
export type AttemptRow = z.output<typeof AttemptRow>;
export type ExamCover = z.output<typeof ExamCover>;
export type ExamView = z.output<typeof ExamView>;
