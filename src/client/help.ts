import { MAX_OUTLINE_MOVES } from "../puzzle/limits.ts";
import type { Api, Game, Hint, Move } from "./api.ts";
import type { HelpNotes } from "./help-notes.ts";
import type { LiveGame } from "./live-game.ts";

/** The shortest solution from where a game once stood. */
export interface Listing {
  readonly text: string;
  readonly moves: readonly Move[];
  readonly from: Game;
}

const MOVES_OF_A_LONG_LIST = 1000;
const TOO_LONG = `# Too long for an outline. These are the first ${MOVES_OF_A_LONG_LIST} moves.\n`;
/** While the solution plays, lifting a disk takes this share of a move's time, and dropping it takes the rest. */
export const LIFTING_SHARE = 0.3;

const SOLUTION_MS = 20_000;
const SLOWEST_PACE_MS = 500;
const FASTEST_PACE_MS = 30;

/** How long each move takes while the solution plays. It aims at 20 seconds for the whole game, within bounds. */
export function solvingPace({ movesRemaining, moveCount }: Game): number {
  const pace = SOLUTION_MS / (moveCount + (movesRemaining ?? 0));
  return Math.min(SLOWEST_PACE_MS, Math.max(FASTEST_PACE_MS, pace));
}

/** Fetches help, and notes that it was shown: from then on the attempt is not unaided. */
export class Help {
  readonly #api: Api;
  readonly #notes: HelpNotes;

  constructor(api: Api, notes: HelpNotes) {
    this.#api = api;
    this.#notes = notes;
  }

  hint(live: LiveGame): Promise<Hint | undefined> {
    return this.#fetch(live, ({ id }) => this.#api.hint(id));
  }

  listing(live: LiveGame): Promise<Listing | undefined> {
    return this.#fetch(live, async (from) => {
      const isWhole = Number(from.movesRemaining) <= MAX_OUTLINE_MOVES;
      const [moves, text] = await Promise.all([
        this.#api.solutionMoves(from.id, isWhole ? MAX_OUTLINE_MOVES : MOVES_OF_A_LONG_LIST),
        isWhole ? this.#api.solution(from.id, "outline") : this.#api.solution(from.id, "text", MOVES_OF_A_LONG_LIST),
      ]);
      return { from, moves, text: isWhole ? text : TOO_LONG + text };
    });
  }

  /** Undefined if the position has passed by the time that the answer comes. */
  async #fetch<Reply>(live: LiveGame, request: (game: Game) => Promise<Reply>): Promise<Reply | undefined> {
    const { game } = live;
    const reply = await live.ask(() => request(game));
    if (game !== live.game) return undefined;
    this.#notes.add(game);
    return reply;
  }
}
