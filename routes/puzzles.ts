import { z } from "zod";
import { components, count, integerInput } from "../src/common/schemas.ts";
import { offer } from "../src/http/plugins/formats.ts";
import { textField } from "../src/http/schemas/common.ts";
import { jsonResponse, problems } from "../src/http/schemas/responses.ts";
import type { Routes } from "../src/http/types.ts";
import { generate } from "../src/library/generate.ts";
import { MAX_PUZZLES } from "../src/puzzle/generator.ts";
import { MAX_GAME_DISKS } from "../src/puzzle/limits.ts";

const TestPuzzle = z.strictObject({
  disks: count,
  start: z.string(),
  goal: z.string(),
  optimalMoves: count,
  prompt: z.string().describe("The task in plain English. It asks for moves in `<answer>` tags."),
});

const Puzzles = z.strictObject({ seed: z.int(), puzzles: z.array(TestPuzzle) }).register(components, { id: "Puzzles" });

const generatePuzzles = {
  operationId: "generatePuzzles",
  summary: "Make puzzles for a test",
  description: "Each puzzle goes from one position to another on three pegs. No two in a reply are the same.",
  tags: ["Grade"],
  querystring: z.strictObject({
    disks: integerInput(1, MAX_GAME_DISKS).optional().describe("How many disks each puzzle has. The default is 3."),
    start: textField.describe(
      "Give all the puzzles this start, such as `A` or `ACC`. Without it, each has a random start.",
    ),
    goal: textField.describe("Give all the puzzles this goal. Without it, each has a random goal."),
    distance: integerInput(1)
      .optional()
      .describe("The shortest solution will have exactly this many moves. Without it, the length is random."),
    count: integerInput(1, MAX_PUZZLES)
      .optional()
      .describe("How many puzzles to make. The default is 10, or fewer if fewer exist."),
    seed: integerInput(Number.MIN_SAFE_INTEGER)
      .optional()
      .describe("With the same seed and the same other fields, you get the same puzzles in every release."),
  }),
  response: {
    200: jsonResponse("The puzzles.", Puzzles, generate({ distance: 5, count: 1, seed: 7 })),
    ...problems("invalid-request", "not-acceptable", "rate-limited", "server-busy"),
  },
};

export const puzzleRoutes: Routes = async (app) => {
  const { limitRate } = app.hanoi;

  const hooks = { onRequest: limitRate, preHandler: offer(["json"]) };
  app.get("/puzzles", { schema: generatePuzzles, ...hooks }, async ({ query }) => generate(query));
};
