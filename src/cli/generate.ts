import { type GenerateOptions, generate as generatePuzzles } from "../library/generate.ts";
import { print } from "./print.ts";

export async function generate(flags: GenerateOptions): Promise<void> {
  const { seed, puzzles } = generatePuzzles(flags);
  if (flags.seed === undefined) console.error(`For these puzzles again, add --seed ${seed}`);
  await print(puzzles.map((puzzle) => `${JSON.stringify(puzzle)}\n`).join(""));
}
