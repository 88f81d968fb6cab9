import type { Game } from "./game.ts";

/** A game after a change, and the entries that the change adds to its history. */
export interface Changed {
  readonly game: Game;
  /** The history is always as long as the game's `moveCount`, and ends with these. */
  readonly entries: Buffer;
}

/** Works out a change, and leaves the game that it is given as it is. It may throw, to refuse. */
export type Change<Result extends Changed> = (game: Game) => Result | Promise<Result>;

/** Some entries of a history, and the game at that same moment. */
export interface HistorySlice {
  readonly game: Game;
  readonly entries: Buffer;
}

export interface StoreListener {
  changed(game: Game): void;
  /** The game may have gone, or changed unannounced: read it again. */
  stale(): void;
}

/** Another server changed the game first. Nothing was written, so it is safe to try again. */
export class WriteConflict extends Error {}

export interface StoreLog {
  info(message: string): void;
  warn(message: string): void;
  error(message: string): void;
}

/** How much of a cap is in use. */
export interface Usage {
  readonly held: number;
  readonly cap: number;
}

/**
 * Where games live until their `expiresAt`. Undefined stands for a game that is not there. The caller makes one change
 * to a game at a time.
 */
export interface GameStore {
  readonly kind: "memory" | "redis";
  /** Only a store with caps of its own has it. */
  readonly usage?: { readonly games: Usage; readonly moves: Usage };
  /** A sitting is over once its exam is closed, and gone once its exam is gone. Games need no more of exams. */
  readonly exams: { read(code: string): Promise<{ readonly open: boolean } | undefined> };
  create(game: Game): Promise<void>;
  read(id: string): Promise<Game | undefined>;
  /** Resolves to the change's result once that is stored. May throw a `WriteConflict`. */
  update<Result extends Changed>(id: string, change: Change<Result>): Promise<Result | undefined>;
  /** Entries `start` up to `end`. */
  history(id: string, start: number, end: number): Promise<HistorySlice | undefined>;
  /** Throws a `WriteConflict` if the game has changed since it was read. */
  delete(game: Game): Promise<void>;
  /** Resolves to a function that ends the listening. */
  listen(id: string, listener: StoreListener): Promise<() => void>;
  /** Rejects unless the store could take a change. */
  check(): Promise<void>;
  close(): Promise<void>;
}
