import { HanoiError } from "../../../puzzle/error.ts";
import type { Span } from "../../1-text/text.ts";

/** Something that a writer puts in a reply to set a part of it off, such as <think>, <answer> or "Final answer". */
export interface Mark extends Span {
  readonly text: string;
}

/** What is left of a text after one of the rules has narrowed it. */
export interface Cut extends Span {
  /** The name of the rule, for `--explain`. */
  readonly rule: string;
}

const MAX_MARKS = 30_000;

/** Finds each match of a global pattern within a span. */
export function findMarks(text: string, { start, end }: Span, pattern: RegExp): Mark[] {
  const searched = text.slice(start, end);
  const marks: Mark[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(searched); match; match = pattern.exec(searched)) {
    marks.push({ text: match[0], start: start + match.index, end: start + pattern.lastIndex });
    if (marks.length > MAX_MARKS) {
      throw new HanoiError(
        "too-large",
        `A text may hold at most ${MAX_MARKS} marks of one kind, such as <answer> tags. Send the answer alone.`,
      );
    }
  }
  return marks;
}
