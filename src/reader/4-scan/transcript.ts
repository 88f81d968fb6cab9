import { IntegerList } from "../../common/integer-list.ts";
import { countOf } from "../../common/lists.ts";
import { HanoiError } from "../../puzzle/error.ts";
import { MAX_LIST_MOVES } from "../../puzzle/limits.ts";
import { LineCounter, MAX_LINE_LENGTH } from "../1-text/text.ts";
import { ANY_COUNT, LARGEST_KEPT_NUMBER } from "../2-words/counters.ts";
import { type Entry, isMove, type Move } from "../3-line/entry.ts";

/** The entries of a transcript from `first` to `last`, both included. */
export interface EntryRange {
  readonly first: number;
  readonly last: number;
}

/** It looks back from the start of a line. After a comma a list goes on, whatever blank lines follow. */
const BLANK_LINE_ABOVE = /(?<=[^,\s]\s{0,99}?\n[ \t\r]{0,99}\n[ \t]{0,99})/y;
const SPACE = 32;
/** The 120 of "120. A to C" and of "**Step 120**". */
const NUMBER_IN_LABEL = /^[\W_]*(?:step\W*)?(\d+)/i;
const NUMBER = /\d+/g;
/** `movesFrom` gives up after this many entries for each move that it wants, so that many calls stay quick. */
const MAX_ENTRIES_PER_MOVE = 32;

/** The entries of a text, in order, and where each stands in the text. An entry is known by its index. */
export class Transcript {
  readonly text: string;
  /** The offset in the text at which reading stopped. */
  end = 0;
  /** Whether reading stopped early, at one of the scanner's limits. */
  isAbandoned = false;
  /** What the pictures show, if the moves are in words, and the pictures beside them follow each other. */
  pictured: { readonly moves: number; readonly solves: boolean } | undefined;

  #entries: Entry[] = [];
  #offsets = new IntegerList();
  #moveCount = 0;
  readonly #lineCounter: LineCounter;
  /** By index, the name of the pass that changed the entry last. */
  #revisers: string[] = [];
  #currentPass = "";

  constructor(text: string) {
    this.text = text;
    this.#lineCounter = new LineCounter(text);
  }

  get entries(): readonly Entry[] {
    return this.#entries;
  }

  get moveCount(): number {
    return this.#moveCount;
  }

  /** For an index that is known to exist. For any other, use `entries[index]`. */
  at(index: number): Entry {
    return this.#entries[index] as Entry;
  }

  /** For an index that is known to hold a move. */
  moveAt(index: number): Move {
    return this.#entries[index] as Move;
  }

  /** Adds the entries of the line that starts at `offset`. */
  add(entries: readonly Entry[], offset: number): void {
    for (const entry of entries) {
      this.#entries.push(entry);
      this.#offsets.push(offset);
      if (isMove(entry)) this.#moveCount++;
    }
    if (this.#moveCount > MAX_LIST_MOVES) {
      throw new HanoiError("too-large", `A list may hold at most ${MAX_LIST_MOVES} moves.`);
    }
  }

  /** Takes back the entries from this index on. */
  truncate(index: number): void {
    this.#moveCount -= this.#entries.splice(index).filter(isMove).length;
    this.#offsets.truncate(index);
  }

  /** The changes that follow are put down to this pass, for `--explain`. */
  startPass(name: string): void {
    this.#currentPass = name;
  }

  revise(index: number, entry: Entry): void {
    if (isMove(this.#entries[index])) this.#moveCount--;
    if (isMove(entry)) this.#moveCount++;
    this.#entries[index] = entry;
    this.#revisers[index] = this.#currentPass;
  }

  /** Takes over another reading of the same text. */
  replaceWith(other: Transcript): void {
    this.end = other.end;
    this.isAbandoned = other.isAbandoned;
    this.#entries = other.#entries;
    this.#offsets = other.#offsets;
    this.#moveCount = other.#moveCount;
    this.#revisers = other.#entries.map(() => this.#currentPass);
  }

  /** The name of the pass or the form that made the entry what it is. */
  ruleOf(index: number): string | undefined {
    return this.#revisers[index] || this.at(index).form;
  }

  offsetOf(index: number): number {
    return this.#offsets.at(index) as number;
  }

  /** The offset at which the next line or item starts. The entries of one line all end there. */
  endOf(index: number): number {
    let next = index + 1;
    while (this.#offsets.at(next) === this.offsetOf(index)) next++;
    return this.#offsets.at(next) ?? this.text.length;
  }

  lineOf(index: number): number {
    return this.#lineCounter.lineAt(this.offsetOf(index));
  }

  /** The text from an entry to the end of its line. */
  textAt(index: number): string {
    const offset = this.offsetOf(index);
    const [line = ""] = this.text.slice(offset, offset + MAX_LINE_LENGTH).split("\n", 1);
    return line;
  }

  hasBlankLineBefore(index: number): boolean {
    const offset = this.offsetOf(index);
    // Usually the line above ends in a visible character, which settles it without the pattern.
    const followsText = this.text.charCodeAt(offset - 2) > SPACE;
    const sharesLine = offset === this.#offsets.at(index - 1);
    if (followsText || sharesLine) return false;
    BLANK_LINE_ABOVE.lastIndex = offset;
    return BLANK_LINE_ABOVE.test(this.text);
  }

  /** Whether the numbering goes on from one entry to the other, as from step 4 to step 5. */
  isNextStep(before: number, index: number): boolean {
    const step = this.#stepOf(before);
    if (step === undefined) return false;
    const nextStep = this.#stepOf(index);
    return nextStep === step + 1 || (nextStep === ANY_COUNT && step >= LARGEST_KEPT_NUMBER);
  }

  #stepOf(index: number): number | undefined {
    const entry = this.at(index);
    if (entry.step === ANY_COUNT) return Number(NUMBER_IN_LABEL.exec(this.textAt(index))?.[1] ?? ANY_COUNT);
    return entry.step ?? entry.looseNumber ?? (isMove(entry) ? this.#spareNumberIn(index) : undefined);
  }

  /** The first number in a move's text that is neither its disk nor a peg: the 4 of "Disk 3 from A to C [4]". */
  #spareNumberIn(index: number): number | undefined {
    const { disk, from, to } = this.moveAt(index);
    const written = this.text.slice(this.offsetOf(index), this.#offsets.at(index + 1)).slice(0, MAX_LINE_LENGTH);
    const numbers = written.match(NUMBER) ?? [];
    const spare = numbers.find((number) => countOf(numbers, number) > countOf([disk, from, to], number));
    return spare === undefined ? undefined : Number(spare);
  }

  /** The index of the nearest move after this entry. */
  moveAfter(index: number): number | undefined {
    for (let at = index + 1; at < this.#entries.length; at++) if (isMove(this.at(at))) return at;
    return undefined;
  }

  /** The index of the nearest move before this entry. */
  moveBefore(index: number): number | undefined {
    for (let at = index - 1; at >= 0; at--) if (isMove(this.at(at))) return at;
    return undefined;
  }

  /** Up to `count` moves, from this entry on. */
  movesFrom(index: number, count: number): Move[] {
    const moves: Move[] = [];
    const end = Math.min(this.#entries.length, index + MAX_ENTRIES_PER_MOVE * count);
    for (let at = index; at < end && moves.length < count; at++) {
      const entry = this.at(at);
      if (isMove(entry)) moves.push(entry);
    }
    return moves;
  }
}
