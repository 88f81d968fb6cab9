import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { endOfString } from "../../common/json-string.ts";
import { HanoiError } from "../../puzzle/error.ts";
import { MAX_LIST_BYTES, MAX_LIST_MOVES } from "../../puzzle/limits.ts";

/** The characters of a text from `start` up to, but not including, `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A longer line is read in several parts, so that no line is costly. */
export const MAX_LINE_LENGTH = 1000;

/** `readFileSync(file, "utf8")` keeps it, and it would shift the first row of a picture by one column. */
const BYTE_ORDER_MARK = /^\ufeff/;
const STARTS_WITH_QUOTE = /^\s{0,99}"/;
const LONE_CARRIAGE_RETURN = /\r(?!\n)/;
const CARRIAGE_RETURN = 13;
const LINE_FEED = 10;

export function checkListSize(bytes: number): void {
  if (bytes > MAX_LIST_BYTES) throw new HanoiError("too-large", "A list of moves may be at most 64 MiB.");
}

/** The text of a body, with lines that end in \n or \r\n. A body that is one JSON string stands for that string. */
export function textOf(body: string | Uint8Array): string {
  checkListSize(body.length);
  const decoded = typeof body === "string" ? body.replace(BYTE_ORDER_MARK, "") : legacyHookDecode(body);
  const unquoted = STARTS_WITH_QUOTE.test(decoded) ? parseJson(decoded) : undefined;
  return withLineFeeds(withListUnquoted(typeof unquoted === "string" ? unquoted : decoded));
}

const MOVES_KEY = '"moves"';
const UP_TO_STRING = /^\s{0,9}:\s{0,99}(?=")/;
const STARTS_AS_LIST = /^\s*\[/;
const HAS_SEPARATOR = /[\n,;]/;

/** A model may write its list as a string: `"moves": "[[1, 0, 2]]"`. This gives the last "moves" the list itself. */
function withListUnquoted(text: string): string {
  if (!text.includes(MOVES_KEY)) return text;
  const afterKey = text.lastIndexOf(MOVES_KEY) + MOVES_KEY.length;
  const [colon] = UP_TO_STRING.exec(text.slice(afterKey)) ?? [];
  if (colon === undefined) return text;
  const start = afterKey + colon.length;
  const end = endOfString(text, start);
  const content = parseJson(text.slice(start, end));
  if (typeof content !== "string" || !HAS_SEPARATOR.test(content)) return text;
  const list = STARTS_AS_LIST.test(content) ? content : JSON.stringify(content.trim().split("\n", MAX_LIST_MOVES + 1));
  return text.slice(0, start) + list + text.slice(end);
}

/** Old Macs end a line with \r alone. */
function withLineFeeds(text: string): string {
  if (!text.includes("\r") || !LONE_CARRIAGE_RETURN.test(text)) return text;
  // This works on bytes, because `replace` with millions of matches would fill the heap.
  const bytes = new TextEncoder().encode(text);
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] === CARRIAGE_RETURN && bytes[at + 1] !== LINE_FEED) bytes[at] = LINE_FEED;
  }
  return new TextDecoder().decode(bytes);
}

/** Returns undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function wholeOf(text: string): Span {
  return { start: 0, end: text.length };
}

/** Counts the lines that are not blank. */
export function countFilledLines(text: string): number {
  const filledLine = /\S[^\n]*/g;
  let count = 0;
  while (filledLine.test(text)) count++;
  return count;
}

/** Tells on which line of a text an offset lies. It counts on from its last answer, so it is quickest asked in order. */
export class LineCounter {
  readonly #text: string;
  #line = 0;
  #lineStart = 0;
  #nextLineStart = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** The first line is line 1. */
  lineAt(offset: number): number {
    if (offset < this.#lineStart) {
      this.#line = 0;
      this.#nextLineStart = 0;
    }
    while (offset >= this.#nextLineStart) {
      this.#line++;
      this.#lineStart = this.#nextLineStart;
      const lineFeed = this.#text.indexOf("\n", this.#lineStart);
      this.#nextLineStart = lineFeed < 0 ? Number.POSITIVE_INFINITY : lineFeed + 1;
    }
    return this.#line;
  }
}
