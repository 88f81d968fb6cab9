import type { Game } from "./game.ts";
import type { GameStore } from "./store.ts";

export interface Watcher {
  /** The game now, then after each change. Versions rise, unless the store has lost its last writes. */
  changed(game: Game): void;
  gone(): void;
}

/** Announcements can be lost without notice, and expiry has none, so a watcher also looks for itself. */
const LOOK_AGAIN_MS = 10_000;
const MIN_WAIT_MS = 100;
const RETRY_MS = 1000;

/** Resolves to a function that ends the watching, or to undefined if there is no such game. */
export async function watchGame(
  store: Pick<GameStore, "read" | "listen">,
  id: string,
  watcher: Watcher,
): Promise<(() => void) | undefined> {
  let shown: Game | undefined;
  let timer: NodeJS.Timeout | undefined;
  let isStopped = false;

  function show(game: Game): void {
    const isShown =
      game.progress.version === shown?.progress.version && game.progress.expiresAt === shown.progress.expiresAt;
    if (isStopped || isShown) return;
    shown = game;
    watcher.changed(game);
  }

  const isNewer = (game: Game): boolean => game.progress.version > (shown?.progress.version ?? -1);

  /** An older version is a late announcement, or the sign of lost writes. A fresh read tells which. */
  function changed(game: Game): void {
    if (isNewer(game)) show(game);
    else stale();
  }

  function lookLater(wait: number): void {
    clearTimeout(timer);
    const boundedWait = Math.max(MIN_WAIT_MS, Math.min(wait, LOOK_AGAIN_MS));
    if (!isStopped) timer = setTimeout(stale, boundedWait).unref();
  }

  async function look(): Promise<boolean> {
    const shownBefore = shown;
    const game = await store.read(id);
    if (!game) return false;
    // A fresh read is the truth, unless an announcement has overtaken it.
    if (shown === shownBefore || isNewer(game)) show(game);
    lookLater(game.progress.expiresAt - Date.now());
    return true;
  }

  function stale(): void {
    look().then(
      (exists) => {
        if (exists || isStopped) return;
        isStopped = true;
        watcher.gone();
      },
      () => lookLater(RETRY_MS),
    );
  }

  // Listening comes first, so that no change can fall between the two.
  const stopListening = await store.listen(id, { changed, stale });
  function stop(): void {
    isStopped = true;
    clearTimeout(timer);
    stopListening();
  }
  try {
    if (await look()) return stop;
  } catch (error) {
    stop();
    throw error;
  }
  stop();
  return undefined;
}
