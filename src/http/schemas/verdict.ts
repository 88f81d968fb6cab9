import { z } from "zod";
import { components, count, tower } from "../../common/schemas.ts";
import { MOVE_ERROR_CODES } from "../../puzzle/error.ts";
import { VERDICTS } from "../../puzzle/grade.ts";
import { GameMove, Move } from "./common.ts";
import { Advice, summary, unreadableReason } from "./problem.ts";

const later = tower.optional();

export const Verdict = z
  .strictObject({
    verdict: z.enum(VERDICTS),
    score: z
      .number()
      .min(0)
      .max(1)
      .describe("It is `optimalMoves / validMoves` if the answer solves the puzzle, and 0 if it does not."),
    validMoves: count.describe("How many moves were played before the answer ended or went wrong."),
    optimalMoves: count.describe("The length of the shortest solution."),
    movesRemaining: count
      .nullable()
      .describe(
        "The fewest moves that would reach the goal after the valid moves. It is null with more than three pegs.",
      ),
    firstWastedMove: count
      .nullable()
      .describe("The number of the first move that did not bring the goal closer, if any."),
    expectedMove: z
      .strictObject({ move: count, ...GameMove.shape })
      .nullable()
      .describe(
        "The best move at the place where the answer first goes wrong or stops short. It is null with more than three pegs.",
      ),
    towers: z
      .strictObject({ A: tower, B: tower, C: tower, D: later, E: later, F: later, G: later, H: later })
      .describe("The disks on each peg after the valid moves, from the bottom up."),
    firstPeg: z
      .int()
      .min(0)
      .max(1)
      .describe("The number that was read as peg A. It is 1, unless the answer counts its pegs from 0."),
    skippedLines: count.describe("How many lines of the text lie outside the answer, not counting blank lines."),
    answerLines: z
      .strictObject({ first: count, last: count })
      .nullable()
      .describe("The lines of the answer's first and last move. It is null if there was no move."),
    puzzle: z
      .strictObject({ disks: count, pegs: count, start: z.string(), goal: z.string() })
      .describe("The puzzle that the answer was graded against."),
    error: z
      .strictObject({
        code: z.enum([...MOVE_ERROR_CODES, "unreadable-move"]),
        reason: unreadableReason,
        move: count,
        line: count,
        detail: z.string(),
        advice: Advice.optional(),
        summary,
      })
      .nullable(),
    moves: z
      .array(Move.extend({ line: count }))
      .optional()
      .describe("The first 4,096 valid moves. It is there only with `listMoves`."),
    illegalMove: Move.pick({ from: true, to: true })
      .optional()
      .describe("The move that broke a rule. It is there only if `listMoves` is set and the move named both its pegs."),
  })
  .register(components, { id: "Verdict" });
