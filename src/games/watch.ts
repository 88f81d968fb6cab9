import type { GameState } from "./game.ts";
import type { GameStore } from "./store.ts";

export interface Watcher {
  /** The game now, then after each change. Versions only rise. */
  changed(state: GameState): void;
  gone(): void;
}

/** Announcements can be lost without notice, and expiry has none, so a watcher also looks for itself. */
const LOOK_AGAIN_MS = 10_000;
const MIN_WAIT_MS = 100;

/** Resolves to a function that ends the watching, or to undefined if there is no such game. */
export async function watchGame(store: GameStore, id: string, watcher: Watcher): Promise<(() => void) | undefined> {
  let latestVersion = -1;
  let timer: NodeJS.Timeout | undefined;
  let isStopped = false;

  function changed(state: GameState): void {
    if (isStopped || state.version <= latestVersion) return;
    latestVersion = state.version;
    watcher.changed(state);
  }

  function lookLater(wait: number): void {
    clearTimeout(timer);
    if (!isStopped) timer = setTimeout(stale, Math.max(MIN_WAIT_MS, Math.min(wait, LOOK_AGAIN_MS))).unref();
  }

  async function look(): Promise<boolean> {
    const state = await store.read(id);
    if (!state) return false;
    changed(state);
    lookLater(state.expiresAt - Date.now());
    return true;
  }

  function stale(): void {
    look().then(
      (exists) => {
        if (exists || isStopped) return;
        isStopped = true;
        watcher.gone();
      },
      () => lookLater(1000),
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
