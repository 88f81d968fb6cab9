import { maxHeaderSize } from "node:http";
import Fastify, { type FastifyInstance } from "fastify";
import { pino } from "pino";
import type { Config } from "../../config.ts";
import { ServerError } from "../../errors.ts";
import { capWarner } from "../cap-warnings.ts";
import { sendProblem } from "../plugins/errors.ts";
import { answerClientError } from "./client-errors.ts";
import { connections } from "./connections.ts";
import { headersFor } from "./cors.ts";
import { keepNextTickFast } from "./next-tick.ts";
import { pipelining } from "./pipelining.ts";

/** A request that is not HTTP has no headers to name its origin. Only the setting "*" allows this origin. */
const UNKNOWN_ORIGIN = "";

/** A Fastify instance with our limits on sockets, and no routes yet. */
export async function createServer(settings: Config): Promise<FastifyInstance> {
  keepNextTickFast();
  const origins = settings.corsOrigins;
  const requestTimeout = settings.requestTimeoutSeconds * 1000;

  const app = Fastify({
    trustProxy: settings.trustProxy ?? false,
    requestTimeout,
    http: { requestTimeout, connectionsCheckingInterval: 1000 },
    // A large store takes longer to open than the 10 s that Fastify gives a plugin.
    pluginTimeout: 0,
    return503OnClosing: false,
    routerOptions: { maxParamLength: maxHeaderSize, ignoreTrailingSlash: true },
    // A bad URL, and what is not HTTP, are refused before any hook has run.
    frameworkErrors: (_error, request, reply) => {
      reply.headers(headersFor(origins, request.headers.origin));
      sendProblem(new ServerError("invalid-request", "url: it has a % that starts no valid escape."), reply);
    },
    clientErrorHandler: (error, socket) => answerClientError(error, socket, headersFor(origins, UNKNOWN_ORIGIN)),
  });
  // Fastify is not given the logger: its lines would hold URLs, and so games' ids, and it would time every request.
  app.log = pino({ level: settings.logLevel });

  const warnOfCap = capWarner(app.log);
  app.server.maxConnections = settings.maxConnections;
  app.server.on("drop", () => warnOfCap("connections", "Connections past HANOI_MAX_CONNECTIONS are dropped."));
  await app.register(connections);
  await app.register(pipelining);
  return app;
}
