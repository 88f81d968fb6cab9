import type { FastifyRequest } from "fastify";
import { booleanInput } from "../src/common/schemas.ts";
import { viewOf } from "../src/games/view.ts";
import { mayHaveLostNewlines, withAdviceOnCurl } from "../src/http/curl-advice.ts";
import { GameQuery, gameResponse, offerGame } from "../src/http/game-replies.ts";
import { byteBodies } from "../src/http/plugins/bodies.ts";
import { firstPeg, GameId, version } from "../src/http/schemas/common.ts";
import { STARTED_GAME } from "../src/http/schemas/examples.ts";
import { movesBody } from "../src/http/schemas/moves.ts";
import { CHANGE_ERRORS, problems } from "../src/http/schemas/responses.ts";
import type { Routes } from "../src/http/types.ts";
import { MAX_SHORT_BYTES } from "../src/http/workers/uploads.ts";
import { MOVE_ERROR_CODES } from "../src/puzzle/error.ts";
import { MAX_LIST_BYTES } from "../src/puzzle/limits.ts";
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
  const { bodyReader, games } = app.hanoi;
  await app.register(byteBodies);

  // A game that does not exist is the first thing wrong, and no long body is worth reading for it. A single move skips
  // this look-up, which would cost it a round trip to Redis.
  async function checkGameBeforeLongBody({ headers, params }: FastifyRequest): Promise<void> {
    const isShort = Number(headers["content-length"]) <= MAX_SHORT_BYTES;
    if (!isShort) await games.read((params as { id: string }).id);
  }

  const options = { bodyLimit: MAX_LIST_BYTES, preParsing: checkGameBeforeLongBody, preHandler: offerGame };
  app.post("/games/:id/moves", { schema: playMoves, ...options }, async (request) => {
    const { params, query } = request;
    const needsAdvice = mayHaveLostNewlines(request);
    let moves: PackedMoves;
    try {
      moves = await bodyReader.readMoves(request, query.firstPeg);
    } catch (error) {
      // If the game does not exist, this throws the error that matters more.
      await games.read(params.id);
      throw needsAdvice ? withAdviceOnCurl(error) : error;
    }
    return viewOf(await games.play(params.id, moves, query));
  });
};
