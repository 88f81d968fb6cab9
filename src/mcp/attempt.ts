import type { Api, Game } from "../client/api.ts";
import { awaitsNextPuzzle, type Seat } from "../client/seat.ts";

/** What a tool's call shows the agent. */
export interface Shown {
  readonly game: Game;
  readonly note?: string;
}

const NOTHING_PLAYED = "The last puzzle had ended, so this move was not played. Here is the next puzzle.";

/** An agent's way through an exam. The server knows where it stands, so a new process can take over at any call. */
export class Attempt {
  readonly #api: Api;
  readonly #seat: Seat;
  #lastSeen: Game | undefined;
  #advances = 0;

  constructor(api: Api, seat: Seat) {
    this.#api = api;
    this.#seat = seat;
  }

  /** How often this process has gone on to a next puzzle. */
  get advances(): number {
    return this.#advances;
  }

  async look(): Promise<Shown> {
    const running = this.#sittingToGoOnWith();
    const game = running ? await this.#api.read(running.id) : await this.#askForSitting();
    return this.#show(game);
  }

  /**
   * A move is never played into a later puzzle that the agent had not seen. It may have sent several moves at once, so
   * `advancesWhenSent` is what `advances` was when this one arrived.
   */
  async move(move: string, advancesWhenSent: number): Promise<Shown> {
    const game = this.#sittingToGoOnWith() ?? (await this.#askForSitting());
    // Asking for the sitting may have started the next puzzle, and so may an earlier call.
    const isUnseenPuzzle = this.#advances !== advancesWhenSent;
    if (isUnseenPuzzle) return { ...this.#show(game), note: NOTHING_PLAYED };
    // A refused move may end the sitting too, so after any failure the next call asks the server where it stands.
    this.#lastSeen = undefined;
    return this.#show(await this.#api.play(game.id, move));
  }

  async #askForSitting(): Promise<Game> {
    const { game, isNew } = await this.#api.sit(this.#seat);
    if (isNew && game.puzzleNumber !== 1) this.#advances++;
    return game;
  }

  #sittingToGoOnWith(): Game | undefined {
    return this.#lastSeen && !awaitsNextPuzzle(this.#lastSeen) ? this.#lastSeen : undefined;
  }

  #show(game: Game): Shown {
    this.#lastSeen = game;
    return { game };
  }
}
