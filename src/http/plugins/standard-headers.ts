import fastifyCors from "@fastify/cors";
import type { FastifyPluginAsync } from "fastify";
import fp from "fastify-plugin";
import { METHODS } from "./unknown-routes.ts";

/** A reply is never run as another type than it says, and never cached: it may hold a game's id. */
const STANDARD_HEADERS: Record<string, string> = {
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
  vary: "Accept, Origin",
};

/** Only browsers need the CORS headers, and they name their origin. */
export function headersFor(origins: readonly string[], origin: string | undefined): Record<string, string> {
  if (origin === undefined) return STANDARD_HEADERS;
  const allowed = origins.find((each) => each === "*" || each === origin);
  if (!allowed) return STANDARD_HEADERS;
  const exposed = "Location, Link, Retry-After";
  return { "access-control-allow-origin": allowed, "access-control-expose-headers": exposed, ...STANDARD_HEADERS };
}

export const standardHeaders = fp<{ origins: string[] }>(async (app, { origins }) => {
  app.addHook("onRequest", (request, reply, done) => {
    reply.headers(headersFor(origins, request.headers.origin));
    done();
  });
});

/** Answers preflight requests. The library's hook stays within this plugin, since it would slow each move by about 5%. */
export const preflights: FastifyPluginAsync<{ origins: string[] }> = async (app, { origins: origin }) => {
  await app.register(fastifyCors, { origin, methods: METHODS.join(", "), maxAge: 86_400, strictPreflight: false });
};
