import { ITEMS_PER_SLICE, inGroups, runInTurns, type Sliced } from "../../common/slices.ts";
import type { Config } from "../../config.ts";
import { ServerError } from "../../errors.ts";
import type { Store } from "../../exams/store.ts";
import type { Game } from "../../games/game.ts";
import { ENTRY_BYTES } from "../../games/history.ts";
import type { Change, Changed, HistorySlice, StoreListener } from "../../games/store.ts";
import { emptyContents, type HeldGame } from "./contents.ts";
import { MemoryExams, NO_ROOM_FOR_SITTING } from "./exams.ts";
import { MoveRoom } from "./move-room.ts";
import { type HistoryUpdate, PagedHistory } from "./paged-history.ts";
import type { Persistence } from "./persistence.ts";

type MemorySettings = Pick<Config, "maxGames" | "maxMoves">;

const SWEEP_EVERY_MS = 1000;
/** Exams last for months, so their sittings must leave room for other games. */
const SHARE_OF_SITTINGS = 1 / 2;
const NO_ROOM_FOR_GAME = "The server has reached its limit of games. Delete a game, or try again later.";

/** Holds the live games. With a `Persistence`, a change shows only once it has been saved. */
export class MemoryStore implements Store {
  readonly kind = "memory";
  readonly exams: MemoryExams;
  readonly #settings: MemorySettings;
  readonly #games: Map<string, HeldGame>;
  readonly #moves: MoveRoom;
  readonly #persistence: Persistence | undefined;
  readonly #listeners = new Map<string, Set<StoreListener>>();
  readonly #timer = setInterval(() => this.#sweepGamesAndExams(), SWEEP_EVERY_MS).unref();
  /** This count includes the games that are still being written. */
  #gameCount = 0;
  /** No game expires before this time. */
  #nextExpiry = 0;
  #sweeping: Promise<void> | undefined;

  constructor(settings: MemorySettings, persistence?: Persistence) {
    this.#settings = settings;
    this.#persistence = persistence;
    const contents = persistence?.contents ?? emptyContents();
    this.#games = contents.games;
    this.#gameCount = this.#games.size;
    this.#moves = new MoveRoom(settings.maxMoves);
    for (const { game } of this.#games.values()) this.#moves.add(game.terms, game.progress.moveCount);

    const maxSittings = Math.floor(settings.maxGames * SHARE_OF_SITTINGS);
    const sittings = { create: this.create.bind(this), forget: this.#forget.bind(this) };
    this.exams = new MemoryExams(contents, maxSittings, sittings, persistence);
  }

  get usage(): Store["usage"] {
    const { maxGames, maxMoves } = this.#settings;
    return { games: { held: this.#gameCount, cap: maxGames }, moves: { held: this.#moves.held, cap: maxMoves } };
  }

  async create(game: Game): Promise<void> {
    if (this.#gameCount >= this.#settings.maxGames) await this.#sweepIfDue();
    if (this.#gameCount >= this.#settings.maxGames) {
      throw new ServerError("server-full", game.terms.sitting ? NO_ROOM_FOR_SITTING : NO_ROOM_FOR_GAME);
    }
    this.#gameCount++;
    try {
      await this.#persistence?.addGame(game);
    } catch (error) {
      this.#gameCount--;
      throw error;
    }
    this.#games.set(game.terms.id, { game, history: new PagedHistory(), isChanging: false });
    this.#nextExpiry = Math.min(this.#nextExpiry, game.progress.expiresAt);
  }

  async read(id: string): Promise<Game | undefined> {
    return this.#find(id)?.game;
  }

  async update<Result extends Changed>(id: string, change: Change<Result>): Promise<Result | undefined> {
    const held = this.#find(id);
    if (!held) return undefined;
    const before = held.game;
    let reservedMoves = 0;
    held.isChanging = true;
    try {
      const changed = await change(before);
      const { game: after, entries } = changed;
      const addedMoves = entries.length / ENTRY_BYTES;
      const keptMoves = after.progress.moveCount - addedMoves;
      // The room is reserved during the write, so that changes to other games cannot take it meanwhile.
      this.#moves.reserve(after.terms, addedMoves, after.progress.moveCount);
      reservedMoves = addedMoves;
      const update = held.history.planUpdate(keptMoves, entries);
      if (this.#persistence) await this.#persistence.changeGame(before, after, update);
      const hasLostItsExam = !this.#games.has(id);
      if (hasLostItsExam) return undefined;
      this.#commit(held, after, update);
      return changed;
    } finally {
      // The reservation always ends here. If the change was made, `#commit` has counted its moves for good.
      this.#moves.add(before.terms, -reservedMoves);
      held.isChanging = false;
    }
  }

  async history(id: string, start: number, end: number): Promise<HistorySlice | undefined> {
    const held = this.#find(id);
    if (!held) return undefined;
    const { game, history } = held;
    return { game, entries: history.slice(start, Math.min(end, game.progress.moveCount)) };
  }

  async delete(game: Game): Promise<void> {
    await this.#persistence?.removeGame(game);
    this.#forget(game.terms.id);
  }

  async listen(id: string, listener: StoreListener): Promise<() => void> {
    const listeners = this.#listeners.get(id) ?? new Set();
    listeners.add(listener);
    this.#listeners.set(id, listeners);
    return () => {
      const wasListening = listeners.delete(listener);
      if (wasListening && listeners.size === 0) this.#listeners.delete(id);
    };
  }

  async check(): Promise<void> {
    this.#persistence?.check();
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#persistence?.close();
  }

  #find(id: string): HeldGame | undefined {
    const held = this.#games.get(id);
    return held && held.game.progress.expiresAt > Date.now() ? held : undefined;
  }

  #commit(held: HeldGame, after: Game, update: HistoryUpdate): void {
    const { moveCount, expiresAt } = after.progress;
    this.#moves.add(after.terms, moveCount - held.game.progress.moveCount);
    this.#nextExpiry = Math.min(this.#nextExpiry, expiresAt);
    held.history.apply(update);
    held.game = after;
    for (const listener of this.#listeners.get(after.terms.id) ?? []) listener.changed(after);
  }

  #forget(id: string): void {
    const game = this.#games.get(id)?.game;
    if (!game) return;
    this.#games.delete(id);
    this.#gameCount--;
    this.#moves.add(game.terms, -game.progress.moveCount);
    for (const listener of this.#listeners.get(id) ?? []) listener.stale();
  }

  /** A sweep that fails, as on a full disk, is simply tried again at the next tick. */
  #sweepGamesAndExams(): void {
    void Promise.allSettled([this.#sweepIfDue(), this.exams.sweep()]);
  }

  async #sweepIfDue(): Promise<void> {
    if (Date.now() >= this.#nextExpiry) this.#sweeping ??= this.#sweep();
    try {
      await this.#sweeping;
    } finally {
      this.#sweeping = undefined;
    }
  }

  async #sweep(): Promise<void> {
    // While the disk is full nothing can be removed, so the sweep stays due.
    this.#persistence?.check();
    const expired = await runInTurns(this.#findExpired());
    await inGroups(expired, (game) => this.delete(game)).catch((error) => {
      this.#nextExpiry = 0;
      throw error;
    });
  }

  /** It also notes when the next game expires. */
  *#findExpired(): Sliced<Game[]> {
    const now = Date.now();
    const expired: Game[] = [];
    let seen = 0;
    this.#nextExpiry = Number.POSITIVE_INFINITY;
    for (const { game, isChanging } of this.#games.values()) {
      const { expiresAt } = game.progress;
      // A change that is under way may yet put the expiry off.
      const hasExpired = expiresAt <= now && !isChanging;
      if (hasExpired) expired.push(game);
      else this.#nextExpiry = Math.min(this.#nextExpiry, expiresAt);
      seen++;
      if (seen % ITEMS_PER_SLICE === 0) yield;
    }
    return expired;
  }
}
