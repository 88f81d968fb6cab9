import fastifyRateLimit from "@fastify/rate-limit";
import type { FastifyInstance, FastifyRequest, onRequestAsyncHookHandler } from "fastify";
import { ServerError } from "../../errors.ts";
import { counted } from "../../render/status.ts";

const MINUTE_MS = 60_000;

/** Resolves to a hook that keeps one count for each client, shared by the routes that take the hook. */
export async function rateLimiter(app: FastifyInstance, max: number): Promise<onRequestAsyncHookHandler> {
  if (max === 0) return async () => {};
  await app.register(fastifyRateLimit, { global: false });
  // The library's own hook would switch off a rate limit that the host has set.
  const count = app.createRateLimit({ max, timeWindow: MINUTE_MS });
  return async (request, reply) => {
    dropForwardedPorts(request);
    const tally = await count(request);
    if (tally.isAllowed || !tally.isExceeded) return;
    reply.header("retry-after", tally.ttlInSeconds);
    const wait = counted(tally.ttlInSeconds, "second");
    throw new ServerError("rate-limited", `The limit is ${max} such requests a minute. Try again in ${wait}.`);
  };
}

/** It matches "192.0.2.1:4711", "[2001:db8::1]:4711" and "[2001:db8::1]". One of its groups is the address. */
const ADDRESS_WITH_PORT = /^([\d.]+):\d+$|^\[([^\]]+)\](?::\d+)?$/;

/** Some proxies put a port after each address. A client has a new port for each connection, and so would have a new count. */
function dropForwardedPorts({ headers }: FastifyRequest): void {
  const forwardedFor = headers["x-forwarded-for"];
  if (typeof forwardedFor !== "string") return;
  const addresses = forwardedFor.split(",").map((hop) => hop.trim().replace(ADDRESS_WITH_PORT, "$1$2"));
  headers["x-forwarded-for"] = addresses.join(", ");
}
