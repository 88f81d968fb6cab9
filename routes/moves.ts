import { booleanInput } from "../src/common/schemas.ts";
import { viewOf } from "../src/games/view.ts";
import { mayHaveLostNewlines, withAdviceOnCurl } from "../src/http/curl-advice.ts";
import { GameQuery, gameResponse, offerGame } from "../src/http/game-replies.ts";
import { bytesOf, moveBodies } from "../src/http/plugins/move-bodies.ts";
import { firstPeg, GameId, version } from "../src/http/schemas/common.ts";
import { STARTED_GAME } from "../src/http/schemas/examples.ts";
import { movesBody } from "../src/http/schemas/moves.ts";
import { CHANGE_ERRORS, problems } from "../src/http/schemas/responses.ts";
import type { Routes } from "../src/http/types.ts";
import { MOVE_ERROR_CODES } from "../src/puzzle/error.ts";
import type { PackedMoves } from "../src/puzzle/packed-moves.ts";

const playMoves = {
  operationId: "playMoves",
  summary: "Play a move, or a list of moves",
  description: "If any move of a list is refused, none of the list is played. The error says which move it was.",
  tags: ["Play"],
  params: GameId,
  querystring: GameQuery.extend({
    version,
    firstPeg,
    assisted: booleanInput()
      .optional()
      .describe("Set this if the moves came from a hint or the solver. A win then counts as won with help."),
  }),
  // On a new game of three disks, the text is legal, and so are the two others in this order.
  requestBody: movesBody(
    { "one move": { from: "A", to: "C" }, "then a list": ["AB", "CB", "AC"] },
    "A to C\nA to B\nC to B\n",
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
      "history-lost",
      "server-full",
    ),
  },
};

export const moveRoutes: Routes = async (app) => {
  await app.register(moveBodies);

  app.post("/games/:id/moves", { schema: playMoves, preHandler: offerGame }, async (request) => {
    const needsAdvice = mayHaveLostNewlines(request);
    let moves: PackedMoves;
    try {
      moves = await app.bodyReader.readMoves(bytesOf(request), request.query.firstPeg);
    } catch (error) {
      throw needsAdvice ? withAdviceOnCurl(error) : error;
    }
    return viewOf(await app.games.play(request.params.id, moves, request.query));
  });
};
