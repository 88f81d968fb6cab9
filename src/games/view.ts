import { legalMoves } from "../puzzle/towers.ts";
import type { GameState } from "./game.ts";
import { isoTime } from "./iso-time.ts";

/** A game as users see it. */
export interface GameView extends Omit<GameState, "createdAt" | "finishedAt" | "expiresAt"> {
  readonly legalMoves: string[];
  readonly createdAt: string;
  readonly finishedAt: string | null;
  readonly expiresAt: string;
}

export function viewOf(state: GameState): GameView {
  return {
    id: state.id,
    disks: state.disks,
    start: state.start,
    goal: state.goal,
    towers: state.towers,
    status: state.status,
    moveCount: state.moveCount,
    optimalMoves: state.optimalMoves,
    movesRemaining: state.movesRemaining,
    legalMoves: state.status === "playing" ? legalMoves(state.towers) : [],
    undoCount: state.undoCount,
    moveLimit: state.moveLimit,
    version: state.version,
    createdAt: isoTime(state.createdAt),
    finishedAt: state.finishedAt === null ? null : isoTime(state.finishedAt),
    expiresAt: isoTime(state.expiresAt),
  };
}
