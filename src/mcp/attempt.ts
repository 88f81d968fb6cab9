import { type Api, ApiError, type Game, type GivenSitting, type Outcome } from "../client/api.ts";
import type { Seat } from "../client/seat.ts";
import { endsAttempt } from "../games/next-puzzle.ts";

/** What a tool's call shows the agent. */
export interface Shown {
  readonly game: Game;
  readonly note?: string;
  readonly isRefusal?: boolean;
  readonly outcome?: Outcome | undefined;
}

const NOTHING_PLAYED = "The last puzzle had ended, so this move was not played. Here is the next puzzle.";
const EXAM_OVER = "Refused: Your attempt is over, so this move was not played.";

/** A move that breaks a rule is counted, so the agent is shown the game after it. Any other failure is thrown. */
export async function playMove(api: Api, id: string, move: string): Promise<Shown> {
  try {
    return { game: await api.play(id, move) };
  } catch (error) {
    if (!(error instanceof ApiError) || !error.game) throw error;
    return { game: error.game, note: `Refused: ${error.message}`, isRefusal: true };
  }
}

/** An agent's way through an exam. The server knows where it stands, so a new process can take over at any call. */
export class Attempt {
  readonly #api: Api;
  readonly #seat: Seat;
  /** The sitting that we last saw, if it was running. Otherwise only the server knows which comes next. */
  #running: Game | undefined;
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
    return this.#show(this.#running ? { game: await this.#api.read(this.#running.id) } : await this.#askForSitting());
  }

  /**
   * A move is never played into a later puzzle that the agent had not seen. It may have sent several moves at once, so
   * `advancesWhenSent` is what `advances` was when this one arrived.
   */
  async move(move: string, advancesWhenSent: number): Promise<Shown> {
    const { game, outcome }: Shown = this.#running ? { game: this.#running } : await this.#askForSitting();
    if (outcome) return { game, outcome, note: EXAM_OVER, isRefusal: true };
    // Asking for the sitting may have started the next puzzle, and so may an earlier call.
    const isUnseenPuzzle = this.#advances !== advancesWhenSent;
    if (isUnseenPuzzle) return this.#show({ game, note: NOTHING_PLAYED });
    // A move whose reply is lost may have ended the sitting.
    this.#running = undefined;
    return this.#show(await playMove(this.#api, game.id, move));
  }

  async #askForSitting(): Promise<GivenSitting> {
    const sitting = await this.#api.sit(this.#seat);
    if (sitting.isNew && sitting.game.puzzleNumber !== 1) this.#advances++;
    return sitting;
  }

  async #show(shown: Shown): Promise<Shown> {
    this.#running = shown.game.status === "playing" ? shown.game : undefined;
    if (shown.outcome || !endsAttempt(shown.game)) return shown;
    // The move was made even if this request fails, and the next look asks again.
    const sitting = await this.#askForSitting().catch(() => undefined);
    return { ...shown, outcome: sitting?.outcome };
  }
}
