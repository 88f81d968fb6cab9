import { Puzzle, type PuzzleOptions } from "../puzzle/puzzle.ts";
import type { ListFormat } from "../render/moves.ts";
import { writeOutline } from "../render/outline.ts";
import { writeSolution } from "../render/solution.ts";
import { print } from "./print.ts";

export async function solve(flags: PuzzleOptions & { format?: ListFormat | "outline" }): Promise<void> {
  const puzzle = new Puzzle(flags);
  const solution = puzzle.solveFrom(puzzle.start);
  if (flags.format === "outline") return print(writeOutline(solution));
  const page = { total: solution.total, offset: 0, count: solution.total, next: null };
  for (const chunk of writeSolution(solution, page, flags.format ?? "text")) await print(chunk);
}
