import { groupBy } from "../common/lists.ts";
import type { Game } from "../games/game.ts";
import type { AttemptResult, AttemptRow, StudentRow } from "./schemas.ts";
import { keyOfName } from "./sitter.ts";

/** Adds up the sittings of one attempt. A puzzle that was not won, or never started, scores nothing. */
export function resultOfAttempt(sittings: readonly Game[], puzzleCount: number): AttemptResult {
  const scores = sittings.filter((game) => game.status === "won").map(scoreOfWin);
  const total = scores.reduce((sum, score) => sum + score, 0);
  const optimal = scores.filter((score) => score === 1).length;
  return { sat: sittings.length, won: scores.length, optimal, score: total / puzzleCount };
}

function scoreOfWin({ terms, progress }: Game): number {
  return terms.setup.puzzle.optimalMoves / progress.moveCount;
}

/** Takes the attempts oldest first. Each student keeps their name as they first typed it. */
export function rowsOfStudents(attempts: readonly AttemptRow[]): StudentRow[] {
  const attemptsByStudent = groupBy(attempts, ({ name }) => keyOfName(name));
  return Array.from(attemptsByStudent.values(), (own) => {
    const [first] = own;
    const last = own.at(-1) as AttemptRow;
    const bestScore = Math.max(...own.map(({ score }) => score));
    return { name: first.name, attempts: own.length, firstScore: first.score, bestScore, lastScore: last.score };
  });
}
