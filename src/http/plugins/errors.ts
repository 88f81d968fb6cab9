import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import fp from "fastify-plugin";
import { ERRORS, ServerError } from "../../errors.ts";
import { HanoiError } from "../../puzzle/error.ts";
import { capWarner } from "../cap-warnings.ts";
import { type Problem, problemOf } from "../schemas/problem.ts";
import { contentTypeOf, preferredFormat } from "./formats.ts";

/** Fastify takes a reply's status and headers from these fields of an error. */
type Thrown = FastifyError & { readonly status?: number; readonly headers?: Record<string, string> };

export const errors = fp(async (app) => {
  const warnOfCap = capWarner(app.log);
  app.setErrorHandler<Thrown>((thrown, request, reply) => {
    const error = thrown instanceof HanoiError ? thrown : translate(thrown, reply);
    // Fastify gives what we throw to the host's error handler.
    if (!error) throw thrown;
    const { isCap } = ERRORS[(error as ServerError).code];
    if (isCap) warnOfCap(`${error.code} ${request.routeOptions.url}`, error.message);
    sendProblem(error, reply);
  });
});

export function sendProblem(error: ServerError, reply: FastifyReply): void {
  const problem = problemOf(error);
  const { retryAfter } = ERRORS[problem.code];
  if (retryAfter) reply.header("retry-after", retryAfter);
  if (problem.code === "unsupported-encoding") reply.header("accept-encoding", "identity");

  const isText = wantsText(reply.request);
  const body = isText ? describeProblem(problem) : JSON.stringify(problem);
  reply.code(problem.status).type(contentTypeOf(isText ? "text" : "problem"));
  // It is sent as bytes, so that a serializer that the route has chosen does not touch it.
  reply.send(Buffer.from(`${body}\n`));
}

/** The query may not have been checked, or even parsed. */
function wantsText(request: FastifyRequest): boolean {
  const query = request.query as { format?: unknown } | null;
  const format = query?.format ?? preferredFormat(request, ["problem", "json", "text"]);
  return format === "text";
}

function describeProblem({ code, move, reason, detail }: Problem): string {
  const blamesMove = move !== undefined && reason !== "no-moves";
  return blamesMove ? `${code} at move ${move}: ${detail}` : `${code}: ${detail}`;
}

/**
 * Our error for one that Fastify, Node or the file server has thrown. Their own messages can repeat the URL or a header.
 * It returns undefined for any other error that has a status, such as the 401 from a host's hook.
 */
function translate(error: Thrown, reply: FastifyReply): ServerError | undefined {
  const { request, server } = reply;
  if (error.code === "FST_ERR_CTP_INVALID_MEDIA_TYPE") {
    return new ServerError("invalid-request", "Content-Type: it is malformed. Leave it out.");
  }
  if (request.raw.errored)
    return new ServerError("invalid-request", "The request did not arrive whole. Send it again.");

  // A hook may also set the reply's status, and then throw an error that has none.
  const status = error.statusCode ?? error.status ?? reply.statusCode;
  if (status === 412) return new ServerError("precondition-failed");
  if (status === 416) {
    // The file server knows the length that this reply must give.
    reply.headers(error.headers ?? {});
    return new ServerError("range-not-satisfiable");
  }
  const isRefusal = status >= 400 && status !== 500;
  if (isRefusal) return undefined;
  server.log.error({ err: error, route: request.routeOptions.url }, "Request failed");
  return new ServerError("internal-error");
}
