import { createReadStream } from "node:fs";
import type { VerifyOptions } from "../library.ts";
import { WrittenList } from "../notation/read-moves.ts";
import { Scanner } from "../notation/scanner.ts";
import { grade } from "../puzzle/grade.ts";
import { Puzzle } from "../puzzle/puzzle.ts";
import { runAtOnce } from "../puzzle/slices.ts";
import { describeVerdict } from "../render/verdict.ts";

export async function verify(
  file: string | undefined,
  flags: VerifyOptions & { format: "text" | "json" },
): Promise<void> {
  const puzzle = new Puzzle(flags);
  const input = file === undefined || file === "-" ? process.stdin : createReadStream(file);
  const scanner = new Scanner();
  for await (const chunk of input.setEncoding("utf8")) scanner.write(chunk);

  const verdict = runAtOnce(grade(puzzle, new WrittenList(scanner.end(), flags)));
  process.exitCode = verdict.verdict === "optimal" || verdict.verdict === "solved" ? 0 : 1;
  process.stdout.write(flags.format === "json" ? `${JSON.stringify(verdict)}\n` : describeVerdict(verdict));
}
