import type { FastifyInstance } from "fastify";
import { eventRoutes } from "../routes/events.ts";
import { examGameRoutes } from "../routes/exam-games.ts";
import { examRoutes } from "../routes/exams.ts";
import { gameRoutes } from "../routes/games.ts";
import { healthRoutes } from "../routes/health.ts";
import { hintRoutes } from "../routes/hint.ts";
import { historyRoutes } from "../routes/history.ts";
import { homeRoutes } from "../routes/home.ts";
import { moveRoutes } from "../routes/moves.ts";
import { puzzleRoutes } from "../routes/puzzles.ts";
import { solutionRoutes } from "../routes/solution.ts";
import { undoRoutes } from "../routes/undo.ts";
import { verifyRoutes } from "../routes/verify.ts";
import { type Config, type PluginOptions, readPluginConfig, readPrefix } from "./config.ts";
import { ExamService } from "./exams/service.ts";
import type { Store } from "./exams/store.ts";
import { GameService } from "./games/service.ts";
import { batching } from "./http/plugins/batching.ts";
import { bodies } from "./http/plugins/bodies.ts";
import { errors } from "./http/plugins/errors.ts";
import { headers } from "./http/plugins/headers.ts";
import { Metrics } from "./http/plugins/metrics.ts";
import { openapi } from "./http/plugins/openapi.ts";
import { rateLimiter } from "./http/plugins/rate-limit.ts";
import { unknownPaths } from "./http/plugins/unknown-paths.ts";
import { zodSchemas } from "./http/plugins/zod-schemas.ts";
import { largeReplies } from "./http/streaming/downloads.ts";
import { EventStreams } from "./http/streaming/event-streams.ts";
import { Semaphore } from "./http/streaming/semaphore.ts";
import type { Services } from "./http/types.ts";
import { BodyReader } from "./http/workers/body-reader.ts";
import { Uploads } from "./http/workers/uploads.ts";
import { MemoryStore } from "./stores/memory/store.ts";

/** In the order in which the OpenAPI document lists them. */
const ROUTES = [
  gameRoutes,
  moveRoutes,
  historyRoutes,
  undoRoutes,
  eventRoutes,
  hintRoutes,
  solutionRoutes,
  verifyRoutes,
  puzzleRoutes,
  examRoutes,
  examGameRoutes,
  healthRoutes,
  homeRoutes,
];

/** The API and its pages, as a Fastify plugin. All that it sets stays within its own context. */
export async function hanoi(app: FastifyInstance, { prefix = "", ...settings }: PluginOptions): Promise<void> {
  app.decorate("hanoi", await startServices(app, readPluginConfig(settings)));
  app.decorateRequest("hanoiFormat", "json");

  // Fastify's lines about a request hold its URL, and so a game's secret id. Our own lines go to `app.log`.
  app.addHook("onRoute", (route) => {
    route.logLevel = "silent";
  });
  await app.register(errors);
  await app.register(bodies);
  await app.register(zodSchemas);
  await app.register(largeReplies);
  // A request meets these in order. It waits for its turn, and gets the headers that a refusal needs too.
  await app.register(batching);
  await app.register(headers);
  await app.register(unknownPaths, { hasOwnPrefix: readPrefix(prefix) !== "" });

  await app.register(openapi);
  for (const routes of ROUTES) await app.register(routes);
}

async function startServices(app: FastifyInstance, config: Config): Promise<Services> {
  const basePath = readPrefix(app.prefix);
  const opening = openStore(config, app);
  // The hook is added before the wait, so that a host which gives up on a slow start still closes the store.
  app.addHook("onClose", () => opening.then((store) => store.close(), ignoreFailedStart));
  const store = await opening;

  const eventStreams = new EventStreams(config.maxStreams);
  const bodyReader = new BodyReader(app.log);
  // Streams end first, then the requests in flight finish, and the threads and the store close last.
  app.addHook("preClose", async () => eventStreams.close());
  app.addHook("onClose", () => bodyReader.close());

  const games = new GameService(store, config);
  return {
    basePath,
    store,
    games,
    exams: new ExamService(store.exams, games, config),
    eventStreams,
    bodyReader,
    uploads: new Uploads(config.maxBulk),
    downloads: new Semaphore(config.maxBulk),
    metrics: new Metrics(app),
    limitRate: await rateLimiter(app, config.rateLimit),
  };
}

/** The host has been told of that failure already, and there is no store to close. */
function ignoreFailedStart(): void {}

/** Redis's client and SQLite are loaded only if they are needed, so that a server without them starts sooner. */
async function openStore(config: Config, { log }: FastifyInstance): Promise<Store> {
  if (config.redisUrl) {
    const { RedisStore } = await import("./stores/redis/store.ts");
    return RedisStore.open({ url: config.redisUrl, cluster: config.redisCluster }, log);
  }
  if (config.dataDir === undefined) return new MemoryStore(config);
  const { SqlitePersistence } = await import("./stores/sqlite/persistence.ts");
  return new MemoryStore(config, await SqlitePersistence.open(config.dataDir, log));
}
