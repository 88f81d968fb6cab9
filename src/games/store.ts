import type { Game, GameState } from "./game.ts";

/**
 * Changes a game wholly, or throws and leaves it as it was. Returns the entries that the history now ends with, if it
 * added any: a history is always as long as its game's `moveCount`. `room` is how many more moves the store can hold.
 */
export type Change = (game: Game, room: number) => Buffer;

export interface HistorySlice {
  readonly state: GameState;
  readonly entries: Buffer;
}

export interface StoreListener {
  changed(state: GameState): void;
  /** The game may have gone, or changed unannounced: read it again. */
  stale(): void;
}

/** Someone else changed the game first. Nothing was written, so it is safe to try again. */
export class Overtaken extends Error {}

/** Where games live until their `expiresAt`. Undefined stands for a game that is not there. */
export interface GameStore {
  readonly kind: "memory" | "redis";
  create(game: Game): Promise<void>;
  read(id: string): Promise<GameState | undefined>;
  /** May throw `Overtaken`. */
  update(id: string, change: Change): Promise<GameState | undefined>;
  /** Entries `start` up to `end`, and the game at that same moment. */
  history(id: string, start: number, end: number): Promise<HistorySlice | undefined>;
  /** Throws `Overtaken` unless the game is at this version. */
  delete(id: string, version: number): Promise<void>;
  /** Resolves to a function that ends the listening. */
  listen(id: string, listener: StoreListener): Promise<() => void>;
  /** Rejects unless the store could take a change. */
  check(): Promise<void>;
  close(): void;
}
