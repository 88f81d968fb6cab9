import { resolve } from "node:path";
import fastifyCors from "@fastify/cors";
import fastifyRateLimit from "@fastify/rate-limit";
import fastifyStatic from "@fastify/static";
import fastifySwagger from "@fastify/swagger";
import fastifySwaggerUi from "@fastify/swagger-ui";
import Fastify from "fastify";
import { onTestFinished } from "vitest";
import { hanoi } from "../../src/index.ts";
import { clientOf } from "./app.ts";

export const ECHO = {
  body: { type: "object", required: ["text"], properties: { text: { type: "string" } } },
  response: { 200: { type: "object", properties: { length: { type: "integer" } } } },
};

/** Someone else's application, which uses the same plugins as we do. `mount` adds ours to it. */
export async function startHost(mount = (app) => app.register(hanoi, { prefix: "/hanoi" }), options = {}) {
  const log = [];
  const app = Fastify({ logger: { level: "trace", stream: { write: (line) => log.push(line) } }, ...options });
  onTestFinished(() => app.close());
  app.decorate("store", "the host's store");
  app.decorateRequest("format", "the host's format");
  app.setErrorHandler((error, _request, reply) => {
    reply.code(error.statusCode ?? Math.max(400, reply.statusCode)).send({ hostError: error.message });
  });
  await app.register(fastifyCors, { origin: "https://host.example" });
  await app.register(fastifyRateLimit, { max: 1000 });
  await app.register(fastifySwagger, { openapi: { info: { title: "The host", version: "1" } } });
  await app.register(fastifySwaggerUi, { routePrefix: "/documentation" });
  await app.register(fastifyStatic, { root: resolve("docs") });
  await mount(app);
  app.post("/echo", { schema: ECHO }, async ({ body }) => ({ length: body.text.length, secret: "dropped" }));
  return { ...clientOf(await app.listen({ port: 0, host: "127.0.0.1" })), app, log: () => log.join("") };
}
