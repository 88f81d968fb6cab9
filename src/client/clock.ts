import type { Api, Game } from "./api.ts";
import { AttemptNotes, type Items, movesMade } from "./attempt-notes.ts";

/** The time since a sitting's start, or since an attempt's first move, by the server's clock. */
export class Clock {
  readonly #api: Api;
  /** An undo can take the first move out of the history, so its time is noted. */
  readonly #firstMoveAt: AttemptNotes<string>;
  #game: Game | undefined;
  #now = 0;

  constructor(api: Api, items: Items) {
    this.#api = api;
    this.#firstMoveAt = new AttemptNotes(items, "first move");
  }

  /** Call this with each new state of the game. */
  async follow(game: Game): Promise<void> {
    const isNextState = this.#game?.id === game.id && game.version === this.#game.version + 1;
    this.#game = game;
    // If we have missed some changes, one may have been a restart, so we read the first move's time again. But after an
    // undo the history may no longer hold the first move, and then our note is all that we have.
    const keepsNote = isNextState || game.undoCount > 0;
    const isKnown = this.#firstMoveAt.read(game) !== undefined && keepsNote;
    if (isKnown || game.name !== null || game.moveCount === 0) return;
    const [first] = await this.#api.history(game.id, 0, 1).catch(() => []);
    const latest = this.#game;
    if (first && latest.id === game.id && movesMade(latest) > 0) this.#firstMoveAt.write(latest, first.at);
  }

  read(isStopped: boolean): string {
    const game = this.#game;
    if (!isStopped) this.#now = this.#api.now();
    const start = game && (game.name === null ? this.#firstMoveAt.read(game) : game.createdAt);
    const end = game?.finishedAt ? Date.parse(game.finishedAt) : this.#now;
    return formatSeconds(start ? (end - Date.parse(start)) / 1000 : 0);
  }
}

/** Such as 0:07 or 1:02:03. */
export function formatSeconds(time: number): string {
  const wholeSeconds = Math.max(0, Math.floor(time));
  const hours = Math.floor(wholeSeconds / 3600);
  const minutes = Math.floor(wholeSeconds / 60) % 60;
  const seconds = twoDigits(wholeSeconds % 60);
  return hours > 0 ? `${hours}:${twoDigits(minutes)}:${seconds}` : `${minutes}:${seconds}`;
}

function twoDigits(number: number): string {
  return String(number).padStart(2, "0");
}
