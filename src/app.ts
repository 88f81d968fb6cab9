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
import { type AppOptions, type Config, readConfig } from "./config.ts";
import { ExamService } from "./games/exam-service.ts";
import { GameService } from "./games/service.ts";
import type { GameStore } from "./games/store.ts";
import { openapi } from "./http/plugins/openapi.ts";
import { BodyReader } from "./http/reading/body-reader.ts";
import { createServer } from "./http/server.ts";
import { EventStreams } from "./http/streaming/event-streams.ts";
import { Semaphore } from "./http/streaming/semaphore.ts";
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

/** The server, not yet listening. It reads no environment variables. */
export async function buildApp(options: AppOptions = {}): Promise<FastifyInstance> {
  const config = readConfig(options);
  const app = await createServer(config);
  const store = await openStore(config, app);
  app.decorate("store", store);
  app.decorate("games", new GameService(store, config));
  app.decorate("exams", new ExamService(store.exams, app.games, config));
  app.decorate("bodyReader", new BodyReader((message) => app.log.warn(message)));
  app.decorate("eventStreams", new EventStreams(config.maxStreams));
  app.decorate("uploads", new Semaphore(config.maxBulk));
  app.decorate("downloads", new Semaphore(config.maxBulk));
  // Streams end first, then the requests in flight finish, and the store closes last.
  app.addHook("preClose", async () => app.eventStreams.close());
  app.addHook("onClose", () => store.close());
  app.addHook("onClose", () => app.bodyReader.close());

  await app.register(openapi);
  for (const routes of ROUTES) await app.register(routes, { prefix: config.basePath });
  return app;
}

/** Redis's client and LevelDB are loaded only if they are needed, so that a server without them starts sooner. */
async function openStore(config: Config, { log }: FastifyInstance): Promise<GameStore> {
  if (config.redisUrl) {
    const { RedisStore } = await import("./stores/redis/store.ts");
    return RedisStore.open({ url: config.redisUrl, cluster: config.redisCluster }, log);
  }
  if (config.dataDir === undefined) return new MemoryStore(config);
  const { DiskPersistence } = await import("./stores/disk/disk-persistence.ts");
  return new MemoryStore(config, await DiskPersistence.open(config.dataDir, log));
}
