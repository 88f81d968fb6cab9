import type { Sliced } from "../common/slices.ts";
import { breaksRule, type HanoiError } from "../puzzle/error.ts";
import { moveAt, type PackedMoves } from "../puzzle/packed-moves.ts";
import type { Game } from "./game.ts";
import { NO_ENTRIES } from "./history.ts";
import type { Changed } from "./store.ts";

export interface Played extends Changed {
  /** If this is set, no move was made, and the only change is that an exam has counted this refusal. */
  readonly refusal?: HanoiError;
}

/**
 * Plays all of a list on a copy of the game, or none of it. An ordinary game throws its refusal. An exam returns the
 * refusal, because it must be counted and saved before the player hears of it.
 */
export function* playList(current: Game, moves: PackedMoves, isAssisted: boolean): Sliced<Played> {
  try {
    const game = current.copy();
    if (isAssisted) game.progress.assistedCount += moves.length;
    const entries = yield* game.play(moves, Date.now());
    return { game, entries };
  } catch (error) {
    if (!current.terms.exam || !breaksRule(error)) throw error;
    const game = current.copy();
    const moveNumber = error.facts.move ?? 1;
    game.noteRefusal(moveAt(moves, moveNumber - 1), error.code, Date.now());
    return { game, entries: NO_ENTRIES, refusal: error };
  }
}
