import type { Verdict } from "../../puzzle/grade.ts";
import { counted } from "../../render/status.ts";

const HEADLINES: Record<Verdict["verdict"], (verdict: Verdict) => string> = {
  optimal: ({ validMoves }) => `Optimal: solved in ${counted(validMoves, "move")}, the fewest possible.`,
  solved: ({ validMoves, optimalMoves }) => `Solved in ${validMoves} moves. It can be done in ${optimalMoves}.`,
  unsolved: describeUnsolved,
  illegal: describeIllegal,
  unreadable: ({ error }) => {
    if (error?.reason === "no-moves") return "Unreadable: no move was found.";
    if (error?.reason === "several-answers") return "Unclear: more moves follow a solution.";
    return `Unreadable: the answer cannot be followed past line ${error?.line}.`;
  },
};

function describeUnsolved({ validMoves, towers, puzzle }: Verdict): string {
  const [pegOfTower] = Object.entries(towers).find(([, sizes]) => sizes.length === puzzle.disks) ?? [];
  const isOnWrongPeg = pegOfTower !== undefined && pegOfTower !== puzzle.start;
  if (isOnWrongPeg) return `Unsolved: the tower ends on ${pegOfTower}, but the goal is ${puzzle.goal}.`;
  return `Unsolved: the goal is not reached after ${counted(validMoves, "move")}.`;
}

/** The board opens at the first mistake, so the headline tells of an earlier one too. */
function describeIllegal({ error, firstWastedMove }: Verdict): string {
  const waste = firstWastedMove === null ? "" : ` Before that, move ${firstWastedMove} was wasted.`;
  return `Illegal: move ${error?.move} breaks a rule.${waste}`;
}

export function headlineOf(verdict: Verdict): string {
  return HEADLINES[verdict.verdict](verdict);
}
