import { viewOf } from "../src/games/view.ts";
import { GameQuery, gameResponse, offerGame } from "../src/http/game-replies.ts";
import { GameId, NoFields, version } from "../src/http/schemas/common.ts";
import { FRESH_GAME, STARTED_GAME } from "../src/http/schemas/examples.ts";
import { CHANGE_ERRORS, problems } from "../src/http/schemas/responses.ts";
import type { Routes } from "../src/http/types.ts";

const change = { tags: ["Play"], params: GameId, querystring: GameQuery.extend({ version }), body: NoFields };

const undoMove = {
  ...change,
  operationId: "undoMove",
  summary: "Take back the last move",
  description: "The move still counts toward a move limit.",
  response: {
    200: gameResponse("The game without that move.", STARTED_GAME),
    ...problems(...CHANGE_ERRORS, "not-acceptable", "not-in-exam", "nothing-to-undo", "history-lost", "game-over"),
  },
};

const resetGame = {
  ...change,
  operationId: "resetGame",
  summary: "Go back to the start",
  description: "The disks go back to their start. The history is emptied, and the counts of moves go back to 0.",
  response: {
    200: gameResponse("The game at its start.", FRESH_GAME),
    ...problems(...CHANGE_ERRORS, "not-acceptable", "not-in-exam"),
  },
};

export const undoRoutes: Routes = async (app) => {
  const { games } = app.hanoi;

  app.post("/games/:id/undo", { schema: undoMove, preHandler: offerGame }, async ({ params, query }) => {
    return viewOf(await games.undo(params.id, query));
  });

  app.post("/games/:id/reset", { schema: resetGame, preHandler: offerGame }, async ({ params, query }) => {
    return viewOf(await games.reset(params.id, query));
  });
};
