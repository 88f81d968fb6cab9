import type { Context } from "../src/http/context.ts";
import { STARTED_GAME } from "../src/http/examples.ts";
import { withMoves } from "../src/http/move-body.ts";
import { GameId, PlayQuery } from "../src/http/requests.ts";
import { CHANGE_ERRORS, gameResponse, movesBody, problems } from "../src/http/responses.ts";
import { showGame } from "../src/http/show-game.ts";
import type { Api } from "../src/http/validation.ts";
import { MOVE_ERROR_CODES } from "../src/puzzle/error.ts";

export function moveRoutes(api: Api, { games, uploads }: Context): void {
  api.post(
    "/games/:id/moves",
    {
      schema: {
        operationId: "playMoves",
        summary: "Play a move, or a list of moves",
        description: "A list is played wholly or not at all. A refusal names the move at fault.",
        tags: ["Play"],
        params: GameId,
        querystring: PlayQuery,
        requestBody: movesBody(
          { "one move": { from: "A", to: "C" }, "a list": ["AC", "AB", "CB"] },
          "A to C\nA to B\n",
        ),
        response: {
          200: gameResponse("The game after the moves.", STARTED_GAME),
          ...problems(
            ...CHANGE_ERRORS,
            ...MOVE_ERROR_CODES,
            "unreadable-move",
            "not-acceptable",
            "game-over",
            "history-full",
            "server-full",
          ),
        },
      },
    },
    (request, reply) => {
      const { firstPeg = 1, version } = request.query;
      return showGame(request, reply, () =>
        withMoves(request, uploads, { firstPeg, strict: true }, (list) =>
          list.fault ? Promise.reject(list.fault) : games.play(request.params.id, list, version),
        ),
      );
    },
  );
}
