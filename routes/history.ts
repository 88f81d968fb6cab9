import type { FastifyReply } from "fastify";
import { components, count, time } from "../src/common/schemas.ts";
import { offer } from "../src/http/plugins/formats.ts";
import { GameId, GameMove } from "../src/http/schemas/common.ts";
import { exampleGame } from "../src/http/schemas/examples.ts";
import { PageQuery, pageSchema } from "../src/http/schemas/pages.ts";
import { GAME_ERRORS, pageResponse, problems } from "../src/http/schemas/responses.ts";
import { admitPage, limitOf, pageOf, SMALL_PAGE_MOVES, sendPage } from "../src/http/streaming/pages.ts";
import type { Routes } from "../src/http/types.ts";
import { writeHistory } from "../src/http/write-history.ts";
import { LIST_FORMATS } from "../src/render/moves.ts";

const HistoryPage = pageSchema(
  GameMove.extend({
    at: time,
    movesRemaining: count
      .nullable()
      .describe("The fewest moves that would win after this move. It is null in a running exam."),
  }),
).register(components, { id: "HistoryPage" });

const getHistory = {
  operationId: "getHistory",
  summary: "List the moves made",
  description: "You can send the reply to another game as its moves, in any of the formats, up to 64 MiB.",
  tags: ["Play"],
  params: GameId,
  querystring: PageQuery,
  response: {
    200: pageResponse("A page of the history.", HistoryPage, (format) =>
      writeHistory(exampleGame("AC\nAB"), { total: 2, offset: 0, count: 2, next: null }, format),
    ),
    ...problems(...GAME_ERRORS, "not-acceptable", "history-lost", "server-busy"),
  },
};

export const historyRoutes: Routes = async (app) => {
  const { games } = app.hanoi;

  /** Waits for a permit if the page will be large. Resolves to the most moves that the page may then hold. */
  async function admitHistory(reply: FastifyReply, id: string, query: PageQuery): Promise<number> {
    const wanted = limitOf(query);
    if (wanted <= SMALL_PAGE_MOVES) return wanted;
    const { progress } = await games.read(id);
    const available = progress.moveCount - query.offset;
    // `limit=all` on a short history needs no permit. But the history may grow before we load it, so we cap the page at
    // the size that needs none. A page that is cut short by that cap links to the next.
    if (available <= SMALL_PAGE_MOVES) return SMALL_PAGE_MOVES;
    await admitPage(reply, available);
    return wanted;
  }

  app.get("/games/:id/moves", { schema: getHistory, preHandler: offer(LIST_FORMATS) }, async (request, reply) => {
    const { id } = request.params;
    const { offset } = request.query;
    const maxMoves = await admitHistory(reply, id, request.query);
    // A reply to HEAD needs the length of the history, but none of its moves.
    const movesToLoad = request.method === "HEAD" ? 0 : maxMoves;
    // The game may have changed during the wait, so the moves and their total both come from this one read.
    const slice = await games.history(id, offset, offset + movesToLoad);
    const total = slice.game.progress.moveCount;
    const page = pageOf(request, { total, maxMoves, nextPath: `/games/${slice.game.terms.id}/moves?` });
    return sendPage(reply, page, (format) => writeHistory(slice, page, format));
  });
};
