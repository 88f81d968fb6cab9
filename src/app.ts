import type { FastifyInstance } from "fastify";
import { type AppOptions, readConfig, withoutHostSettings } from "./config.ts";
import { cors } from "./http/server/cors.ts";
import { notFound } from "./http/server/not-found.ts";
import { requestLog } from "./http/server/request-log.ts";
import { createServer } from "./http/server/server.ts";
import { hanoi } from "./plugin.ts";

/** A server of our own with the plugin in it, not yet listening. It reads no environment variables. */
export async function buildApp(options: AppOptions = {}): Promise<FastifyInstance> {
  const config = readConfig(options);
  const { basePath, corsOrigins: origins } = config;
  const app = await createServer(config);

  // These share the plugin's context, so that they leave alone the routes which our caller adds.
  const api = async (context: FastifyInstance): Promise<void> => {
    await context.register(cors, { origins });
    await context.register(requestLog);
    await hanoi(context, withoutHostSettings(options));
    await context.register(notFound, { basePath, origins });
  };
  await app.register(api, { prefix: basePath });
  // A path outside the base path gets the same error as an unknown one inside it.
  if (basePath !== "") await app.register(notFound, { basePath, origins });
  return app;
}
