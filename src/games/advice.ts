import type { DiskMove } from "../puzzle/move.ts";
import { type Position, positionOf } from "../puzzle/position.ts";
import { findSolution, movesOf } from "../puzzle/solver.ts";
import type { GameState } from "./game.ts";
import { setupOf } from "./setup.ts";

/** The two ends of a game's shortest solution. With the goal "any", that is the nearest tower. */
export function endsOf(state: GameState, from: "current" | "start"): { start: Position; goal: Position } {
  const { puzzle } = setupOf(state.disks, state.start, state.goal);
  const start = from === "start" ? puzzle.start : positionOf(state.towers);
  return { start, goal: puzzle.nearestGoal(start) };
}

export function bestMove(state: GameState): DiskMove | undefined {
  if (state.status !== "playing") return undefined;
  const { start, goal } = endsOf(state, "current");
  const [move] = movesOf(findSolution(start, goal));
  return move;
}
