import type { FastifyReply } from "fastify";
import fp from "fastify-plugin";
import { ServerError } from "../../errors.ts";

export const METHODS: readonly string[] = ["GET", "HEAD", "POST", "DELETE"];

const ALL_PATHS = ["/*"];
const PATHS_WITH_SECRETS = ["/games/*", "/exams/*"];

/**
 * Takes the requests for our paths that no route of ours takes. They would otherwise reach the host's wildcards, such as
 * its route for preflights, and so its log. Without a prefix of our own, most paths are the host's to answer.
 */
export const unknownPaths = fp<{ hasOwnPrefix: boolean }>(async (app, { hasOwnPrefix }) => {
  const refuse = async (_request: unknown, reply: FastifyReply): Promise<never> => {
    throw refuseUnknownPath(reply, app.hanoi.basePath);
  };
  for (const path of hasOwnPrefix ? ALL_PATHS : PATHS_WITH_SECRETS) app.all(path, { schema: { hide: true } }, refuse);
});

/** The error for a request that no route takes. If another method would do, this also sets the `Allow` header. */
export function refuseUnknownPath(reply: FastifyReply, basePath: string): ServerError {
  const hasRoute = (method: string): boolean => {
    const route = reply.server.findRoute({ method, url: reply.request.url });
    return route !== null && !("*" in route.params);
  };
  const allowed = METHODS.filter(hasRoute).join(", ");
  if (!allowed) return new ServerError("not-found", `No route has this path. They are all listed at ${basePath}/docs.`);
  reply.header("allow", allowed);
  return new ServerError("method-not-allowed", `This path takes only ${allowed}.`);
}
