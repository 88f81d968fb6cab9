import { HanoiError, type PuzzleErrorCode } from "../../puzzle/error.ts";
import type { Verdict } from "../../puzzle/grade.ts";
import { joinObjects, objectOf, type RawFields, rawJsonOf } from "./raw-json.ts";

/** It stands in the place of a verdict for a file or a row that could not be graded. */
export interface NotGraded {
  readonly verdict: null;
  readonly error: { readonly code: PuzzleErrorCode; readonly detail: string };
}

/** What came of one file or one row. */
export interface Result {
  /** Where it came from, for messages: "ada.txt" or "line 12". */
  readonly place: string;
  /** The length of the longest place among its neighbours, so that their rows can line up. */
  readonly placeWidth?: number;
  /** The file's name, or the row's own fields. */
  readonly fields: RawFields;
  readonly outcome: Verdict | NotGraded;
}

/** Turns results into output. Each method returns the text to print now. */
export interface Report {
  add(result: Result): string;
  end(): Iterable<string>;
}

/** The fields that every verdict has. The type makes the compiler check that none is missing. */
const VERDICT_FIELDS: Record<Exclude<keyof Verdict, "moves" | "illegalMove">, true> = {
  verdict: true,
  score: true,
  validMoves: true,
  optimalMoves: true,
  movesRemaining: true,
  firstWastedMove: true,
  expectedMove: true,
  towers: true,
  firstPeg: true,
  skippedLines: true,
  answerLines: true,
  puzzle: true,
  error: true,
};

export function notGraded(place: string, fields: RawFields, cause: unknown): Result {
  const code = cause instanceof HanoiError ? cause.code : "invalid-request";
  return { place, fields, outcome: { verdict: null, error: { code, detail: (cause as Error).message } } };
}

/**
 * The result's own fields, under their names in the output. A field that has the name of a verdict's field is renamed,
 * as `score` to `row.score`. That also holds if the row was not graded, so that its score cannot pass for ours.
 */
export function outputFieldsOf({ fields, outcome }: Result): RawFields {
  const renamed: RawFields = new Map();
  for (const [name, value] of fields) {
    const isTaken = Object.hasOwn(VERDICT_FIELDS, name) || Object.hasOwn(outcome, name);
    renamed.set(isTaken ? freeNameFor(name, fields) : name, value);
  }
  return renamed;
}

/** A row that has been graded before may have `row.score` already. */
function freeNameFor(name: string, fields: RawFields): string {
  let freeName = `row.${name}`;
  while (fields.has(freeName)) freeName = `row.${freeName}`;
  return freeName;
}

/** The result's own fields and then its verdict's, as one line of JSON. */
export function jsonLineOf(result: Result): string {
  const row = joinObjects(objectOf(outputFieldsOf(result)), rawJsonOf(result.outcome));
  return `${row.source}\n`;
}
