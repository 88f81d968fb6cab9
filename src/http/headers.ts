import type { FastifyReply, FastifyRequest } from "fastify";

export const METHODS: readonly string[] = ["GET", "HEAD", "POST", "DELETE"];

const EXPOSED = "Location, Link, Retry-After";

/** What every reply carries, errors included, given the origins allowed and the one that asks. */
export function commonHeaders(allowed: readonly string[], origin: string | undefined): Record<string, string> {
  const headers: Record<string, string> = {
    "x-content-type-options": "nosniff",

    "cache-control": "no-store",
    vary: "Accept, Origin",
  };
  const grant = origin && allowed.find((each) => each === "*" || each === origin);
  if (grant) {
    headers["access-control-allow-origin"] = grant;
    headers["access-control-expose-headers"] = EXPOSED;
  }
  return headers;
}

export function isPreflight({ method, headers }: FastifyRequest): boolean {
  return method === "OPTIONS" && headers["access-control-request-method"] !== undefined;
}

export function answerPreflight(request: FastifyRequest, reply: FastifyReply): void {
  reply
    .header("access-control-allow-methods", METHODS.join(", "))
    .header("access-control-allow-headers", request.headers["access-control-request-headers"] ?? "content-type")
    .header("access-control-max-age", 86_400)
    .code(204)
    .send();
}
