import type { Span } from "../1-text/text.ts";
import type { OwnNames } from "../2-words/own-names.ts";
import { type Entry, isMove, isProse } from "../3-line/entry.ts";
import { cacheFor, MIN_LINE_COST, type ParseCache, type Parsed, type Parser } from "./parse-cache.ts";
import { Transcript } from "./transcript.ts";

/** Which of the lines that start with # or // are read for moves. */
export type CommentPolicy = "none" | "headings" | "all";

export interface ScanOptions {
  readonly comments: CommentPolicy;
  readonly ownNames?: OwnNames | undefined;
  /** Stop once this many moves have been found. */
  readonly maxMoves?: number | undefined;
  /** Stop after more than this many lines of prose. */
  readonly maxProseLines?: number | undefined;
}

// These limits keep a text of nonsense from taking long. `docs/grading-rules.md` states them.
/** In characters, of the different lines in a text. It is also the limit on characters that are read in vain. */
const MAX_PARSED_TEXT = 8_000_000;
/** Printed towers make many entries that are no moves. */
const MAX_OTHER_ENTRIES = 2_000_000;

/** A position in a text, and the transcript of what was read before it. */
export class Scanner {
  /** The text up to the end of the span that is read. */
  readonly text: string;
  readonly options: ScanOptions;
  readonly transcript: Transcript;
  offset: number;
  readonly #cache: ParseCache;
  readonly #maxMoves: number;
  readonly #maxProseLines: number;
  #proseLines = 0;
  #readInVain = 0;

  constructor(text: string, { start, end }: Span, options: ScanOptions) {
    this.text = text.slice(0, end);
    this.options = options;
    this.transcript = new Transcript(this.text);
    this.offset = start;
    this.#cache = cacheFor(end - start);
    this.#maxMoves = options.maxMoves ?? Number.POSITIVE_INFINITY;
    this.#maxProseLines = options.maxProseLines ?? Number.POSITIVE_INFINITY;
  }

  /** Whether one of the limits has been reached. */
  get isDone(): boolean {
    const { entries, moveCount } = this.transcript;
    return (
      moveCount >= this.#maxMoves ||
      this.#proseLines > this.#maxProseLines ||
      entries.length - moveCount > MAX_OTHER_ENTRIES ||
      this.#cache.size > MAX_PARSED_TEXT ||
      this.#readInVain > MAX_PARSED_TEXT
    );
  }

  /** What a sticky pattern matches here, or "". */
  peek(pattern: RegExp): string {
    pattern.lastIndex = this.offset;
    return pattern.test(this.text) ? this.text.slice(this.offset, pattern.lastIndex) : "";
  }

  /** Moves past what a sticky pattern matches here, and tells whether it matched anything. */
  skip(pattern: RegExp): boolean {
    const { length } = this.peek(pattern);
    this.offset += length;
    return length > 0;
  }

  parse<Result extends Parsed>(parser: Parser<Result>, line: string): Result {
    return this.#cache.parse(parser, line);
  }

  /** Notes what the line that starts here says. It does not move past the line. */
  add(entries: readonly Entry[]): void {
    const countsProse = this.options.maxProseLines !== undefined;
    if (countsProse && entries.some(isProse)) this.#proseLines++;
    this.transcript.add(entries, this.offset);
  }

  /** Counts characters that were tried as a list, and must now be read in another way. */
  noteReadInVain(length: number): void {
    this.#readInVain += Math.max(MIN_LINE_COST, length);
  }

  /**
   * This is only for speed. Called just after a line, it reads on for as long as the lines repeat earlier ones of the
   * same context. The line's own characters, and the one after them, must be enough to show where it ends.
   */
  readRepeatedLines(context: string, blanksStart: number, line: string, entries: readonly Entry[]): void {
    const [first] = entries;
    const mayBeMove = first !== undefined && (isMove(first) || first.values.length >= 2);
    // With own names, the same characters say something else.
    if (!mayBeMove || this.options.ownNames) return;
    const { trie } = this.#cache;
    trie.offer(context, this.text, { blanksStart, start: this.offset - line.length, end: this.offset, entries });
    trie.readKnownLines(context, this);
  }
}
