import type { Api, Game } from "./api.ts";

/** The time since a sitting's start, or since the first move that a game still has, by the server's clock. */
export class Clock {
  readonly #api: Api;
  #game: Game | undefined;
  /**
   * A new object takes this one's place whenever the first move may have changed. A reply that comes late then writes
   * its time into the old object, where it does no harm.
   */
  #firstMove: { at?: string | undefined } = {};
  #now = 0;

  constructor(api: Api) {
    this.#api = api;
  }

  /** Call this with each new state of the game. */
  async follow(game: Game): Promise<void> {
    const before = this.#game;
    this.#game = game;
    // If we have missed some changes, one of them may have taken the first move back.
    const isNextState = before?.id === game.id && game.version === before.version + 1;
    if (!isNextState || game.moveCount === 0) this.#firstMove = {};
    const firstMove = this.#firstMove;
    if (firstMove.at !== undefined || game.name !== null || game.moveCount === 0) return;
    const [first] = await this.#api.history(game.id, 0, 1).catch(() => []);
    firstMove.at ??= first?.at;
  }

  /** Returns undefined for a game that is over, if we cannot tell how long it took. */
  read(isStopped: boolean): string | undefined {
    const game = this.#game as Game;
    if (!isStopped) this.#now = this.#api.now();
    const start = game.name === null ? this.#firstMove.at : game.createdAt;
    if (game.finishedAt === null) return formatSeconds(start ? (this.#now - Date.parse(start)) / 1000 : 0);
    // Closing an exam ends a sitting at its last move, however long the sitter has thought since.
    if (!start || game.ending === "closed") return undefined;
    return formatSeconds((Date.parse(game.finishedAt) - Date.parse(start)) / 1000);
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
