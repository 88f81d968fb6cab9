import type { Context } from "../src/http/context.ts";
import { EVENT_STREAM_TYPE, gameEvent } from "../src/http/event-streams.ts";
import { STARTED_GAME } from "../src/http/examples.ts";
import { EventsQuery, GameId } from "../src/http/requests.ts";
import { GAME_ERRORS, problems, text } from "../src/http/responses.ts";
import type { Api } from "../src/http/validation.ts";

export function eventRoutes(api: Api, { games, streams }: Context): void {
  api.get(
    "/games/:id/events",
    {
      schema: {
        operationId: "watchGame",
        summary: "Watch a game live",
        description:
          "Server-sent events named `game`: the game now, then after each change, with its version as the event's " +
          "id. A watcher that lags gets only the latest. A last event, `gone`, follows deletion or expiry.",
        tags: ["Play"],
        params: GameId,
        querystring: EventsQuery,
        response: {
          200: { description: "The stream.", content: { [EVENT_STREAM_TYPE]: text(gameEvent(STARTED_GAME)) } },
          ...problems(...GAME_ERRORS, "server-busy"),
        },
      },
    },
    (request, reply) => streams.serve(reply, games, request.params.id, request.query.limit),
  );
}
