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

/**
 * The server does not say whether a game was restarted, but this number shows it, since only a restart can raise it.
 * A move or an undo adds 1 to both the version and `steps`. A restart adds 1 to the version, and sets `steps` to 0.
 * A list of moves adds more to `steps` than to the version, and so lowers the number.
 */
function restartMarkOf({ version, moveCount, undoCount }: Game): number {
  const steps = moveCount + 2 * undoCount;
  return version - steps;
}

/** Remembers in which games help was shown. A restart by any player voids the note. */
export class HelpNotes {
  readonly #items: Items;

  constructor(items: Items) {
    this.#items = items;
  }

  has(game: Game): boolean {
    const stored = this.#items.getItem(keyOf(game));
    if (!stored) return false;
    const [restartMark] = JSON.parse(stored) as [number];
    if (restartMarkOf(game) <= restartMark) return true;
    // The note is deleted, since a later list of moves could lower the mark again and make it look valid.
    this.#items.removeItem(keyOf(game));
    return false;
  }

  /** Help for a game that is over does not count. */
  add(game: Game): void {
    if (game.status === "playing") this.#items.setItem(keyOf(game), JSON.stringify([restartMarkOf(game)]));
  }
}

function keyOf({ id }: Game): string {
  return `helped ${id}`;
}
