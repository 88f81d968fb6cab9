import type { FastifyInstance, FastifyReply } from "fastify";
import { Counter, collectDefaultMetrics, Gauge, Registry } from "prom-client";

/** Node's own figures belong to the process, and their monitors cannot be stopped, so all servers share them. */
let nodeMetrics: Registry | undefined;

/** Keeps the figures that `/metrics` serves. */
export class Metrics {
  readonly registry: Registry;
  /** Counting in prom-client itself would slow each move by about 8%. So we keep a plain tally, and hand it over at a scrape. */
  readonly #tally = new Map<string, Map<number, number>>();

  /** It counts the replies of this context. */
  constructor(app: FastifyInstance) {
    if (!nodeMetrics) {
      nodeMetrics = new Registry();
      collectDefaultMetrics({ register: nodeMetrics });
    }
    this.registry = Registry.merge([nodeMetrics]);
    this.#addCounter();
    this.#addGauge("streams", "Open event streams.", () => app.hanoi.eventStreams.usage.held);
    this.#addGauge("streams_max", "The cap on open event streams.", () => app.hanoi.eventStreams.usage.cap);
    for (const what of ["games", "moves"] as const) {
      this.#addGauge(what, `The ${what} held in memory.`, () => app.hanoi.store.usage?.[what].held);
      this.#addGauge(`${what}_max`, `The cap on ${what} in memory.`, () => app.hanoi.store.usage?.[what].cap);
    }
    app.addHook("onSend", (_request, reply, _payload, done) => {
      this.countReply(reply);
      done();
    });
  }

  /** Call this only for a reply that bypasses the hooks. */
  countReply({ request, statusCode }: FastifyReply): void {
    const route = request.routeOptions.url ?? "unknown";
    if (!this.#tally.has(route)) this.#tally.set(route, new Map());
    const byStatus = this.#tally.get(route) as Map<number, number>;
    byStatus.set(statusCode, (byStatus.get(statusCode) ?? 0) + 1);
  }

  #addCounter(): void {
    const tally = this.#tally;
    new Counter({
      name: "hanoi_requests_total",
      help: "Requests answered, by the route's pattern and the status.",
      labelNames: ["route", "status"],
      registers: [this.registry],
      collect(): void {
        for (const [route, byStatus] of tally) {
          for (const [status, count] of byStatus) this.inc({ route, status }, count);
        }
        tally.clear();
      },
    });
  }

  #addGauge(name: string, help: string, read: () => number | undefined): void {
    new Gauge({
      name: `hanoi_${name}`,
      help,
      registers: [this.registry],
      collect(): void {
        const value = read();
        if (value === undefined) this.remove();
        else this.set(value);
      },
    });
  }
}
