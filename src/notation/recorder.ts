import { quote } from "../puzzle/error.ts";
import { detach } from "../puzzle/remember.ts";
import type { Cursor } from "./cursor.ts";
import { isCutOff, type Reading } from "./move-grammar.ts";
import { BROKEN_MOVE, CSV_ROW } from "./tokens.ts";
import { type Mark, Transcript } from "./transcript.ts";
import { couldBePlayed, sourceOf, targetOf, type WrittenMove } from "./written-move.ts";

// These bound the time and the memory that nonsense can take.
/** In characters. A line counts as at least 32. */
const MAX_PROSE = 8_000_000;
const MIN_LINE = 32;
const MAX_MARKS = 30_000;
/** Comments, labels and empty rows may come with every move, but not without end. */
const FREE_STEPS = 1_000_000;
const STEPS_PER_MOVE = 4;
const MAX_KNOWN_MOVES = 4096;

interface Piece {
  readonly text: string;
  readonly move: WrittenMove;
  readonly spansLines: boolean;
}

/** Writes what the scanner finds at the cursor into a transcript, and moves the cursor past it. */
export class Recorder {
  readonly transcript = new Transcript();
  /** The index of the mark that opened the list in which the cursor stands. */
  list: number | undefined;
  readonly #cursor: Cursor;
  /** A long list has few distinct moves, so most need no parsing. */
  readonly #known = new Map<string, Piece>();
  #mark: Mark | undefined;
  #previous: Piece | undefined;
  #prose = 0;
  #steps = 0;

  constructor(cursor: Cursor) {
    this.#cursor = cursor;
  }

  get hasProse(): boolean {
    return this.#prose > 0;
  }

  get isInMoves(): boolean {
    return this.#mark?.kind === "moves";
  }

  /** Whether reading is to go on. */
  takeStep(): boolean {
    const { transcript } = this;
    if (++this.#steps > FREE_STEPS + STEPS_PER_MOVE * transcript.moveCount) transcript.isAbandoned = true;
    return !transcript.isAbandoned;
  }

  /** Takes the text only if it has been read as a move before. */
  knownMove(text: string): boolean {
    const piece = this.#known.get(text);
    return piece !== undefined && this.#add(piece);
  }

  /** Takes the text if it is a move, and else returns what was expected. */
  move(text: string, read: (text: string) => Reading): string | undefined {
    let piece = this.#known.get(text);
    if (!piece) {
      const move = read(text);
      if (typeof move === "string") return move;
      if (!couldBePlayed(move)) this.countProse(text);
      const { pegs } = this.transcript;
      for (const peg of [sourceOf(move), targetOf(move)]) if (!pegs.includes(peg)) pegs.push(peg);
      piece = { text, move, spansLines: /[\r\n]/.test(text) };
      if (this.#known.size < MAX_KNOWN_MOVES) {
        const key = detach(text);
        this.#known.set(key, { ...piece, text: key });
      }
    }
    return this.#add(piece) ? undefined : "three values (disk, from, to), as in the move before";
  }

  forgetMoves(): void {
    this.#known.clear();
  }

  structure(kind: Mark["kind"], text: string): void {
    this.#startMark(kind);
    this.#cursor.passLines(text.length);
  }

  /** Leaves the cursor where it is, since only the scanner knows how far the prose goes. */
  prose(expected: string, found: string): void {
    this.countProse(found);
    let mark = this.#mark;
    if (mark?.kind !== "prose") {
      const advice = found.includes("\0") ? " The text looks like UTF-16: save it as UTF-8." : "";
      mark = this.#startMark("prose", {
        complaint: `expected ${expected}, but found ${detach(quote(found.trim()))}.${advice}`,
      });
    }
    mark.hasBrokenMove ||= BROKEN_MOVE.test(found);
  }

  countProse(text: string): void {
    this.#prose += Math.max(MIN_LINE, text.length);
    if (this.#prose > MAX_PROSE) this.transcript.isAbandoned = true;
  }

  #add(piece: Piece): boolean {
    const cursor = this.#cursor;
    const previous = this.#previous as Piece;
    let mark = this.#mark;
    if (mark?.kind !== "moves") mark = this.#startMark("moves", { isCsv: CSV_ROW.test(piece.text) });
    else if (isCutOff(piece.move, piece.text, previous.move, previous.text)) return false;
    this.transcript.addMove(piece.move, cursor.line);
    if (piece.spansLines) cursor.passLines(piece.text.length);
    else cursor.pass(piece.text.length);
    mark.lastFilled = cursor.filledLines;
    this.#previous = piece;
    return true;
  }

  #startMark(kind: Mark["kind"], extra?: Pick<Mark, "complaint" | "isCsv">): Mark {
    const { marks, moveCount } = this.transcript;
    const { line, filledLines, atLineStart } = this.#cursor;
    const firstFilled = filledLines + (atLineStart ? 1 : 0);
    this.#mark = {
      kind,
      movesBefore: moveCount,
      line,
      firstFilled,
      lastFilled: firstFilled,
      list: this.list,
      ...extra,
    };
    if (marks.push(this.#mark) > MAX_MARKS) this.transcript.isAbandoned = true;
    return this.#mark;
  }
}
