import type { FastifyPluginAsync, FastifyTypeProvider, onRequestAsyncHookHandler, RawServerDefault } from "fastify";
import type { z } from "zod";
import type { ExamService } from "../exams/service.ts";
import type { GameService } from "../games/service.ts";
import type { GameStore } from "../games/store.ts";
import type { Metrics } from "./plugins/metrics.ts";
import type { EventStreams } from "./streaming/event-streams.ts";
import type { Semaphore } from "./streaming/semaphore.ts";
import type { BodyReader } from "./workers/body-reader.ts";
import type { Uploads } from "./workers/uploads.ts";

/** Gives handlers the types of their request and their reply from zod schemas. */
interface ZodTypes extends FastifyTypeProvider {
  validator: this["schema"] extends z.ZodType ? z.output<this["schema"]> : unknown;
  serializer: this["schema"] extends z.ZodType ? z.input<this["schema"]> : unknown;
}

/** A plugin that adds routes. */
export type Routes = FastifyPluginAsync<Record<never, never>, RawServerDefault, ZodTypes>;

/** What the routes work with. */
export interface Services {
  /** The path that everything is served under, or "". */
  readonly basePath: string;
  readonly store: GameStore;
  readonly games: GameService;
  readonly exams: ExamService;
  readonly eventStreams: EventStreams;
  readonly bodyReader: BodyReader;
  readonly uploads: Uploads;
  /** The permits for large replies. */
  readonly downloads: Semaphore;
  readonly metrics: Metrics;
  /** The hook of a rate-limited route. */
  readonly limitRate: onRequestAsyncHookHandler;
}

declare module "fastify" {
  interface FastifyInstance {
    /** They share one name, since a name such as `store` would hide the host's own from its hooks. */
    hanoi: Services;
  }
}
