import type { FirstPeg } from "../puzzle/peg.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { OwnNames } from "./2-words/own-names.ts";
import type { Reading } from "./5-list/reading.ts";
import { findAnswer } from "./find-answer.ts";
import { readList } from "./read-list.ts";
import { checkTagName, readTaggedList } from "./read-tagged-list.ts";

export interface ReadOptions {
  /** The number of the leftmost peg. If it is left out, the list decides. */
  readonly firstPeg?: FirstPeg | undefined;
  /** Refuse prose around the moves. */
  readonly strict?: boolean | undefined;
  /** The answer's own names for the pegs, left to right: `["Rome", "Oslo", "Bern"]` or `"Rome,Oslo,Bern"`. */
  readonly pegNames?: string | readonly string[] | undefined;
  /** Read only the last tag of this name outside reasoning, and strictly. For scores and rewards. */
  readonly answerTag?: string | undefined;
}

/** Throws if an option makes no sense, as `readAnswer` would for any text. */
export function checkReadOptions(puzzle: Puzzle, { pegNames, answerTag }: ReadOptions): void {
  ownNamesIn(pegNames, puzzle);
  if (answerTag !== undefined) checkTagName(answerTag);
}

/** Reads an answer that is to be graded, through the door that the options choose. */
export function readAnswer(text: string, puzzle: Puzzle, options: ReadOptions): Reading {
  const { firstPeg, pegNames, strict, answerTag } = options;
  const naming = { puzzle, firstPeg, ownNames: ownNamesIn(pegNames, puzzle) };
  if (answerTag !== undefined) return readTaggedList(text, answerTag, naming);
  return strict ? readList(text, naming) : findAnswer(text, naming);
}

function ownNamesIn(pegNames: ReadOptions["pegNames"], puzzle: Puzzle): OwnNames | undefined {
  return pegNames === undefined ? undefined : new OwnNames(pegNames, puzzle.pegs);
}
