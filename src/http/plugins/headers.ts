import fp from "fastify-plugin";
import { ServerError } from "../../errors.ts";

/** A reply is never run as another type than it says, and never cached: it may hold a game's id. */
export const STANDARD_HEADERS: Record<string, string> = {
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
  vary: "Accept, Origin",
};

const NO_ETAGS =
  "This server has no ETags, so If-Match can never match. To change a game only if nobody else has, send ?version=.";

/** Sets the headers that each of our replies has, and checks those that any request may have. */
export const headers = fp(async (app) => {
  app.addHook("onRequest", (request, reply, done) => {
    reply.headers(STANDARD_HEADERS);
    // Whoever sends `If-Match` wants no change unless it holds. Static files check it themselves.
    const namesETag = (request.headers["if-match"] ?? "*") !== "*";
    const isChange = request.method === "POST" || request.method === "DELETE";
    done(namesETag && isChange ? new ServerError("precondition-failed", NO_ETAGS) : undefined);
  });
});
