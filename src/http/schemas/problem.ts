import { STATUS_CODES } from "node:http";
import { z } from "zod";
import { components, count } from "../../common/schemas.ts";
import { ERROR_CODES, ERRORS, type ServerError } from "../../errors.ts";
import { AttemptResult } from "../../exams/schemas.ts";
import { GameView } from "../../games/schemas.ts";
import { ADVISED_OPTIONS, UNREADABLE_REASONS } from "../../puzzle/error.ts";

export const PROBLEM_TYPE = "application/problem+json";

export const unreadableReason = z
  .enum(UNREADABLE_REASONS)
  .optional()
  .describe(
    "Why a move could not be read. When you grade, `several-answers` and `not-understood` mean that the answer may still be right. The other reasons mean that it is wrong.",
  );

export const Advice = z
  .strictObject({
    option: z.enum(ADVISED_OPTIONS),
    value: count.optional().describe("It is left out if we cannot tell which value is right."),
  })
  .describe("An option that may mend the error.")
  .register(components, { id: "Advice" });

export const summary = z
  .string()
  .optional()
  .describe("`detail` without the field, the line and the advice, for a front end that has its own words for those.");

export const Problem = z
  .strictObject({
    type: z.literal("about:blank"),
    title: z.string(),
    status: z.int().min(400).max(599),
    code: z.enum(ERROR_CODES),
    detail: z.string().describe("What went wrong and how to fix it, in words for people."),
    field: z.string().optional().describe("The field at fault, as a path with dots: `disks` or `puzzles.1.goal`."),
    advice: Advice.optional(),
    summary,
    move: count.optional().describe("Which move of the list is at fault. The first is number 1."),
    line: count.optional().describe("The line of the body on which that move stands."),
    reason: unreadableReason,
    game: GameView.optional().describe(
      "The game as it is now. It comes with `version-conflict`, with `attempt`, and when an exam refuses a move.",
    ),
    attempt: AttemptResult.optional().describe(
      "The result of the ticket's attempt. It comes with `exam-done`, and with `exam-closed` if the attempt had begun.",
    ),
  })
  .describe("An RFC 9457 problem document.")
  .register(components, { id: "Problem" });

export type Problem = z.output<typeof Problem>;

export function problemOf({ code, message, facts }: ServerError, status: number = ERRORS[code].status): Problem {
  return { type: "about:blank", title: STATUS_CODES[status] as string, status, code, detail: message, ...facts };
}
