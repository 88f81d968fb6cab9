import type { FastifyRequest } from "fastify";
import fp from "fastify-plugin";
import { STANDARD_HEADERS } from "../plugins/headers.ts";
import { METHODS } from "../plugins/unknown-paths.ts";

const PREFLIGHT_HEADERS = { "access-control-allow-methods": METHODS.join(", "), "access-control-max-age": "86400" };
/** It matches the last slash of "/games/", but not the path "/". */
const TRAILING_SLASH = /(?<=.)\/$/;

/** The standard headers, and those of CORS if the origin is allowed. Only browsers need these, and they name their origin. */
export function headersFor(origins: readonly string[], origin: string | undefined): Record<string, string> {
  const allowed = origin !== undefined && origins.find((each) => each === "*" || each === origin);
  if (!allowed) return STANDARD_HEADERS;
  const exposed = "Location, Link, Retry-After";
  return { "access-control-allow-origin": allowed, "access-control-expose-headers": exposed, ...STANDARD_HEADERS };
}

/** This is not @fastify/cors, which would cover the routes that our caller adds, and keep the caller from using it. */
export const cors = fp<{ origins: string[] }>(async (app, { origins }) => {
  const ourPaths = new Set<string>();
  app.addHook("onRoute", ({ url }) => void ourPaths.add(url));
  // No route takes a preflight but the wildcards for paths with an id. Any other path is looked up by its name.
  const isForUs = ({ is404, url }: FastifyRequest): boolean => !is404 || ourPaths.has(pathOf(url));

  app.addHook("onRequest", (request, reply, done) => {
    const { method, headers } = request;
    if (headers.origin !== undefined) reply.headers(headersFor(origins, headers.origin));
    if (method !== "OPTIONS" || !isForUs(request)) return done();
    const wantedHeaders = headers["access-control-request-headers"] ?? "";
    reply.code(204).headers(PREFLIGHT_HEADERS).header("access-control-allow-headers", wantedHeaders).send();
  });
});

function pathOf(url: string): string {
  const [path = ""] = url.split("?", 1);
  return path.replace(TRAILING_SLASH, "");
}
