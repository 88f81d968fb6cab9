import { Refusals } from "../src/games/schemas.ts";
import { viewOf, viewOfRefusals } from "../src/games/view.ts";
import { GameQuery, gameResponse, offerGame } from "../src/http/game-replies.ts";
import { offer } from "../src/http/plugins/formats.ts";
import { GameId, NoFields, version } from "../src/http/schemas/common.ts";
import { RESIGNED_GAME } from "../src/http/schemas/examples.ts";
import { CHANGE_ERRORS, GAME_ERRORS, jsonResponse, problems } from "../src/http/schemas/responses.ts";
import type { Routes } from "../src/http/types.ts";

const resignGame = {
  operationId: "resignGame",
  summary: "Give up an exam game",
  tags: ["Examine"],
  params: GameId,
  querystring: GameQuery.extend({ version }),
  body: NoFields,
  response: {
    200: gameResponse("The game, lost.", RESIGNED_GAME),
    ...problems(...CHANGE_ERRORS, "not-acceptable", "not-in-exam", "game-over"),
  },
};

const getRefusals = {
  operationId: "getRefusals",
  summary: "List an exam game's refused moves",
  description: "If a whole list was refused, only the move that broke a rule is shown. None of that list was played.",
  tags: ["Examine"],
  params: GameId,
  querystring: NoFields,
  response: {
    200: jsonResponse("The refusals.", Refusals, viewOfRefusals(RESIGNED_GAME)),
    ...problems(...GAME_ERRORS, "not-acceptable"),
  },
};

/** What any exam game has, whether or not it belongs to an exam that someone has set. */
export const examGameRoutes: Routes = async (app) => {
  const { games } = app.hanoi;

  app.post("/games/:id/resign", { schema: resignGame, preHandler: offerGame }, async ({ params, query }) => {
    return viewOf(await games.resign(params.id, query));
  });

  app.get("/games/:id/refusals", { schema: getRefusals, preHandler: offer(["json"]) }, async ({ params }) => {
    return viewOfRefusals(await games.read(params.id));
  });
};
