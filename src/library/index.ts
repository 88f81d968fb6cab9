// All of the library that needs no Node. A bundler takes this file for a browser.

export type { ErrorCode } from "../errors.ts";
export { HanoiError } from "../puzzle/error.ts";
export type { Verdict } from "../puzzle/grade.ts";
export { type Disk, HanoiStack } from "../puzzle/hanoi-stack.ts";
export type { NamedMove } from "../puzzle/move.ts";
export type { PegLetter, ThreePegLetter } from "../puzzle/peg.ts";
export { type GenerateOptions, generate, type TestPuzzle } from "./generate.ts";
export { type Moves, type SolveOptions, solve } from "./solve.ts";
export { type MoveInput, Towers, type TowersOptions } from "./towers.ts";
export { type VerifyOptions, verify } from "./verify.ts";
