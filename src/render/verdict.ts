import type { Verdict } from "../puzzle/grade.ts";
import { counted } from "./status.ts";

export function describeVerdict(verdict: Verdict): string {
  const { error, firstWastedMove, movesRemaining, skippedLines } = verdict;
  const towers = Object.entries(verdict.towers).map(([peg, sizes]) => `${peg} [${sizes.join(", ")}]`);
  const lines = [
    `${verdict.verdict}: ${counted(verdict.validMoves, "valid move")}; the shortest solution has ${verdict.optimalMoves}.`,
    error &&
      `Move ${error.move}${error.code === "unreadable-move" ? "" : `, line ${error.line}`} (${error.code}): ${error.detail}`,
    firstWastedMove !== null && `Move ${firstWastedMove} was the first that did not bring the goal closer.`,
    `Towers: ${towers.join(", ")}${movesRemaining ? `, ${counted(movesRemaining, "move")} from the goal` : ""}.`,
    verdict.firstPeg === 0 && "Pegs were counted from 0.",
    skippedLines > 0 && `Skipped ${counted(skippedLines, "line")} outside the answer.`,
  ];
  return `${lines.filter(Boolean).join("\n")}\n`;
}
