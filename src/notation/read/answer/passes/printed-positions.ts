import { type Peg, pegLetter } from "../../../../puzzle/peg.ts";
import { type Position, samePosition } from "../../../../puzzle/position.ts";
import type { Puzzle } from "../../../../puzzle/puzzle.ts";
import { type Entry, entryOf, intern, isMove, Leap, Move, REMARK, unreadable } from "../../line/entry.ts";
import type { Pass } from "../../list/pass.ts";
import { readComment } from "../../scan/comments.ts";
import { Transcript } from "../../scan/transcript.ts";
import { MAX_LINE_LENGTH } from "../../text.ts";
import { shapeOf } from "../../words/shape.ts";
import type { PassContext } from "../context.ts";
import { diskCountIn } from "../disk-count.ts";
import { type PrintedTower, positionOf, TOWER_OR_LINE_BREAK, towerIn } from "./tower-search.ts";

/** Towers such as "[3, 2]" read as moves, but empty towers and single disks do not. So more than this share is a list. */
const MAX_SHARE_OF_MOVES = 0.8;
/** The search ends if it has found no position in this many lines and towers. */
const MAX_MATCHES_BEFORE_FIRST = 2000;
/** This many characters after the last position are searched for a note such as "and so on". */
const CLOSING_NOTE_LENGTH = 100;

const NUMBER = /^\d/;
const HAS_BRACKET = /[[(]/;
/** In a shape: a word between two names, or words between three numbers. */
const MAY_BE_MOVE = /_\p{L}+_|0\p{L}+0\p{L}+0/u;
const HAS_WORD = /\p{L}{3}/u;
const ELLIPSIS = /\.\.\.|…/;

const LEAP = entryOf(Leap);
const BROKEN_POSITION = unreadable("not-understood", "a position with each disk on one peg");

/** Some programs print no moves, but only the towers after each. The moves are then the steps between those positions. */
export const printedPositions: Pass<PassContext> = {
  name: "printed-positions",
  apply(transcript, { section, puzzle }) {
    const { entries, moveCount, isAbandoned } = transcript;
    if (isAbandoned || moveCount >= MAX_SHARE_OF_MOVES * entries.length || entries.some(isSurelyMove)) return;
    const positions = new PositionReader(transcript, section.start, puzzle).read();
    if (positions) transcript.replaceWith(positions);
  },
};

/** A move might be a tower only if it is bare numbers: in brackets, in a list, or three of them. */
function isSurelyMove(entry: Entry): boolean {
  if (!isMove(entry)) return false;
  const isBareNumbers = entry.link === "order" && NUMBER.test(entry.to ?? "");
  const isListed = entry.shape === "" || HAS_BRACKET.test(entry.shape);
  return !isBareNumbers || !(isListed || entry.looseNumber !== undefined);
}

/** "Give up" means that the text may list moves after all, so its positions must not be graded in their place. */
type NextAction = "go on" | "stop" | "give up";

/** Goes through the towers of a text, and notes a move between each two positions. */
class PositionReader {
  readonly #scanned: Transcript;
  readonly #start: number;
  readonly #puzzle: Puzzle;
  readonly #positions: Transcript;
  /** The last few towers, which are a position once there is one for each peg. */
  readonly #towers: PrintedTower[] = [];
  #last: { position: Position; end: number; layout: string };
  /** Towers may be listed from the bottom or from the top, but all in the same way. */
  readonly #orders = new Set<"rising" | "falling">();

  constructor(scanned: Transcript, start: number, puzzle: Puzzle) {
    this.#scanned = scanned;
    this.#start = start;
    this.#puzzle = puzzle;
    this.#positions = new Transcript(scanned.text);
    this.#last = { position: puzzle.start, end: start, layout: "" };
  }

  /** Returns undefined if the text has no two positions that are one move apart. */
  read(): Transcript | undefined {
    const { text } = this.#scanned;
    let matches = 0;
    for (const match of text.slice(this.#start).matchAll(TOWER_OR_LINE_BREAK)) {
      matches++;
      if (matches > MAX_MATCHES_BEFORE_FIRST && this.#positions.entries.length === 0) break;
      const tower = towerIn(match, this.#start, this.#puzzle.disks);
      const action = tower ? this.#addTower(tower) : "go on";
      if (action === "give up") return undefined;
      if (action === "stop") break;
    }
    const { end } = this.#last;
    this.#positions.add([readComment(text.slice(end, end + CLOSING_NOTE_LENGTH))], end);
    return this.#positions.moveCount > 0 ? this.#positions : undefined;
  }

  #addTower(tower: PrintedTower): NextAction {
    this.#towers.push(tower);
    if (this.#towers.length < this.#puzzle.pegs) return "go on";
    const position = positionOf(this.#towers, this.#puzzle);
    return position ? this.#addPosition(position) : this.#dropFirstTower();
  }

  #addPosition(position: Position): NextAction {
    const caption = this.#caption();
    if (this.#positions.moveCount > 0 && MAY_BE_MOVE.test(shapeOf(caption).shape)) return "give up";
    for (const tower of this.#towers) this.#noteOrderOf(tower);
    const entry = this.#orders.size > 1 ? LEAP : stepBetween(this.#last.position, position, caption, this.#puzzle);
    this.#positions.add([entry], this.#firstTower.start);
    this.#last = { position, end: this.#lastTower.end, layout: this.#layout() };
    this.#towers.length = 0;
    return "go on";
  }

  /** The towers are no position. Perhaps one starts at the next tower. */
  #dropFirstTower(): NextAction {
    const { start, sizes } = this.#firstTower;
    // Two numbers that belong to no position may well be a move.
    if (sizes.length > 1 && this.#scanned.moveCount > 0) return "give up";
    const startsNextExercise =
      this.#puzzle.isSolvedBy(this.#last.position) && diskCountIn(this.#caption()) !== undefined;
    if (startsNextExercise) return "stop";
    const isPrintedAsPosition = this.#positions.moveCount > 0 && this.#layout() === this.#last.layout;
    if (isPrintedAsPosition) this.#positions.add([BROKEN_POSITION], start);
    this.#towers.shift();
    return "go on";
  }

  get #firstTower(): PrintedTower {
    return this.#towers[0] as PrintedTower;
  }

  get #lastTower(): PrintedTower {
    return this.#towers.at(-1) as PrintedTower;
  }

  /** The text between the last position and these towers. */
  #caption(): string {
    const { start } = this.#firstTower;
    return this.#scanned.text.slice(Math.max(this.#last.end, start - MAX_LINE_LENGTH), start);
  }

  /** Equal for towers that are printed in the same way: with the same brackets, and the same last label. */
  #layout(): string {
    return JSON.stringify([this.#towers.map((tower) => tower.isInBrackets), this.#lastTower.label]);
  }

  #noteOrderOf({ sizes }: PrintedTower): void {
    for (let at = 1; at < sizes.length; at++) {
      this.#orders.add((sizes[at] as number) > (sizes[at - 1] as number) ? "rising" : "falling");
    }
  }
}

/** The move that leads from one position to the next, or what stands in its place. */
function stepBetween(last: Position, next: Position, caption: string, puzzle: Puzzle): Entry {
  const [moved, ...othersMoved] = [...last.keys()].filter((disk) => last[disk] !== next[disk]);
  const isStart = samePosition(next, puzzle.start);
  const hasCaption = HAS_WORD.test(caption);
  if (moved === undefined) {
    // The start may be shown first, and the goal may be shown again under "Final state:".
    return isStart || (hasCaption && puzzle.isSolvedBy(next)) ? REMARK : LEAP;
  }
  if (othersMoved.length > 0) {
    // Under a caption, the start begins a new attempt.
    if (isStart && hasCaption) return REMARK;
    return ELLIPSIS.test(caption) ? unreadable("elided") : LEAP;
  }
  const pegIn = (position: Position): string => pegLetter(position[moved] as Peg).toLowerCase();
  return intern(entryOf(Move, { disk: String(moved + 1), from: pegIn(last), to: pegIn(next) }));
}
