import type { FastifyReply, FastifyRequest } from "fastify";
import type { GameState } from "../games/game.ts";
import { gameAsJson } from "../games/view.ts";
import { drawSvg } from "../render/svg.ts";
import { drawTowers } from "../render/text.ts";
import { chooseFormat, contentTypeOf, GAME_FORMATS } from "./formats.ts";
import type { GameQuery } from "./requests.ts";

/** Settles the format first, so that a request refused for its `Accept` header has changed nothing. */
export async function showGame(
  request: FastifyRequest & { query: GameQuery },
  reply: FastifyReply,
  act: () => Promise<GameState>,
): Promise<string> {
  const format = chooseFormat(request, GAME_FORMATS);
  const state = await act();
  reply.type(contentTypeOf(format));
  if (format === "json") return `${gameAsJson(state)}\n`;
  if (format === "svg") return drawSvg(state);
  return `${drawTowers(state, request.query.color)}Game ${state.id}\n`;
}
