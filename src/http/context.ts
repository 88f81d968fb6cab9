import type { onRequestAsyncHookHandler } from "fastify";
import type { GameService } from "../games/service.ts";
import type { GameStore } from "../games/store.ts";
import type { EventStreams } from "./event-streams.ts";
import type { Gate } from "./gate.ts";

/** What the routes work with. */
export interface Context {
  readonly games: GameService;
  readonly store: GameStore;
  readonly uploads: Gate;
  readonly downloads: Gate;
  readonly streams: EventStreams;
  /** The hooks of a rate-limited route; none if the limit is off. */
  readonly rateLimit: onRequestAsyncHookHandler[];
}
