import type { Game } from "./game.ts";
import type { GameStore, StoreListener } from "./store.ts";
import { type Judgement, judgeState } from "./versions.ts";

export interface Watcher {
  /** The game now, then after each change. Versions rise, unless the store has lost its last writes. */
  changed(game: Game): void;
  gone(): void;
}

type Source = Pick<GameStore, "read" | "listen">;

/** A store's announcement can be lost without notice, and an expiry has none. So the game is also read this often. */
const POLL_MS = 10_000;
const MIN_POLL_MS = 100;
const RETRY_MS = 1000;

/** Resolves to a function that ends the watching, or to undefined if there is no such game. */
export async function watchGame(source: Source, id: string, watcher: Watcher): Promise<(() => void) | undefined> {
  const feed = new GameFeed(source, id, watcher);
  // We listen before the first read, so that no change can come after the read and before the listening.
  const stopListening = await source.listen(id, feed);
  function stop(): void {
    feed.stop();
    stopListening();
  }
  let exists = false;
  try {
    exists = await feed.read();
  } finally {
    if (!exists) stop();
  }
  return exists ? stop : undefined;
}

/** Passes each state of a game on to a watcher once, whether the store announces it or a read finds it. */
class GameFeed implements StoreListener {
  readonly #source: Source;
  readonly #id: string;
  readonly #watcher: Watcher;
  #lastSent: Game | undefined;
  #nextPoll: NodeJS.Timeout | undefined;
  #isStopped = false;

  constructor(source: Source, id: string, watcher: Watcher) {
    this.#source = source;
    this.#id = id;
    this.#watcher = watcher;
  }

  changed(game: Game): void {
    const state = this.#judge(game, false);
    if (state === "news") this.#send(game);
    if (state === "late-or-lost") void this.#poll();
  }

  stale(): void {
    void this.#poll();
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#nextPoll);
  }

  /** Reads the game, sends it if it is news, and plans the next poll. Resolves to false if the game is gone. */
  async read(): Promise<boolean> {
    const sentBefore = this.#lastSent;
    const game = await this.#source.read(this.#id);
    if (!game) return false;
    const isFreshRead = this.#lastSent === sentBefore;
    if (this.#judge(game, isFreshRead) === "news") this.#send(game);
    this.#pollAfter(game.progress.expiresAt - Date.now());
    return true;
  }

  async #poll(): Promise<void> {
    try {
      const exists = await this.read();
      if (exists || this.#isStopped) return;
      this.stop();
      this.#watcher.gone();
    } catch {
      this.#pollAfter(RETRY_MS);
    }
  }

  #pollAfter(wait: number): void {
    clearTimeout(this.#nextPoll);
    if (this.#isStopped) return;
    const boundedWait = Math.max(MIN_POLL_MS, Math.min(wait, POLL_MS));
    this.#nextPoll = setTimeout(() => void this.#poll(), boundedWait).unref();
  }

  #judge(game: Game, isFreshRead: boolean): Judgement {
    return this.#lastSent ? judgeState(this.#lastSent.progress, game.progress, isFreshRead) : "news";
  }

  #send(game: Game): void {
    if (this.#isStopped) return;
    this.#lastSent = game;
    this.#watcher.changed(game);
  }
}
