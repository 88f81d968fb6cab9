import type { OutgoingHttpHeaders, ServerResponse } from "node:http";
import type { FastifyReply } from "fastify";
import { ServerError } from "../../errors.ts";
import type { Game } from "../../games/game.ts";
import type { Usage } from "../../games/store.ts";
import { viewOf } from "../../games/view.ts";
import type { Watcher } from "../../games/watch.ts";
import { whenOver } from "./when-over.ts";

export const EVENT_STREAM_TYPE = "text/event-stream";
const KEEP_ALIVE_MS = 10_000;

/** Each state of a game is serialized once, however many watch it. */
const events = new WeakMap<Game, string>();

function gameEvent(game: Game): string {
  const cached = events.get(game);
  if (cached) return cached;
  const event = `event: game\nid: ${game.progress.version}\ndata: ${JSON.stringify(viewOf(game))}\n\n`;
  events.set(game, event);
  return event;
}

/** One watcher's reply. While the watcher lags, only the latest state waits for it. */
class EventStream implements Watcher {
  readonly #response: ServerResponse;
  #remaining: number;
  #waiting: Game | undefined;
  #isOpen = false;
  #isGone = false;

  constructor(response: ServerResponse, limit: number) {
    this.#response = response;
    this.#remaining = limit;
  }

  open(headers: OutgoingHttpHeaders): void {
    // The last header keeps nginx from holding events back.
    this.#response.writeHead(200, { ...headers, "content-type": EVENT_STREAM_TYPE, "x-accel-buffering": "no" });
    this.#response.on("drain", () => this.#flush());
    this.#isOpen = true;
    this.#flush();
    if (this.#isGone) this.gone();
  }

  changed(game: Game): void {
    this.#waiting = game;
    this.#flush();
  }

  gone(): void {
    this.#isGone = true;
    this.end('event: gone\ndata: {"code":"game-not-found"}\n\n');
  }

  keepAlive(): void {
    if (this.#canWrite) this.#response.write(": keep-alive\n\n");
  }

  end(lastEvent = ""): void {
    if (!this.#isOpen) return;
    const waitingEvent = this.#waiting ? gameEvent(this.#waiting) : "";
    this.#response.end(waitingEvent + lastEvent);
    this.#isOpen = false;
  }

  get #canWrite(): boolean {
    return this.#isOpen && !this.#response.writableNeedDrain;
  }

  #flush(): void {
    if (!this.#waiting || !this.#canWrite) return;
    this.#response.write(gameEvent(this.#waiting));
    this.#waiting = undefined;
    this.#remaining--;
    if (this.#remaining === 0) this.end();
  }
}

/** All open streams: their number, their keep-alives and their end. */
export class EventStreams {
  readonly #streams = new Set<EventStream>();
  readonly #maxStreams: number;
  readonly #timer = setInterval(() => {
    for (const stream of this.#streams) stream.keepAlive();
  }, KEEP_ALIVE_MS).unref();
  #isClosed = false;

  constructor(maxStreams: number) {
    this.#maxStreams = maxStreams;
  }

  get usage(): Usage {
    return { held: this.#streams.size, cap: this.#maxStreams };
  }

  async serve(reply: FastifyReply, id: string, limit = Number.POSITIVE_INFINITY): Promise<void> {
    if (this.#streams.size >= this.#maxStreams) {
      throw new ServerError("server-busy", "Too many event streams are open. Try again later, or poll the game.");
    }
    const stream = new EventStream(reply.raw, reply.request.method === "HEAD" ? 1 : limit);
    this.#streams.add(stream);
    whenOver(reply.raw, () => this.#streams.delete(stream));
    const stopWatching = await reply.server.hanoi.games.watch(id, stream);
    whenOver(reply.raw, stopWatching);
    reply.server.hanoi.metrics.countReply(reply);
    stream.open(reply.hijack().getHeaders() as OutgoingHttpHeaders);
    if (this.#isClosed) stream.end();
  }

  close(): void {
    this.#isClosed = true;
    clearInterval(this.#timer);
    for (const stream of this.#streams) stream.end();
  }
}
