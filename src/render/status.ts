import { type Ends, goalPegs, goalTowers, type TowersByPeg } from "./goal.ts";

/** What a drawing needs to know of a game. */
export interface Drawable {
  readonly disks: number;
  readonly start: string;
  readonly goal: string;
  readonly towers: TowersByPeg;
  readonly status: "playing" | "won" | "lost";
  readonly moveCount: number;
  readonly undoCount: number;
  readonly refusedCount: number;
  readonly assistedCount: number;
  readonly optimalMoves: number;
  readonly movesRemaining: number | null;
  readonly moveLimit: number | null;
  readonly exam: boolean;
  readonly ending: "won" | "out-of-moves" | "resigned" | "closed" | null;
  readonly puzzleNumber: number | null;
  readonly puzzleCount: number | null;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** The moves that count toward a limit. */
export function movesUsed({ moveCount, undoCount, refusedCount }: Drawable): number {
  return moveCount + undoCount + refusedCount;
}

export function warnOfLimit({ moveLimit, optimalMoves }: Pick<Drawable, "moveLimit" | "optimalMoves">): string {
  if (moveLimit === null || moveLimit >= optimalMoves) return "";
  return `This cannot be won: the limit is ${counted(moveLimit, "move")}, and the shortest solution has ${optimalMoves}.`;
}

/** "Puzzle 2 of 3", or "" for a game that is not one of several. */
export function describePlace({ puzzleNumber, puzzleCount }: Drawable): string {
  return puzzleCount !== null && puzzleCount > 1 ? `Puzzle ${puzzleNumber} of ${puzzleCount}` : "";
}

/** `isPlayer` is false for someone who only watches. */
export function describeStatus(game: Drawable, isPlayer = true): string {
  const place = describePlace(game);
  const progress = describeProgress(game, isPlayer);
  return place ? `${place}. ${progress}` : progress;
}

function describeLoss({ ending, moveLimit }: Drawable): string {
  if (ending === "out-of-moves") return `the limit of ${counted(Number(moveLimit), "move")} ran out`;
  if (ending === "resigned") return "it was given up";
  return ending === "closed" ? "its exam was closed" : "it was given up, or its exam was closed";
}

function describeProgress(game: Drawable, isPlayer: boolean): string {
  const { status, moveCount, movesRemaining, moveLimit, refusedCount } = game;
  const refusals = game.exam ? ` ${counted(refusedCount, "move")} refused.` : "";
  if (status === "lost") return `Game lost: ${describeLoss(game)}.${describeUse(game) || refusals}`;
  if (status === "won") return describeWin(game, isPlayer) + (describeUse(game) || refusals);
  const goalName = game.goal.length === 1 ? game.goal : "the goal";
  const goal = game.goal === "any" ? "" : ` to reach ${goalName}`;
  const remaining = movesRemaining === null ? "" : `, ${movesRemaining} to go${goal}`;
  const limit = moveLimit === null ? "" : `, ${moveLimit - movesUsed(game)} left of the limit`;
  return `${game.exam ? "Exam" : "Playing"}: ${counted(moveCount, "move")} made${remaining}${limit}.${refusals}`;
}

/** Explains a limit that is more used up than the count of moves shows. It returns "" for any other game. */
function describeUse(game: Drawable): string {
  const { moveLimit, moveCount, undoCount, refusedCount } = game;
  if (moveLimit === null || movesUsed(game) === moveCount) return "";
  const others = refusedCount > 0 ? `${counted(refusedCount, "move")} refused` : `${undoCount} undone`;
  return ` Of the limit, ${movesUsed(game)} of ${moveLimit} used: ${moveCount} played and ${others}.`;
}

function describeWin({ moveCount, optimalMoves, assistedCount }: Drawable, isPlayer: boolean): string {
  const moves = counted(moveCount, "move");
  const isShortest = moveCount === optimalMoves;
  const challenge = isShortest ? "" : ` It can be done in ${optimalMoves}.`;
  if (assistedCount > 0) return `Solved in ${moves}, with help.${challenge}`;
  const win = `${isPlayer ? "You won" : "Won"} in ${moves}`;
  return isShortest ? `${win}, the fewest possible!` : `${win}!${challenge}`;
}

/** A tower in words, for those who cannot see a drawing. */
export function describeTower(peg: string, sizes: readonly number[]): string {
  return `Peg ${peg}: ${sizes.length === 0 ? "empty" : `${sizes.join(", ")} from the bottom`}`;
}

export function describeTowers(towers: TowersByPeg): string {
  return Object.entries(towers)
    .map(([peg, sizes]) => `${describeTower(peg, sizes)}.`)
    .join(" ");
}

/** What to do, for someone who sees the goal drawn. */
export function describeAim(game: Ends): string {
  return goalTowers(game) ? "Match the goal." : `Build the tower on ${goalPegs(game).join(" or ")}.`;
}

export function describeGoal(game: Ends): string {
  const towers = goalTowers(game);
  return towers ? `The goal is this. ${describeTowers(towers)}` : describeAim(game);
}
