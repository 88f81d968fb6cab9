import type { Game } from "./api.ts";

/** Where notes are kept. A page passes the browser's storage, so that they outlast a reload. */
export interface Items {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

export function itemsInMemory(): Items {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

/** The moves that were made since the game's start or restart, with those that were undone. */
export function movesMade({ moveCount, undoCount }: Game): number {
  return moveCount + undoCount;
}

/**
 * The server does not say whether a game was restarted, but this number shows it, since only a restart can raise it.
 * A move or an undo adds 1 to both the version and `steps`. A restart adds 1 to the version, and sets `steps` to 0.
 * A list of moves adds more to `steps` than to the version, and so lowers the number. An exam cannot be restarted.
 */
function restartMarkOf(game: Game): number {
  const steps = movesMade(game) + game.undoCount;
  return game.exam ? 0 : game.version - steps;
}

/** One kind of note about each game, such as that help was shown. A restart by any player voids it. */
export class AttemptNotes<Value> {
  readonly #items: Items;
  readonly #name: string;

  constructor(items: Items, name: string) {
    this.#items = items;
    this.#name = name;
  }

  read(game: Game): Value | undefined {
    const stored = this.#items.getItem(this.#keyOf(game));
    if (!stored) return undefined;
    const [restartMark, value] = JSON.parse(stored) as [number, Value];
    if (restartMarkOf(game) <= restartMark) return value;
    // The note is deleted, since a later list of moves could lower the mark again and make it look valid.
    this.#items.removeItem(this.#keyOf(game));
    return undefined;
  }

  write(game: Game, value: Value): void {
    this.#items.setItem(this.#keyOf(game), JSON.stringify([restartMarkOf(game), value]));
  }

  #keyOf({ id }: Game): string {
    return `${this.#name} ${id}`;
  }
}
