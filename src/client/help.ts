import { MAX_OUTLINE_MOVES } from "../puzzle/limits.ts";
import type { Api, Game, Hint } from "./api.ts";
import { AttemptNotes, type Items } from "./attempt-notes.ts";
import type { LiveGame } from "./live-game.ts";

/** The shortest solution from where a game once stood. */
export interface Listing {
  readonly text: string;
  readonly from: Game;
}

const MOVES_OF_A_LONG_LIST = 1000;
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

/** How many of a listing's moves the player has made since. Undefined once they have left it. */
export function movesFollowed({ from }: Listing, game: Game): number | undefined {
  const made = game.moveCount - from.moveCount;
  return made >= 0 && game.movesRemaining === Number(from.movesRemaining) - made ? made : undefined;
}

/** Fetches help, and remembers that it was shown: from then on the attempt is not unaided. */
export class Help {
  readonly #api: Api;
  readonly #wasShown: AttemptNotes<true>;

  constructor(api: Api, items: Items) {
    this.#api = api;
    this.#wasShown = new AttemptNotes(items, "helped");
  }

  wasShownIn(game: Game): boolean {
    return this.#wasShown.read(game) ?? false;
  }

  /** Help for a game that is over does not count. */
  noteShownIn(game: Game): void {
    if (game.status === "playing") this.#wasShown.write(game, true);
  }

  hint(live: LiveGame): Promise<Hint | undefined> {
    return this.#fetch(live, ({ id }) => this.#api.hint(id));
  }

  listing(live: LiveGame): Promise<Listing | undefined> {
    return this.#fetch(live, async (from) => {
      if (Number(from.movesRemaining) <= MAX_OUTLINE_MOVES) {
        return { from, text: await this.#api.solution(from.id, "outline") };
      }
      const start = await this.#api.solution(from.id, "text", MOVES_OF_A_LONG_LIST);
      return { from, text: `# Too long for an outline. These are the first ${MOVES_OF_A_LONG_LIST} moves.\n${start}` };
    });
  }

  /** Undefined if the position has passed by the time that the answer comes. */
  async #fetch<Reply>(live: LiveGame, request: (game: Game) => Promise<Reply>): Promise<Reply | undefined> {
    const { game } = live;
    const reply = await live.ask(() => request(game));
    if (game !== live.game) return undefined;
    this.noteShownIn(game);
    return reply;
  }
}
