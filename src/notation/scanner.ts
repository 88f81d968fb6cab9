import { Cursor } from "./cursor.ts";
import { JsonObjectCheck } from "./json-object.ts";
import { A_MOVE, readMove } from "./move-grammar.ts";
import { Recorder } from "./recorder.ts";
import { readHeader, readRow, type Table } from "./table.ts";
import * as token from "./tokens.ts";
import type { ListKind, Transcript } from "./transcript.ts";

/** Text is held back this far from its end, so that no piece is read before all of it has come. */
const LOOKAHEAD = 16 * 1024;

interface OpenList {
  readonly kind: ListKind;
  readonly brackets: string;
  depth: number;
}

/**
 * Cuts a text into moves and marks, in one pass, as it arrives.
 *
 *   text  = { label? ( group | list | line ) | comment | fence }
 *   list  = ( "moves = [" | '"moves": [' | "[" | "(" ) { item | comment } closing bracket
 *   line  = move | header | empty row | prose
 */
export class Scanner {
  readonly #cursor = new Cursor();
  readonly #record = new Recorder(this.#cursor);
  readonly #jsonObject = new JsonObjectCheck(LOOKAHEAD);
  #pending = "";
  #list: OpenList | undefined;
  #table: Table | undefined;
  /** The line on which a comment or prose ran past the length of one piece. */
  #overlong: { line: number; isProse: boolean } | undefined;

  write(chunk: string): void {
    if (this.#record.transcript.isAbandoned) return;
    this.#pending += chunk;
    if (this.#pending.length < 2 * LOOKAHEAD) return;
    this.#takePending();
    this.#scan(LOOKAHEAD);
  }

  end(): Transcript {
    const cursor = this.#cursor;
    const { transcript } = this.#record;
    this.#takePending();
    const [rest, offset] = [cursor.ahead(cursor.remaining), cursor.offset];
    this.#scan(0);
    transcript.lines = cursor.line;
    transcript.filledLines = cursor.filledLines;
    transcript.isJsonObject = this.#jsonObject.passes(rest, offset);
    return transcript;
  }

  #takePending(): void {
    this.#jsonObject.begin(this.#pending);
    this.#cursor.append(this.#pending);
    this.#pending = "";
  }

  #scan(keep: number): void {
    const cursor = this.#cursor;
    for (;;) {
      cursor.passGaps(keep, this.#list !== undefined);
      if (cursor.remaining <= keep || !this.#record.takeStep()) return;
      if (this.#overlong?.line === cursor.line) this.#passOverlong(this.#overlong.isProse);
      else if (this.#list) this.#scanItem(this.#list);
      else if (!this.#scanGroup()) this.#scanLine();
    }
  }

  #scanGroup(): boolean {
    const { char } = this.#cursor;
    if (char !== "[" && char !== "{" && char !== "(") return false;
    const group = this.#cursor.peek(token.GROUP);
    return group !== "" && this.#record.move(group, readMove) === undefined;
  }

  #scanLine(): void {
    const line = this.#cursor.peek(token.LINE);
    if (this.#record.knownMove(line) || this.#scanComment() || this.#scanLabel(line)) return;
    if (!this.#scanFence() && !this.#scanList(token.NAMED_LIST) && !this.#scanList(token.BARE_LIST))
      this.#scanContent(line);
  }

  #scanLabel(line: string): boolean {
    const cursor = this.#cursor;
    if (cursor.atLineStart && this.#table && line.includes(this.#table.delimiter)) return false;
    // A tab before a header is no indent, but the end of an unnamed column.
    if (line.startsWith("\t") && this.#scanHeader(line)) return true;
    const label = cursor.peek(cursor.atLineStart ? token.LABEL : token.TRAILER);
    if (label === "") return false;
    if (label.trim() === "") cursor.passBlanks(label.length);
    // A label with nothing after it, such as "Solution:", is prose.
    else if (cursor.atLineStart && label.length === line.length) return false;
    else cursor.pass(label.length);
    return true;
  }

  #scanContent(line: string): void {
    const end = line.search(token.CONTENT_END);
    const content = end > 0 ? line.slice(0, end) : line;
    if (token.EMPTY_ROW.test(content)) {
      this.#cursor.passBlanks(content.length);
      return;
    }
    const table = this.#table;
    const isRow = table !== undefined && content.includes(table.delimiter) && !/^[[({]/.test(content);
    let expected: string | undefined = `${A_MOVE} on a shorter line`;
    if (content.length < token.MAX_PIECE) {
      expected = this.#record.move(content, isRow ? (row) => readRow(row, table) : readMove);
      if (expected === undefined || this.#scanHeader(content)) return;
    }
    // An object may span lines, and its first line alone would give the wrong complaint.
    const object = line.startsWith("{") ? readMove(this.#cursor.peek(token.GROUP) || "{") : undefined;
    this.#record.prose(typeof object === "string" ? object : expected, content);
    this.#passRestOfLine(true);
  }

  #scanItem(list: OpenList): void {
    const cursor = this.#cursor;
    const item = cursor.peek(token.ITEM);
    if (this.#record.knownMove(item)) return;
    if (item === list.brackets[1] && --list.depth === 0) this.#close(list);
    else if (item.trim() === "") cursor.passBlanks(item.length);
    else if (
      !this.#scanComment() &&
      !this.#scanList(token.NAMED_LIST) &&
      !(list.kind === "bare" && this.#scanFence())
    ) {
      const expected = this.#record.move(item, readMove);
      if (expected === undefined) return;
      if (item === list.brackets[0]) list.depth++;
      this.#record.prose(expected, item.length > 1 ? item : cursor.peek(token.LINE));
      this.#passUpTo(token.LIST_AHEAD, item);
    }
  }

  #scanComment(): boolean {
    if (!this.#cursor.peek(token.COMMENT)) return false;
    this.#record.transcript.hasComment = true;
    this.#passRestOfLine(false);
    return true;
  }

  #scanFence(): boolean {
    const fence = this.#cursor.peek(token.FENCE);
    if (!fence) return false;
    this.#leaveList();
    if (this.#table) this.#setTable(undefined);
    this.#record.structure("fence", fence);
    return true;
  }

  #scanHeader(line: string): boolean {
    const table = readHeader(line);
    // Straight after moves, only the same header again is one: that is where two pages were joined.
    if (!table || (this.#record.isInMoves && `${table.columns}` !== `${this.#table?.columns}`)) return false;
    this.#setTable(table);
    this.#record.structure("header", line);
    return true;
  }

  #setTable(table: Table | undefined): void {
    // The same row means another move under another header.
    this.#record.forgetMoves();
    this.#table = table;
  }

  #scanList(pattern: RegExp): boolean {
    const opener = this.#cursor.peek(pattern);
    if (!opener) return false;
    const named = opener.startsWith('"') ? "member" : "assigned";
    const kind = opener.length === 1 ? "bare" : named;
    this.#list = { kind, brackets: opener === "(" ? "()" : "[]", depth: 1 };
    this.#record.list = this.#record.transcript.marks.length;
    this.#record.structure(kind, opener);
    if (kind === "member") this.#jsonObject.listOpened(this.#cursor.offset);
    return true;
  }

  #close({ kind }: OpenList): void {
    if (kind === "member") this.#jsonObject.listClosed(this.#cursor.offset);
    this.#record.structure("close", "]");
    this.#leaveList();
  }

  #leaveList(): void {
    this.#list = undefined;
    this.#record.list = undefined;
  }

  #passOverlong(isProse: boolean): void {
    if (isProse) this.#record.countProse(this.#cursor.peek(token.LINE));
    this.#passRestOfLine(isProse);
  }

  /** Prose may lead into a list or a fence. Among prose, so may a Markdown heading, which looks like a comment. */
  #passRestOfLine(isProse: boolean): void {
    const cursor = this.#cursor;
    const line = cursor.peek(token.LINE);
    let isWhole = true;
    if (isProse || (this.#record.hasProse && !this.#list)) isWhole = this.#passUpTo(token.LIST_OR_FENCE_AHEAD, line);
    else cursor.pass(line.length);
    this.#overlong = isWhole && line.length === token.MAX_PIECE ? { line: cursor.line, isProse } : undefined;
  }

  /** Passes the text, or only the part before a landmark that starts in it. Returns whether it passed it all. */
  #passUpTo(landmark: RegExp, text: string): boolean {
    const at = this.#cursor.ahead(text.length + token.MAX_LANDMARK).search(landmark);
    const length = at < 0 ? text.length : Math.min(at, text.length);
    this.#cursor.passLines(length);
    return length === text.length;
  }
}
