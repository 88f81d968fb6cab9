import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import fp from "fastify-plugin";
import { ERRORS, ServerError } from "../../errors.ts";
import { HanoiError } from "../../puzzle/error.ts";
import { type Problem, problemOf } from "../schemas/problem.ts";
import { contentTypeOf, preferredFormat } from "./formats.ts";

export const errors = fp(
  async (app) => {
    app.setErrorHandler(sendProblem);
  },
  { decorators: { fastify: ["warnOfCap"] } },
);

export function sendProblem(error: FastifyError | ServerError, request: FastifyRequest, reply: FastifyReply): void {
  const problem = problemOf(error instanceof HanoiError ? error : translate(error as FastifyError, request));
  const { retryAfter, isCap } = ERRORS[problem.code];
  if (isCap) request.server.warnOfCap(problem.detail);
  if (retryAfter) reply.header("retry-after", retryAfter);
  if (problem.code === "unsupported-encoding") reply.header("accept-encoding", "identity");
  // The file server knows the length that a 416 must give.
  const range = (error as { headers?: Record<string, string> }).headers?.["Content-Range"];
  if (range) reply.header("content-range", range);

  const isText = wantsText(request);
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

/** Fastify's own messages can repeat the URL or a header, so they are not passed on. */
function translate(error: FastifyError, request: FastifyRequest): ServerError {
  const { code, statusCode = 500 } = error;
  if (code === "FST_ERR_CTP_BODY_TOO_LARGE") {
    return new ServerError("too-large", `This body may be at most ${request.routeOptions.bodyLimit / 1024} KiB.`);
  }
  if (code === "FST_ERR_BAD_URL") {
    return new ServerError("invalid-request", "url: it has a % that starts no valid escape.");
  }
  if (statusCode === 403 || statusCode === 404) return new ServerError("not-found", "There is no such file.");
  if (statusCode === 412) return new ServerError("precondition-failed");
  if (statusCode === 415) return new ServerError("invalid-request", "Content-Type: it is malformed. Leave it out.");
  if (statusCode === 416) return new ServerError("range-not-satisfiable");
  if (statusCode < 500 || request.raw.errored) {
    return new ServerError("invalid-request", "The request is malformed or did not arrive whole. Send it again.");
  }
  request.server.log.error({ err: error, route: request.routeOptions.url }, "Request failed");
  return new ServerError("internal-error");
}
