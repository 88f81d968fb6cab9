import type { Exam, NewGame } from "../../client/api.ts";
import { Puzzle } from "../../puzzle/puzzle.ts";
import { counted, warnOfLimit } from "../../render/status.ts";

type ExamPuzzle = Exam["puzzles"][number];

/** "4 disks from a scramble to C, in at most 20 moves." */
export function describePuzzle({ disks, start, goal, distance, moveLimit }: ExamPuzzle): string {
  const scramble = distance === null ? "a scramble" : `a scramble that takes ${counted(distance, "move")}`;
  const origin = start === "random" ? scramble : start;
  const target = goal === "any" ? "any other peg" : goal;
  const limit = moveLimit === null ? "" : `, in at most ${counted(moveLimit, "move")}`;
  return `${counted(disks, "disk")} from ${origin} to ${target}${limit}.`;
}

/** Names each puzzle that some sitters cannot win within its limit. */
export function warnOfLimits(puzzles: readonly (NewGame | ExamPuzzle)[]): string {
  const warnings = puzzles.map((puzzle, index) => {
    const warning = warnOfOneLimit(puzzle);
    return warning && puzzles.length > 1 ? `Puzzle ${index + 1}: ${warning}` : warning;
  });
  return warnings.filter(Boolean).join(" ");
}

function warnOfOneLimit({ disks, start, goal, distance, moveLimit }: NewGame | ExamPuzzle): string {
  if (!moveLimit) return "";
  if (start === "random" && distance) return warnOfLimit({ moveLimit, optimalMoves: distance });
  try {
    const puzzle = new Puzzle({ disks, start: start === "random" ? "A" : start, goal });
    if (start !== "random") return warnOfLimit({ moveLimit, optimalMoves: puzzle.optimalMoves });
    const longest = 2 ** puzzle.disks - 1;
    if (moveLimit >= longest) return "";
    return `A scramble may need up to ${longest} moves, so some cannot be won. A number in "Moves to solve" prevents that.`;
  } catch {
    // The fields make no puzzle yet. If they are sent so, the server says what is wrong.
    return "";
  }
}
