import fp from "fastify-plugin";
import { ServerError } from "../../errors.ts";

const ADVICE =
  "This server has no ETags, so If-Match can never match. To change a game only if nobody else has, send ?version=.";

/** Whoever sends `If-Match` wants no change unless it holds. Static files check it themselves. */
export const preconditions = fp(async (app) => {
  app.addHook("onRequest", ({ method, headers }, _reply, done) => {
    const namesETag = (headers["if-match"] ?? "*") !== "*";
    const isChange = method === "POST" || method === "DELETE";
    done(namesETag && isChange ? new ServerError("precondition-failed", ADVICE) : undefined);
  });
});
