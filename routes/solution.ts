import type { FastifyReply } from "fastify";
import { z } from "zod";
import { components } from "../src/common/schemas.ts";
import { offer } from "../src/http/plugins/formats.ts";
import { formatField, GameId, Move, puzzleFields } from "../src/http/schemas/common.ts";
import { PageQuery, pageSchema } from "../src/http/schemas/pages.ts";
import { GAME_ERRORS, pageResponse, problems } from "../src/http/schemas/responses.ts";
import { admitPage, type PageRequest, pageOf, sendPage } from "../src/http/streaming/pages.ts";
import type { Routes } from "../src/http/types.ts";
import { MIN_PEGS } from "../src/puzzle/limits.ts";
import { type Position, writePosition } from "../src/puzzle/position.ts";
import { Puzzle } from "../src/puzzle/puzzle.ts";
import { findSolution } from "../src/puzzle/solver.ts";
import { SOLUTION_FORMATS, writeOutline } from "../src/render/outline.ts";
import { writeSolution } from "../src/render/solution.ts";

const SolutionPage = pageSchema(Move).register(components, { id: "SolutionPage" });
const SOLUTION = pageResponse("A page of the shortest solution.", SolutionPage, (format) =>
  writeSolution(findSolution([0, 0], [2, 2]), { total: 3, offset: 0, count: 3, next: null }, format),
);
const SOLUTION_ERRORS = ["not-acceptable", "too-large", "rate-limited", "server-busy"] as const;

const SolutionQuery = PageQuery.extend({
  format: formatField(SOLUTION_FORMATS).describe(
    "`outline` shows the recursion, and is never split into pages. This parameter overrides the `Accept` header.",
  ),
});

const solvePuzzle = {
  operationId: "solvePuzzle",
  summary: "Solve a puzzle",
  description:
    "On three pegs it solves from any position to any other. With more pegs it moves a whole tower, by the Frame–Stewart algorithm.",
  tags: ["Solve"],
  querystring: z.strictObject({ ...puzzleFields, ...SolutionQuery.shape }),
  response: { 200: SOLUTION, ...problems("invalid-request", ...SOLUTION_ERRORS) },
};

const solveGame = {
  operationId: "solveGame",
  summary: "Solve a game",
  description:
    "It lists the shortest way to the goal, and does not change the game. To play the solution, send the reply as the game's moves.",
  tags: ["Solve"],
  params: GameId,
  querystring: SolutionQuery.extend({
    from: z
      .enum(["current", "start"], { error: "expected current or start" })
      .default("current")
      .describe("Whether to solve from the game's current position, or from its start."),
  }),
  response: { 200: SOLUTION, ...problems(...GAME_ERRORS, "not-in-exam", ...SOLUTION_ERRORS) },
};

export const solutionRoutes: Routes = async (app) => {
  const { games, limitRate } = app.hanoi;

  const hooks = { onRequest: limitRate, preHandler: offer(SOLUTION_FORMATS) };

  app.get("/solution", { schema: solvePuzzle, ...hooks }, async (request, reply) => {
    const puzzle = new Puzzle(request.query);
    return sendSolution(request, reply, puzzle, puzzle.start);
  });

  app.get("/games/:id/solution", { schema: solveGame, ...hooks }, async (request, reply) => {
    const { terms, towers } = await games.readForHelp(request.params.id);
    const { puzzle } = terms.setup;
    return sendSolution(request, reply, puzzle, request.query.from === "start" ? puzzle.start : towers.position());
  });
};

async function sendSolution(
  request: PageRequest,
  reply: FastifyReply,
  puzzle: Puzzle,
  start: Position,
): Promise<unknown> {
  const solution = puzzle.solveFrom(start);
  if (request.hanoiFormat === "outline") return reply.send(writeOutline(solution));
  // The next page names both ends in full, so that it stays right while the caller plays this one.
  const size = `disks=${puzzle.disks}${puzzle.pegs > MIN_PEGS ? `&pegs=${puzzle.pegs}` : ""}`;
  const ends = `start=${writePosition(start)}&goal=${writePosition(puzzle.nearestGoal(start))}`;
  const page = pageOf(request, { total: solution.total, nextPath: `/solution?${size}&${ends}&` });
  await admitPage(reply, page.count);
  // The chunks are the same few blocks over and over, so a list of them takes no room.
  return sendPage(reply, page, (format) => [...writeSolution(solution, page, format)]);
}
