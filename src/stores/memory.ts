import { setImmediate } from "node:timers/promises";
import type { Game, GameState } from "../games/game.ts";
import { ENTRY_BYTES, NO_ENTRIES } from "../games/history.ts";
import { type Change, type GameStore, type HistorySlice, Overtaken, type StoreListener } from "../games/store.ts";
import { HanoiError } from "../puzzle/error.ts";

export interface MemoryLimits {
  readonly maxGames: number;
  readonly maxMoves: number;
}

const SWEEP_EVERY_MS = 1000;
const GAMES_PER_SWEEP_SLICE = 4096;

/** Keeps the live games themselves, and changes them in place. */
export class MemoryStore implements GameStore {
  readonly kind = "memory";
  readonly #limits: MemoryLimits;
  readonly #games = new Map<string, Game>();
  readonly #histories = new Map<string, Buffer>();
  readonly #listeners = new Map<string, Set<StoreListener>>();
  readonly #timer = setInterval(() => this.#sweepIfDue(), SWEEP_EVERY_MS).unref();
  #storedMoves = 0;
  /** No game expires before this. */
  #nextExpiry = Number.POSITIVE_INFINITY;
  #sweeping: Promise<void> | undefined;

  constructor(limits: MemoryLimits) {
    this.#limits = limits;
  }

  async create(game: Game): Promise<void> {
    if (this.#games.size >= this.#limits.maxGames) await this.#sweepIfDue();
    if (this.#games.size >= this.#limits.maxGames) {
      throw new HanoiError("server-full", "The server holds as many games as it may. Delete one, or try later.");
    }
    this.#games.set(game.id, game);
    this.#nextExpiry = Math.min(this.#nextExpiry, game.expiresAt);
  }

  async read(id: string): Promise<GameState | undefined> {
    return this.#find(id)?.state();
  }

  async update(id: string, change: Change): Promise<GameState | undefined> {
    const game = this.#find(id);
    if (!game) return undefined;
    const movesBefore = game.moveCount;
    const entries = change(game, this.#limits.maxMoves - this.#storedMoves);
    this.#storedMoves += game.moveCount - movesBefore;
    if (game.moveCount === 0) this.#histories.delete(id);
    else if (entries.length > 0) this.#append(game.id, movesBefore * ENTRY_BYTES, entries);
    const state = game.state();
    for (const listener of this.#listeners.get(id) ?? []) listener.changed(state);
    return state;
  }

  async history(id: string, start: number, end: number): Promise<HistorySlice | undefined> {
    const game = this.#find(id);
    if (!game) return undefined;
    const history = this.#histories.get(id) ?? NO_ENTRIES;
    // A copy, because an undo and a move may overwrite these bytes while they are being sent.
    const entries = Buffer.from(history.subarray(start * ENTRY_BYTES, Math.min(end, game.moveCount) * ENTRY_BYTES));
    return { state: game.state(), entries };
  }

  async delete(id: string, version: number): Promise<void> {
    const game = this.#find(id);
    if (game?.version !== version) throw new Overtaken();
    this.#remove(game);
  }

  async listen(id: string, listener: StoreListener): Promise<() => void> {
    const listeners = this.#listeners.get(id) ?? new Set();
    this.#listeners.set(id, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(id);
    };
  }

  async check(): Promise<void> {
    // Memory answers as long as the process does.
  }

  close(): void {
    clearInterval(this.#timer);
  }

  #find(id: string): Game | undefined {
    const game = this.#games.get(id);
    return game && game.expiresAt > Date.now() ? game : undefined;
  }

  #append(id: string, length: number, entries: Buffer): void {
    let history = this.#histories.get(id) ?? NO_ENTRIES;
    const needed = length + entries.length;
    if (needed > history.length) {
      // Growing by a tenth keeps appends cheap on average, and a move under ten bytes.
      const larger = Buffer.alloc(Math.max(needed, Math.floor(length * 1.1), length + 16 * ENTRY_BYTES));
      history.copy(larger, 0, 0, length);
      history = larger;
      this.#histories.set(id, history);
    }
    history.set(entries, length);
  }

  #remove(game: Game): void {
    this.#games.delete(game.id);
    this.#histories.delete(game.id);
    this.#storedMoves -= game.moveCount;
    for (const listener of this.#listeners.get(game.id) ?? []) listener.stale();
  }

  #sweepIfDue(): Promise<void> | undefined {
    if (Date.now() >= this.#nextExpiry) {
      this.#sweeping ??= this.#sweep().finally(() => {
        this.#sweeping = undefined;
      });
    }
    return this.#sweeping;
  }

  async #sweep(): Promise<void> {
    const now = Date.now();
    let seen = 0;
    this.#nextExpiry = Number.POSITIVE_INFINITY;
    for (const game of this.#games.values()) {
      if (game.expiresAt <= now) this.#remove(game);
      else this.#nextExpiry = Math.min(this.#nextExpiry, game.expiresAt);
      if (++seen % GAMES_PER_SWEEP_SLICE === 0) await setImmediate();
    }
  }
}
