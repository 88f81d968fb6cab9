import { errorAt, invalid, malformed, quote } from "../puzzle/error.ts";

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

/** One object of options may serve both `solve` and `verify`. */
export const SHARED_OPTIONS: readonly string[] = [
  ...PUZZLE_OPTIONS,
  "offset",
  "strict",
  "pegNames",
  "answerTag",
  "listMoves",
];

/** With these options the pegs are typed as A, B and C. With more pegs they may be any of A to H. */
export type OnThreePegs<Options> = Options & { readonly pegs?: 3 | undefined };

/** What an option's value must be. The API checks the same with zod, which is too slow to load for a command. */
interface Kind {
  readonly expected: string;
  has(value: unknown): boolean;
}

const isText = (value: unknown): boolean => typeof value === "string";
const isTower = (value: unknown): boolean => value == null || (Array.isArray(value) && value.every(Number.isInteger));
const isTowers = (value: unknown): boolean =>
  typeof value === "object" && value !== null && !Array.isArray(value) && Object.values(value).every(isTower);

const WHOLE_NUMBER: Kind = { expected: "a whole number", has: Number.isInteger };
const FLAG: Kind = { expected: "true or false", has: (value) => typeof value === "boolean" };
const POSITION: Kind = {
  expected: "a peg or a position",
  has: (value) => isText(value) || Number.isInteger(value) || isTowers(value),
};

const KINDS: Readonly<Record<string, Kind>> = {
  disks: WHOLE_NUMBER,
  pegs: WHOLE_NUMBER,
  start: POSITION,
  goal: POSITION,
  firstPeg: { expected: "0 or 1", has: (value) => value === 0 || value === 1 },
  pegNames: { expected: "a list of names", has: (value) => [value].flat().every(isText) },
  answerTag: { expected: "a tag's name", has: isText },
  strict: FLAG,
  listMoves: FLAG,
  offset: WHOLE_NUMBER,
  distance: WHOLE_NUMBER,
  count: WHOLE_NUMBER,
  seed: WHOLE_NUMBER,
};

/** Without this, `strict: "false"` would count as true, and `answerTag: null` would look for the tag <null>. */
export function checkOption(name: string, value: unknown): void {
  const kind = KINDS[name];
  if (kind && value !== undefined && !kind.has(value)) throw invalid(name, `expected ${kind.expected}.`);
}

/** Without this, `solve(5)` and `solve({ disk: 5 })` would solve the default puzzle in silence. */
export function checkOptions(options: unknown, names: readonly string[]): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw malformed("options", "expected an object, such as { disks: 5 }.");
  }
  for (const [name, value] of Object.entries(options)) {
    if (!names.includes(name)) {
      const summary = `${quote(name)} is not one of ${names.join(", ")}.`;
      throw errorAt("options", "invalid-request", { field: name, summary });
    }
    checkOption(name, value);
  }
}
