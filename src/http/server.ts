import { maxHeaderSize } from "node:http";
import Fastify, { type FastifyInstance } from "fastify";
import { pino } from "pino";
import type { Config } from "../config.ts";
import { keepNextTickFast } from "./next-tick.ts";
import { batching } from "./plugins/batching.ts";
import { capWarnings } from "./plugins/cap-warnings.ts";
import { answerClientError, clientErrors } from "./plugins/client-errors.ts";
import { connections } from "./plugins/connections.ts";
import { errors, sendProblem } from "./plugins/errors.ts";
import { fieldBodies, SMALL_BODY_BYTES } from "./plugins/field-bodies.ts";
import { metrics } from "./plugins/metrics.ts";
import { pipelining } from "./plugins/pipelining.ts";
import { preconditions } from "./plugins/preconditions.ts";
import { rateLimit } from "./plugins/rate-limit.ts";
import { requestLog } from "./plugins/request-log.ts";
import { headersFor, preflights, standardHeaders } from "./plugins/standard-headers.ts";
import { unknownRoutes } from "./plugins/unknown-routes.ts";
import { zodSchemas } from "./plugins/zod-schemas.ts";
import { largeReplies } from "./streaming/downloads.ts";

/** A request that is not HTTP has no headers to name its origin. Only the setting "*" allows this origin. */
const UNKNOWN_ORIGIN = "";

/** A Fastify instance with this server's plugins, and no routes yet. */
export async function createServer(settings: Config): Promise<FastifyInstance> {
  keepNextTickFast();
  const origins = settings.corsOrigins;
  const requestTimeout = settings.requestTimeoutSeconds * 1000;

  const app = Fastify({
    trustProxy: settings.trustProxy ?? false,
    requestTimeout,
    bodyLimit: SMALL_BODY_BYTES,
    http: { requestTimeout, connectionsCheckingInterval: 1000 },
    return503OnClosing: false,
    routerOptions: { maxParamLength: maxHeaderSize, ignoreTrailingSlash: true },
    // A bad URL, and what is not HTTP, are refused before any hook has run.
    frameworkErrors: (error, request, reply) =>
      sendProblem(error, request, reply.headers(headersFor(origins, request.headers.origin))),
    clientErrorHandler: (error, socket) => answerClientError(error, socket, headersFor(origins, UNKNOWN_ORIGIN)),
  });
  // Fastify is not given the logger: its lines would hold URLs, and so games' ids, and it would time every request.
  app.log = pino({ level: settings.logLevel });
  app.server.maxConnections = settings.maxConnections;
  app.decorate("basePath", settings.basePath);
  app.decorateRequest("format", "json");

  // These may come in any order, after the plugins whose decorators they declare.
  await app.register(capWarnings);
  await app.register(connections);
  await app.register(errors);
  await app.register(rateLimit, { max: settings.rateLimit });
  await app.register(fieldBodies);
  await app.register(zodSchemas);
  await app.register(clientErrors);
  await app.register(requestLog);
  await app.register(largeReplies);

  // A request meets these in order. It waits for its turn, gets the headers that a refusal needs too, and is checked.
  await app.register(pipelining);
  await app.register(batching);
  await app.register(standardHeaders, { origins });
  await app.register(unknownRoutes);
  await app.register(preconditions);
  await app.register(preflights, { origins });
  await app.register(metrics);
  return app;
}
