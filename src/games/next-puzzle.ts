import type { GameView } from "./schemas.ts";

// The server and the front ends all go by this rule, so this file imports nothing from Node.

/** What decides whether an attempt goes on after this game. */
export type Standing = Pick<GameView, "status" | "ending" | "puzzleNumber" | "puzzleCount">;

/** Whether this is a sitting that has ended, in an attempt that has not. */
export function awaitsNextPuzzle({ status, ending, puzzleNumber, puzzleCount }: Standing): boolean {
  return status !== "playing" && ending !== "closed" && puzzleNumber !== puzzleCount;
}

/** Whether this is the game with which an attempt has ended. */
export function endsAttempt(game: Standing): boolean {
  return game.puzzleNumber !== null && game.status !== "playing" && !awaitsNextPuzzle(game);
}
