import { judgeState } from "../games/versions.ts";
import { type Api, ApiError, type Game } from "./api.ts";
import { type Change, traceChange } from "./changes.ts";

/**
 * - `live`: changes made elsewhere show at once.
 * - `not-live`: the server answers, but there is no stream of events.
 * - `waiting`: a request is taking long.
 * - `lost`: the server does not answer.
 * - `gone`: the server has no such game.
 */
export type Link = "live" | "not-live" | "waiting" | "lost" | "gone";

export interface GameListener {
  changed(isOwn: boolean): void;
  /** Tells what became of a change that got no answer. */
  traced(fate: string, isMade: boolean): void;
  linked(): void;
}

/** A change whose request got no reply. */
interface UnansweredChange {
  readonly change: Change;
  /** The game as the player saw it when they made the change. */
  readonly seen: Game;
  /** The version of the game at which we last looked for the change. */
  tracedVersion?: number;
}

/** Where a state of the game comes from. An event has neither field. */
interface Origin {
  /** For a reply: the state that we had when we sent the request. */
  readonly knownWhenAsked?: Game;
  /** Whether the state is the result of this player's own change. */
  readonly isOwn?: boolean;
}

const PATIENCE_MS = 800;
export const RETRY_MS = 1000;

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Keeps a copy of one game true to the server, and knows how well the server can be reached. */
export class LiveGame {
  game: Game;
  link: Link = "not-live";
  isWatched = false;
  readonly #api: Api;
  #listener: GameListener | undefined;
  #stream = new AbortController();
  /** While a change is in flight, we cannot tell whether an event is our own. So the latest event waits here for the reply. */
  #heldBack: { game?: Game } | undefined;
  #unanswered: UnansweredChange | undefined;

  constructor(api: Api, game: Game, listener: GameListener) {
    this.#api = api;
    this.game = game;
    this.#listener = listener;
  }

  /** Whether the fate of a change is still unknown. */
  get isUnsure(): boolean {
    return this.#unanswered !== undefined && this.#unanswered.tracedVersion === undefined;
  }

  /** Starts or stops following changes made elsewhere. */
  watch(isWatched: boolean): void {
    this.isWatched = isWatched;
    if (this.link === "live") this.#setLink("not-live");
    void this.#follow();
  }

  /** Makes any request, and learns from it how the link is. */
  async ask<Reply>(request: () => Promise<Reply>): Promise<Reply> {
    const patience = setTimeout(() => {
      // A browser has only six connections to a server, so the stream may be what holds the request up.
      this.#stream.abort();
      this.#setLink("waiting");
    }, PATIENCE_MS);
    try {
      return await request();
    } catch (error) {
      if (this.#noteFailure(error)) void this.#follow(RETRY_MS);
      throw error;
    } finally {
      clearTimeout(patience);
      if (this.link === "waiting") {
        this.#setLink("not-live");
        void this.#follow();
      }
    }
  }

  /** Makes a change, but only to the version that the player sees. */
  async change(change: Change): Promise<void> {
    const seen = this.game;
    const heldBack: { game?: Game } = {};
    this.#heldBack = heldBack;
    try {
      const changed = await this.ask(() => change.send(this.#api, seen));
      this.#unanswered = undefined;
      this.#learn(changed, { isOwn: true });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === "unreachable") {
        this.#unanswered = { change, seen };
        throw new ApiError("unanswered", error.message);
      }
      // An exam's refusal is the player's own change.
      if (error.game) this.#learn(error.game, { knownWhenAsked: seen, isOwn: error.code !== "version-conflict" });
      throw error;
    } finally {
      this.#heldBack = undefined;
      if (heldBack.game && heldBack.game.version > this.game.version) this.#learn(heldBack.game);
    }
  }

  close(): void {
    this.#listener = undefined;
    this.watch(false);
  }

  async #follow(delay = 0): Promise<void> {
    this.#stream.abort();
    this.#stream = new AbortController();
    const { signal } = this.#stream;
    const onEvent = (game: Game): void => {
      this.#setLink("live");
      if (this.#heldBack) this.#heldBack.game = game;
      else this.#learn(game);
    };
    if (delay > 0) await pause(delay);
    while (this.isWatched && !signal.aborted) {
      // However the stream ends, a plain read tells why.
      await this.#api.watch(this.game.id, onEvent, signal).catch(() => {});
      if (signal.aborted) return;
      if (this.link === "live") this.#setLink("not-live");
      const hasAnswered = await this.#reread();
      if (hasAnswered && !signal.aborted) this.#setLink("not-live");
      // A game that is gone comes back if its server is started with the right store.
      await pause(this.link === "gone" ? 3 * RETRY_MS : RETRY_MS);
    }
  }

  async #reread(): Promise<boolean> {
    const before = this.game;
    try {
      this.#learn(await this.#api.read(before.id), { knownWhenAsked: before });
      return true;
    } catch (error) {
      this.#noteFailure(error);
      return false;
    }
  }

  #learn(game: Game, { knownWhenAsked, isOwn = false }: Origin = {}): void {
    const state = judgeState(this.game, game, knownWhenAsked === this.game);
    if (state === "news") {
      this.game = game;
      this.#listener?.changed(isOwn);
    } else if (state === "late-or-lost" && !knownWhenAsked) {
      void this.#reread();
    }
    void this.#trace().catch(() => this.#follow(RETRY_MS));
  }

  /**
   * Tells the player what became of the change that got no answer. If the game has not changed, the request may still be
   * on its way. So we look again at the game's next change, and speak again if that turns out to be the player's own.
   */
  async #trace(): Promise<void> {
    const { game } = this;
    const unanswered = this.#unanswered;
    if (!unanswered || unanswered.tracedVersion === game.version) return;
    const { change, seen } = unanswered;
    const isFirstTrace = unanswered.tracedVersion === undefined;
    const { isMade, fate } = await traceChange(change, seen, game, this.#api);
    if (unanswered !== this.#unanswered) return;
    unanswered.tracedVersion = game.version;
    if (game.version !== seen.version) this.#unanswered = undefined;
    if (isMade || isFirstTrace) this.#listener?.traced(fate, isMade);
  }

  /** Returns whether the failure says anything about the link. */
  #noteFailure(error: unknown): boolean {
    const { code } = error as ApiError;
    const isGone = meansGameIsGone(code);
    if (code !== "unreachable" && !isGone) return false;
    this.#setLink(isGone ? "gone" : "lost");
    return true;
  }

  #setLink(link: Link): void {
    if (link === this.link) return;
    this.link = link;
    this.#listener?.linked();
  }
}

/** A sitting is deleted with its exam, so the loss of the exam counts too. */
export function meansGameIsGone(code: ApiError["code"]): boolean {
  return code === "game-not-found" || code === "exam-not-found";
}
