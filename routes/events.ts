import { z } from "zod";
import { integerInput } from "../src/common/schemas.ts";
import { GameView } from "../src/games/schemas.ts";
import { viewOf } from "../src/games/view.ts";
import { GameId } from "../src/http/schemas/common.ts";
import { STARTED_GAME } from "../src/http/schemas/examples.ts";
import { GAME_ERRORS, problems } from "../src/http/schemas/responses.ts";
import { EVENT_STREAM_TYPE } from "../src/http/streaming/event-streams.ts";
import type { Routes } from "../src/http/types.ts";

const watchGame = {
  operationId: "watchGame",
  summary: "Watch a game live",
  description:
    "A stream of server-sent events. An event named `game` comes at once, and again after each change. Its data is " +
    "the game, and its id is the game's version. A client that falls behind gets only the latest state. When the game " +
    "is deleted or expires, an event named `gone` ends the stream.",
  tags: ["Play"],
  params: GameId,
  querystring: z.strictObject({
    limit: integerInput(1)
      .optional()
      .meta({
        description:
          "End the stream after this many events. **In Swagger UI keep it at 1**, since Swagger UI shows nothing until the stream ends.",
        examples: [1],
      }),
  }),
  response: {
    // As the generators of clients expect, the schema is that of one event's data.
    200: {
      description: "The stream.",
      content: { [EVENT_STREAM_TYPE]: { schema: GameView, example: viewOf(STARTED_GAME) } },
    } as object,
    ...problems(...GAME_ERRORS, "server-busy"),
  },
};

export const eventRoutes: Routes = async (app) => {
  const { eventStreams } = app.hanoi;

  app.get("/games/:id/events", { schema: watchGame }, async ({ params, query }, reply) => {
    await eventStreams.serve(reply, params.id, query.limit);
  });
};
