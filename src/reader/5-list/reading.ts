import type { HanoiError } from "../../puzzle/error.ts";
import type { MoveList } from "../../puzzle/move.ts";
import type { FirstPeg } from "../../puzzle/peg.ts";
import { countFilledLines } from "../1-text/text.ts";
import type { Cut } from "../2-words/marks/search.ts";
import { isLayout } from "../3-line/entry.ts";
import type { EntryRange, Transcript } from "../4-scan/transcript.ts";
import type { Names } from "./names.ts";

/** What either door of the reader returns. Only `list` is graded. The rest tells `--explain` how it came about. */
export interface Reading {
  readonly list: MoveList;
  /** The rules that narrowed the text, in order. */
  readonly cuts: readonly Cut[];
  /** It is missing if the rules left nothing to read. */
  readonly transcript?: Transcript | undefined;
  /** The index of the first move of each run. Only the search for an answer has runs. */
  readonly runs?: readonly number[];
  /** The entries that were taken as the answer, the rule that chose them, and what their names stand for. */
  readonly answer?: EntryRange & { readonly rule: string; readonly names: Names };
}

/** The list for a text in which no answer could be read. */
export function emptyList(text: string, fault: HanoiError, firstPeg: FirstPeg = 1): MoveList {
  const skippedLines = countFilledLines(text);
  return { moves: [], firstPeg, firstDisk: 1, lines: null, skippedLines, fault, lineOf: () => 1 };
}

/** Counts the lines above and below an answer that are not blank. Its header, brackets and comments belong to it. */
export function countSkippedLines(text: string, transcript: Transcript, answer: EntryRange): number {
  const { entries } = transcript;
  let { first, last } = answer;
  while (isLayout(entries[first - 1])) first--;
  while (isLayout(entries[last + 1])) last++;

  const startOfFirstLine = text.lastIndexOf("\n", transcript.offsetOf(first)) + 1;
  // The very last entry may run over several lines, up to where reading stopped.
  const isLastEntry = last === entries.length - 1;
  const inLastLine = Math.max(transcript.offsetOf(last), isLastEntry ? transcript.end - 1 : 0);
  const endOfLastLine = text.indexOf("\n", inLastLine);
  const below = endOfLastLine < 0 ? "" : text.slice(endOfLastLine);
  return countFilledLines(text.slice(0, startOfFirstLine)) + countFilledLines(below);
}
