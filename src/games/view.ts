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

/** Written by hand, because this is the largest cost of a move. No field can hold a character that needs escaping. */
export function gameAsJson(state: GameState): string {
  const { A, B, C } = state.towers;
  const moves = state.status === "playing" ? legalMoves(state.towers) : [];
  return (
    `{"id":"${state.id}","disks":${state.disks},"start":"${state.start}","goal":"${state.goal}",` +
    `"towers":{"A":[${listOf(A)}],"B":[${listOf(B)}],"C":[${listOf(C)}]},"status":"${state.status}",` +
    `"moveCount":${state.moveCount},"optimalMoves":${state.optimalMoves},"movesRemaining":${state.movesRemaining},` +
    `"legalMoves":[${listOf(moves, '"')}],"undoCount":${state.undoCount},"moveLimit":${state.moveLimit},` +
    `"version":${state.version},"createdAt":"${isoTime(state.createdAt)}",` +
    `"finishedAt":${state.finishedAt === null ? null : `"${isoTime(state.finishedAt)}"`},` +
    `"expiresAt":"${isoTime(state.expiresAt)}"}`
  );
}

function listOf(items: readonly (number | string)[], quote = ""): string {
  return items.length === 0 ? "" : quote + items.join(`${quote},${quote}`) + quote;
}

export function viewOf(state: GameState): GameView {
  return JSON.parse(gameAsJson(state));
}
