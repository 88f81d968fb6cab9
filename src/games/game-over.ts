import type { Ending, Game } from "./game.ts";
import { awaitsNextPuzzle } from "./next-puzzle.ts";

/** Why a game that is over takes no move, and what the player can do. */
export function describeGameOver({ terms, status, ending }: Game): string {
  const reasons: Record<Ending, string> = {
    won: "The game is already won.",
    "out-of-moves": `The limit of ${terms.moveLimit} moves is used up.`,
    resigned: "The game was given up.",
    closed: "The exam was closed.",
  };
  const reason = ending ? reasons[ending] : "The exam has ended.";
  const { sitting } = terms;
  if (!sitting) return `${reason} ${terms.exam ? "Start another exam" : "Reset the game, or start another"}.`;
  return awaitsNextPuzzle({ status, ending, ...sitting }) ? `${reason} Go on to the next puzzle.` : reason;
}

/** A list is played wholly or not at all, so the game that it would have ended is still running. */
export function describeOverrun({ terms, ending }: Game): string {
  const end = ending === "won" ? "The game would be won" : `The limit of ${terms.moveLimit} moves would be used up`;
  return `${end} before this move, so none of the list was played. Send only the moves before this one.`;
}
