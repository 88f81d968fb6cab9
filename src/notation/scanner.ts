import { quote } from "../puzzle/error.ts";
import { detach } from "../puzzle/remember.ts";
import { Cursor } from "./cursor.ts";
import { A_MOVE, isCutOff, type Reading, readMove } from "./move-grammar.ts";
import { readHeader, readRow, type Table } from "./table.ts";
import * as token from "./tokens.ts";
import { type ListKind, type Mark, Transcript } from "./transcript.ts";
import type { WrittenMove } from "./written-move.ts";

/** Text is held back this far from its end, so that no piece is read before all of it has come. */
const LOOKAHEAD = 16 * 1024;
/** These bound the time and the memory that nonsense can take. A long line counts once for each piece. */
const MAX_PROSE_LINES = 250_000;
const MAX_MARKS = 30_000;
const MAX_KNOWN_MOVES = 4096;

interface OpenList {
  readonly kind: ListKind;
  readonly mark: number;
  readonly brackets: string;
  depth: number;
}

/** Cuts a text into moves and marks, in one pass, as it arrives. */
export class Scanner {
  readonly #cursor = new Cursor();
  readonly #transcript = new Transcript();
  /** A long list has few distinct moves, so most need no parsing. */
  readonly #known = new Map<string, WrittenMove>();
  #pending = "";
  #start: string | undefined;
  #list: OpenList | undefined;
  #table: Table | undefined;
  #mark: Mark | undefined;
  #previous = "";
  #proseCount = 0;
  #hasProse = false;
  /** The line on which a comment or prose ran past the length of one piece. */
  #overlong: { line: number; isProse: boolean } | undefined;
  #member: { start: number; end?: number } | undefined;

  write(chunk: string): void {
    if (this.#transcript.isAbandoned) return;
    this.#pending += chunk;
    if (this.#pending.length < 2 * LOOKAHEAD) return;
    this.#takePending();
    this.#scan(LOOKAHEAD);
  }

  end(): Transcript {
    const cursor = this.#cursor;
    this.#takePending();
    const rest = { offset: cursor.offset, text: cursor.ahead(cursor.remaining) };
    this.#scan(0);
    this.#transcript.lines = cursor.line;
    this.#transcript.filledLines = cursor.filledLines;
    const { start, end } = this.#member ?? {};
    if (start !== undefined && end !== undefined && start <= LOOKAHEAD && end >= rest.offset) {
      this.#transcript.isJsonObject = isObjectAround(
        this.#start?.slice(0, start) ?? "",
        rest.text.slice(end - rest.offset),
      );
    }
    return this.#transcript;
  }

  #takePending(): void {
    this.#start ??= this.#pending.slice(0, LOOKAHEAD);
    this.#cursor.append(this.#pending);
    this.#pending = "";
  }

  #scan(keep: number): void {
    const cursor = this.#cursor;
    while (!this.#transcript.isAbandoned) {
      cursor.passGaps(keep, this.#list !== undefined);
      if (cursor.remaining <= keep) return;
      if (this.#overlong?.line === cursor.line) this.#passRestOfLine(this.#overlong.isProse);
      else if (this.#list) this.#scanItem(this.#list);
      else if (!this.#scanGroup()) this.#scanLine();
    }
  }

  #scanGroup(): boolean {
    const { char } = this.#cursor;
    if (char !== "[" && char !== "{" && char !== "(") return false;
    const group = this.#cursor.peek(token.GROUP);
    return group !== "" && this.#take(group, readMove) === undefined;
  }

  #scanLine(): void {
    const cursor = this.#cursor;
    const line = cursor.peek(token.LINE);
    if (this.#known.has(line)) this.#take(line, readMove);
    else if (!this.#scanLabel(line) && !this.#scanStructure()) this.#scanContent(line);
  }

  #scanLabel(line: string): boolean {
    const cursor = this.#cursor;
    if (this.#table && cursor.atLineStart && line.includes(this.#table.delimiter)) return false;
    const label = cursor.peek(cursor.atLineStart ? token.LABEL : token.TRAILER);
    // A label with nothing after it, such as "Solution:", is prose.
    if (label === "" || (cursor.atLineStart && label.length === line.length && label.trim() !== "")) return false;
    if (label.trim() === "") cursor.passBlanks(label.length);
    else cursor.pass(label.length);
    return true;
  }

  #scanStructure(): boolean {
    if (this.#scanComment() || this.#scanFence() || this.#scanNamedList()) return true;
    const bracket = this.#cursor.peek(token.BARE_LIST);
    if (bracket) this.#open("bare", bracket);
    return bracket !== "";
  }

  #scanContent(line: string): void {
    const cursor = this.#cursor;
    const end = line.search(token.CONTENT_END);
    const content = end > 0 ? line.slice(0, end) : line;
    if (content.length === token.MAX_PIECE) {
      this.#complain(line.startsWith("{") ? "one whole JSON object" : `${A_MOVE} on a shorter line`, line);
    } else if (token.EMPTY_ROW.test(content)) {
      cursor.passBlanks(content.length);
      return;
    } else {
      const table = this.#table;
      const isRow = table !== undefined && content.includes(table.delimiter) && !/^[[({]/.test(content);
      const expected = this.#take(content, isRow ? (row) => readRow(row, table) : readMove);
      if (expected === undefined || this.#scanHeader(content)) return;
      this.#complain(line.startsWith("{") ? expectedInObject(cursor.peek(token.GROUP), expected) : expected, content);
    }
    this.#passRestOfLine(true);
  }

  #scanItem(list: OpenList): void {
    const cursor = this.#cursor;
    const item = cursor.peek(token.ITEM);
    if (this.#known.has(item)) this.#take(item, readMove);
    else if (item === list.brackets[1] && --list.depth === 0) this.#close(list);
    else if (item.trim() === "") cursor.passBlanks(item.length);
    else if (!this.#scanComment() && !this.#scanNamedList() && !(list.kind === "bare" && this.#scanFence())) {
      const expected = this.#take(item, readMove);
      if (expected === undefined) return;
      if (item === list.brackets[0]) list.depth++;
      this.#complain(expected, item.length > 1 ? item : cursor.peek(token.LINE));
      this.#passUpTo(token.LIST_AHEAD, item);
      this.#countProse();
    }
  }

  #scanComment(): boolean {
    if (!this.#cursor.peek(token.COMMENT)) return false;
    this.#transcript.hasComment = true;
    this.#passRestOfLine(false);
    return true;
  }

  #scanFence(): boolean {
    const fence = this.#cursor.peek(token.FENCE);
    if (!fence) return false;
    this.#list = undefined;
    this.#setTable(undefined);
    this.#addStructure("fence", fence);
    return true;
  }

  #scanNamedList(): boolean {
    const opener = this.#cursor.peek(token.NAMED_LIST);
    if (opener) this.#open(opener.startsWith('"') ? "member" : "assigned", opener);
    return opener !== "";
  }

  #scanHeader(line: string): boolean {
    const table = readHeader(line);
    if (!table) return false;
    this.#setTable(table);
    this.#addStructure("header", line);
    return true;
  }

  #setTable(table: Table | undefined): void {
    // The same row means another move under another header.
    if (table || this.#table) this.#known.clear();
    this.#table = table;
  }

  #open(kind: ListKind, opener: string): void {
    const mark = this.#transcript.marks.length;
    this.#list = { kind, mark, brackets: opener === "(" ? "()" : "[]", depth: 1 };
    this.#addStructure(kind, opener);
    if (kind === "member") this.#member = { start: this.#cursor.offset };
  }

  #close(list: OpenList): void {
    if (list.kind === "member" && this.#member) this.#member.end = this.#cursor.offset;
    this.#addStructure("close", "]");
    this.#list = undefined;
  }

  #addStructure(kind: Mark["kind"], text: string): void {
    this.#mark = this.#transcript.addMark(kind, this.#cursor, this.#list?.mark);
    this.#cursor.passLines(text.length);
    this.#countProse();
  }

  /** Takes the text at the cursor if it is a move, and else returns what was expected. */
  #take(text: string, read: (text: string) => Reading): string | undefined {
    const cursor = this.#cursor;
    const transcript = this.#transcript;
    const known = this.#known.get(text);
    const move = known ?? read(text);
    if (typeof move === "string") return move;

    if (this.#mark?.kind !== "moves") this.#mark = transcript.addMark("moves", cursor, this.#list?.mark);
    else if (isCutOff(move, text, transcript.moveAt(transcript.moveCount - 1), this.#previous)) {
      return "three values (disk, from, to), as in the move before";
    }
    transcript.addMove(move, cursor.line);
    if (known !== undefined) cursor.pass(text.length);
    else this.#learn(text, move);
    this.#mark.lastFilled = cursor.filledLines;
    this.#previous = text;
    return undefined;
  }

  #learn(text: string, move: WrittenMove): void {
    if (/[\r\n]/.test(text)) {
      this.#cursor.passLines(text.length);
      return;
    }
    if (this.#known.size < MAX_KNOWN_MOVES) this.#known.set(detach(text), move);
    this.#cursor.pass(text.length);
  }

  #complain(expected: string, found: string): void {
    this.#hasProse = true;
    if (this.#mark?.kind === "prose") return;
    const advice = found.includes("\0") ? " The text looks like UTF-16: save it as UTF-8." : "";
    const complaint = `expected ${expected}, but found ${detach(quote(found.trim()))}.${advice}`;
    this.#mark = this.#transcript.addMark("prose", this.#cursor, this.#list?.mark, complaint);
  }

  /** Prose may lead into a list or a fence. So may a Markdown heading, which looks like a comment. */
  #passRestOfLine(isProse: boolean): void {
    const cursor = this.#cursor;
    const line = cursor.peek(token.LINE);
    let isWhole = true;
    if (isProse) isWhole = this.#passUpTo(token.LIST_OR_FENCE_AHEAD, line);
    else if (this.#hasProse && !this.#list) isWhole = this.#passUpTo(token.LIST_AHEAD, line);
    else cursor.pass(line.length);
    this.#overlong = isWhole && line.length === token.MAX_PIECE ? { line: cursor.line, isProse } : undefined;
    if (isProse) this.#countProse();
  }

  /** Passes the text, or only the part before a landmark that starts in it. Returns whether it passed it all. */
  #passUpTo(landmark: RegExp, text: string): boolean {
    const at = this.#cursor.ahead(text.length + token.MAX_LANDMARK).search(landmark);
    const length = at < 0 ? text.length : Math.min(at, text.length);
    this.#cursor.passLines(length);
    return length === text.length;
  }

  #countProse(): void {
    this.#transcript.isAbandoned = ++this.#proseCount > MAX_PROSE_LINES || this.#transcript.marks.length > MAX_MARKS;
  }
}

/** An object may span lines, and then its first line alone would give the wrong complaint. */
function expectedInObject(object: string, fallback: string): string {
  const reading = object ? readMove(object) : fallback;
  return typeof reading === "string" ? reading : fallback;
}

/** Whether these two halves, with the list taken out from between them, are an object with one list of moves. */
function isObjectAround(head: string, tail: string): boolean {
  try {
    const { moves, move, from, to } = JSON.parse(`${head.trimStart()}"here"${tail}`);
    return String(moves) === "here" && head.split('"moves"').length === 2 && (move ?? from ?? to) === undefined;
  } catch {
    return false;
  }
}
