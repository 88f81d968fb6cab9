import stripAnsi from "strip-ansi";
import type { Span } from "../../1-text/text.ts";
import type { Search } from "./picture.ts";

/** A line as a terminal shows it, so that an index in its text is a column. */
export interface Row extends Span {
  readonly text: string;
  /** The whole line without its colour codes. It differs from `text` in that any prompt is still there. */
  readonly shown: string;
  /** The number of its line, counted from where the search starts. */
  readonly line: number;
  /** Whether a prompt was cut from its start. The rest may be the top of a picture, or what was typed. */
  readonly followsPrompt: boolean;
}

/** No terminal shows a picture that is wider than this, even with the codes for its colours. */
const MAX_ROW_LENGTH = 400;
const TAB_WIDTH = 8;

/** A game may clear the screen right after its prompt. The next picture then starts on the prompt's line. */
const CLEAR_SCREEN = "\u001b[2J";

const FILLED_LINE = /[^\n]+/g;
/** Two different letters, or an arrow, which stands for "to". A disk may be drawn with one letter, as in "ooo". */
const WORD = /(\p{L})(?!\1)\p{L}| [-=]{1,3}>{1,2} /u;
/** All up to the sign that follows a line's last word, as in "How many disks? ". */
const PROMPT = /^.*\p{L}{2}[^\p{L}:?>]{0,20}[:?>] ?/u;
const BARE_PROMPT = /^>+ /;

/** Yields the lines from `start` on that are short enough to be a part of a picture. */
export function* rowsOf({ text, start }: Search): Generator<Row> {
  let line = 0;
  let lastEnd = start;
  for (const { 0: written, index } of text.slice(start).matchAll(FILLED_LINE)) {
    const end = start + index + written.length;
    line += start + index - lastEnd;
    lastEnd = end;
    if (written.length > MAX_ROW_LENGTH) continue;
    const onScreen = written.split(CLEAR_SCREEN).at(-1) as string;
    const shown = stripAnsi(onScreen);
    const rest = isWriting(shown) ? shown.replace(PROMPT, "") : shown.replace(BARE_PROMPT, "");
    yield {
      start: end - onScreen.trimStart().length,
      end,
      text: withoutTabs(rest),
      shown,
      line,
      followsPrompt: rest !== shown,
    };
  }
}

/** Whether a row is writing, and so no part of a drawing. */
export function isWriting(text: string): boolean {
  return WORD.test(text);
}

function withoutTabs(text: string): string {
  const nextTabStop = (column: number): number => column + TAB_WIDTH - (column % TAB_WIDTH);
  return text.split("\t").reduce((left, cell) => left.padEnd(nextTabStop(left.length)) + cell);
}
