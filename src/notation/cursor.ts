const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
const TAB = 9;
const SPACE = 32;
const COMMA = 44;

/** A place in a text that arrives in pieces. It holds only the part not yet read, and counts lines. */
export class Cursor {
  line = 1;
  /** How many non-blank lines have been reached, this one included. */
  filledLines = 0;
  /** Whether nothing but blanks has been read on this line. */
  atLineStart = true;
  #text = "";
  #index = 0;
  #dropped = 0;

  get offset(): number {
    return this.#dropped + this.#index;
  }

  get remaining(): number {
    return this.#text.length - this.#index;
  }

  /** The next character, or "" at the end. */
  get char(): string {
    return this.#text.charAt(this.#index);
  }

  append(chunk: string): void {
    this.#dropped += this.#index;
    this.#text = [this.#text.slice(this.#index), chunk].join("");
    this.#index = 0;
  }

  ahead(length: number): string {
    return this.#text.slice(this.#index, this.#index + length);
  }

  /** What a sticky pattern matches here, or "". */
  peek(pattern: RegExp): string {
    pattern.lastIndex = this.#index;
    return pattern.test(this.#text) ? this.#text.slice(this.#index, pattern.lastIndex) : "";
  }

  /** Passes text that holds no line break, and is not blank. */
  pass(length: number): void {
    if (this.atLineStart) this.filledLines++;
    this.atLineStart = false;
    this.#index += length;
  }

  /** Passes text that holds no line break, and counts as blank. */
  passBlanks(length: number): void {
    this.#index += length;
  }

  /** Passes any text. */
  passLines(length: number): void {
    for (const end = this.#index + length; this.#index < end; ) {
      const code = this.#text.charCodeAt(this.#index);
      if (code === SPACE || code === TAB) this.#index++;
      else if (!this.#passLineBreak(code)) this.pass(1);
    }
  }

  /**
   * Passes what may stand between moves, leaving at least `keep` characters. Outside a list, a comma or tab at the
   * start of a line is left, since it ends an empty cell.
   */
  passGaps(keep: number, inList: boolean): void {
    for (const end = this.#text.length - keep; this.#index < end; ) {
      const code = this.#text.charCodeAt(this.#index);
      const midRow = inList || !this.atLineStart;
      if (code === SPACE || (code === TAB && midRow)) this.#index++;
      else if (code === COMMA && midRow) this.pass(1);
      else if (!this.#passLineBreak(code)) return;
    }
  }

  #passLineBreak(code: number): boolean {
    if (code !== LINE_FEED && code !== CARRIAGE_RETURN) return false;
    this.#index++;
    if (code === CARRIAGE_RETURN && this.#text.charCodeAt(this.#index) === LINE_FEED) return true;
    this.line++;
    this.atLineStart = true;
    return true;
  }
}
