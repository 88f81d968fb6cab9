import { z } from "zod";
import { components } from "../src/common/schemas.ts";
import { NoFields } from "../src/http/schemas/common.ts";
import { jsonResponse, problems, text } from "../src/http/schemas/responses.ts";
import type { Routes } from "../src/http/types.ts";
import { VERSION } from "../src/package-info.ts";

const Health = z
  .strictObject({ status: z.literal("ok"), store: z.enum(["memory", "redis"]), version: z.string() })
  .register(components, { id: "Health" });

const getHealth = {
  operationId: "getHealth",
  summary: "Check the server",
  tags: ["Server"],
  querystring: NoFields,
  response: {
    200: jsonResponse("Games can be read and saved.", Health, {
      status: "ok",
      store: "memory",
      version: VERSION,
    }),
    ...problems("invalid-request", "store-unavailable"),
  },
};

const getMetrics = {
  operationId: "getMetrics",
  summary: "Get figures for Prometheus",
  tags: ["Server"],
  querystring: NoFields,
  response: {
    200: {
      description: "The figures.",
      content: { "text/plain": text("hanoi_games 12\nhanoi_games_max 100000\n") },
    } as object,
    ...problems("invalid-request"),
  },
};

export const healthRoutes: Routes = async (app) => {
  const { metrics, store } = app.hanoi;

  app.get("/health", { schema: getHealth }, async () => {
    await store.check();
    return { status: "ok" as const, store: store.kind, version: VERSION };
  });

  app.get("/metrics", { schema: getMetrics }, async (_request, reply) => {
    reply.type(metrics.registry.contentType);
    return metrics.registry.metrics();
  });
};
