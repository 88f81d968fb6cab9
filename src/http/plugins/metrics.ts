import type { FastifyInstance, FastifyReply } from "fastify";
import fp from "fastify-plugin";
import { Counter, collectDefaultMetrics, Gauge, Registry } from "prom-client";

declare module "fastify" {
  interface FastifyInstance {
    metrics: Registry;
    /** For a reply that bypasses the hooks. */
    countReply(reply: FastifyReply): void;
  }
}

/** Node's own figures belong to the process, and their monitors cannot be stopped, so all servers share them. */
let nodeMetrics: Registry | undefined;

/** Keeps the figures that `/metrics` serves. */
export const metrics = fp(async (app) => {
  const registry = new Registry();
  countRequests(app, registry);

  const gauge = (name: string, help: string, read: () => number | undefined): void => {
    new Gauge({
      name: `hanoi_${name}`,
      help,
      registers: [registry],
      collect(): void {
        const value = read();
        if (value === undefined) this.remove();
        else this.set(value);
      },
    });
  };
  gauge("streams", "Open event streams.", () => app.eventStreams.usage.held);
  gauge("streams_max", "The cap on open event streams.", () => app.eventStreams.usage.cap);
  for (const what of ["games", "moves"] as const) {
    gauge(what, `The ${what} held in memory.`, () => app.store.usage?.[what].held);
    gauge(`${what}_max`, `The cap on ${what} in memory.`, () => app.store.usage?.[what].cap);
  }

  if (!nodeMetrics) {
    nodeMetrics = new Registry();
    collectDefaultMetrics({ register: nodeMetrics });
  }
  app.decorate("metrics", Registry.merge([registry, nodeMetrics]));
});

/** Counting in prom-client itself would slow each move by about 8%. So we keep a plain tally, and hand it over at a scrape. */
function countRequests(app: FastifyInstance, registry: Registry): void {
  const tally = new Map<string, Map<number, number>>();
  app.decorate("countReply", ({ request, statusCode }: FastifyReply) => {
    const route = request.routeOptions.url ?? "unknown";
    if (!tally.has(route)) tally.set(route, new Map());
    const byStatus = tally.get(route) as Map<number, number>;
    byStatus.set(statusCode, (byStatus.get(statusCode) ?? 0) + 1);
  });
  app.addHook("onSend", (_request, reply, _payload, done) => {
    app.countReply(reply);
    done();
  });
  new Counter({
    name: "hanoi_requests_total",
    help: "Requests answered, by the route's pattern and the status.",
    labelNames: ["route", "status"],
    registers: [registry],
    collect(): void {
      for (const [route, byStatus] of tally) for (const [status, count] of byStatus) this.inc({ route, status }, count);
      tally.clear();
    },
  });
}
