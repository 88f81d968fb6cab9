import { errorAt, malformed, quote } from "./puzzle/error.ts";

/** A generated puzzle also has `optimalMoves` and `prompt`. They are ignored, so that it can be passed as it is. */
export const PUZZLE_OPTIONS: readonly string[] = [
  "disks",
  "pegs",
  "start",
  "goal",
  "firstPeg",
  "optimalMoves",
  "prompt",
];

/** Without this, `solve(5)` and `solve({ disk: 5 })` would solve the default puzzle in silence. */
export function checkOptions(options: unknown, names: readonly string[]): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw malformed("options", "expected an object, such as { disks: 5 }.");
  }
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const summary = `${quote(unknown)} is not one of ${names.join(", ")}.`;
    throw errorAt("options", "invalid-request", { field: unknown, summary });
  }
}
