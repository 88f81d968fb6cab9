import type { FastifyReply, FastifyRequest } from "fastify";
import fp from "fastify-plugin";
import { ServerError } from "../../errors.ts";

export const METHODS: readonly string[] = ["GET", "HEAD", "POST", "DELETE"];

export const unknownRoutes = fp(
  async (app) => {
    // In a hook, so that the body is not read first and blamed instead.
    app.addHook("onRequest", (request, reply, done) => done(request.is404 ? noRoute(request, reply) : undefined));
    // Only a missing static file gets this far.
    app.setNotFoundHandler((_request, reply) => reply.send(new ServerError("not-found", "There is no such file.")));
  },
  { decorators: { fastify: ["basePath"] } },
);

function noRoute({ server, url }: FastifyRequest, reply: FastifyReply): ServerError {
  const allowed = METHODS.filter((method) => server.findRoute({ method, url })).join(", ");
  if (!allowed) {
    return new ServerError("not-found", `No route has this path. They are all listed at ${server.basePath}/docs.`);
  }
  reply.header("allow", allowed);
  return new ServerError("method-not-allowed", `This path takes only ${allowed}.`);
}
