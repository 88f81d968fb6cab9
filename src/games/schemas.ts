import { z } from "zod";
import { components, count, oneOf, time, tower } from "../common/schemas.ts";
import { MOVE_ERROR_CODES } from "../puzzle/error.ts";
import { PEGS } from "../puzzle/peg.ts";
import { MAX_REFUSALS } from "./refusals.ts";

// Games as users see them. Each schema is the one source of its type, its serializer and its description.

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

export type GameView = z.output<typeof GameView>;
export type Refusals = z.output<typeof Refusals>;
