import { z } from "zod";
import { components, count } from "../src/common/schemas.ts";
import { hintFor } from "../src/games/hint.ts";
import { offer } from "../src/http/plugins/formats.ts";
import { formatField, GameId, GameMove, PLAIN_FORMATS } from "../src/http/schemas/common.ts";
import { STARTED_GAME } from "../src/http/schemas/examples.ts";
import { GAME_ERRORS, jsonResponse, problems } from "../src/http/schemas/responses.ts";
import type { Routes } from "../src/http/types.ts";
import { writeMove } from "../src/render/moves.ts";

const Hint = z
  .strictObject({
    move: GameMove.nullable().describe(
      "The first move of a shortest solution from here. It is null once the game is over.",
    ),
    movesRemaining: count,
    reason: z.string().nullable().describe("Why this move helps, in words."),
  })
  .register(components, { id: "Hint" });

function asText({ move, reason }: z.output<typeof Hint>): string {
  return move ? `${writeMove(move)}# ${reason}\n` : "# The game is over.\n";
}

const example = hintFor(STARTED_GAME);

const getHint = {
  operationId: "getHint",
  summary: "Get the best next move",
  tags: ["Solve"],
  params: GameId,
  querystring: z.strictObject({ format: formatField(PLAIN_FORMATS) }),
  response: {
    200: jsonResponse("The hint.", Hint, example, asText(example)),
    ...problems(...GAME_ERRORS, "not-acceptable", "not-in-exam"),
  },
};

export const hintRoutes: Routes = async (app) => {
  const { games } = app.hanoi;

  app.get(
    "/games/:id/hint",
    { schema: getHint, preHandler: offer(PLAIN_FORMATS, { text: asText }) },
    async ({ params }) => {
      return hintFor(await games.readForHelp(params.id));
    },
  );
};
