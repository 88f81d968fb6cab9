import { IntegerList } from "../../../common/integer-list.ts";
import { countOf } from "../../../common/lists.ts";
import { type Peg, pegLetter } from "../../../puzzle/peg.ts";
import { type Position, samePosition } from "../../../puzzle/position.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { MAX_LINE_LENGTH, type Span } from "../../1-text/text.ts";
import { DRAWING, type Entry, entryOf, intern, Leap, Move, REMARK, unreadable } from "../../3-line/entry.ts";
import { readComment } from "../../4-scan/comments.ts";
import { Transcript } from "../../4-scan/transcript.ts";
import { diskCountIn } from "../disk-count.ts";
import type { Picture, Search } from "./picture.ts";

/** This many characters after the last picture are searched for a note such as "and so on". */
const CLOSING_NOTE_LENGTH = 100;

/** A broken picture already makes the answer unreadable, so the search gives up after this many. */
const MAX_BROKEN_PICTURES = 2000;

/** One slip makes few leaps: a wrong picture makes two, and two pictures in the wrong order make three. */
const MAX_FAULTS_TO_BLAME = 3;

const HAS_WORD = /\p{L}{3}/u;
const LINE_WITH_WORD = /^.*\p{L}{3}/mu;
const ELLIPSIS = /\.\.\.|…/;

/** The entry for a picture that shows the same position as the one before. */
export const NO_CHANGE: Entry = DRAWING;
// These two are alike, but only the first is counted as a sign that we misread the pictures.
const LEAP = entryOf(Leap);
const DISK_ON_SMALLER = entryOf(Leap);
const DOUBTFUL_LEAP = unreadable("not-understood", "towers that are one legal move from the last");
const BROKEN_PICTURE = unreadable("not-understood", "a position with each disk on one peg");
const NO_LAST_PICTURE = unreadable("not-understood", "the towers once more, since they are one move short of the goal");

/** Turns pictures into the moves between them. */
export class Steps {
  /** It has an entry for each picture: the move that led to it, or what stands in that move's place. */
  readonly transcript: Transcript;
  // These have an offset for each part of each whole picture. A text may have millions, so they are no list of spans.
  readonly partStarts = new IntegerList();
  readonly partEnds = new IntegerList();
  pictureCount = 0;
  readonly #puzzle: Puzzle;
  #last: { position: Position; end: number };
  /** Where the last move led. It differs from the last picture if a game has then set the towers up again. */
  #reached: Position;

  constructor({ text, start, puzzle }: Search) {
    this.transcript = new Transcript(text);
    this.#puzzle = puzzle;
    this.#last = { position: puzzle.start, end: start };
    this.#reached = puzzle.start;
  }

  /** How many pictures are broken, or do not follow from the one before. */
  get faultCount(): number {
    return this.transcript.entries.filter(({ kind }) => kind === "unreadable" || kind === "leap").length;
  }

  /** Whether each picture follows from the one before, even if the last one is missing. */
  get doAllFollow(): boolean {
    const lacksOnlyLast = this.faultCount === 1 && this.transcript.entries.at(-1) === NO_LAST_PICTURE;
    return this.faultCount === 0 || lacksOnlyLast;
  }

  get endsAtGoal(): boolean {
    return this.#puzzle.isSolvedBy(this.#last.position);
  }

  follow(pictures: Iterable<Picture>): this {
    let brokenCount = 0;
    for (const picture of pictures) {
      const { start } = picture.parts[0] as Span;
      const caption = this.transcript.text.slice(Math.max(this.#last.end, start - MAX_LINE_LENGTH), start);
      const startsNextExercise = picture.position === "broken" && this.endsAtGoal && diskCountIn(caption) !== undefined;
      if (startsNextExercise) break;
      this.#add(picture, start, caption);
      if (picture.position === "broken") brokenCount++;
      if (brokenCount === MAX_BROKEN_PICTURES) break;
    }
    this.#doubtManyLeaps();
    this.#addClosingNote();
    return this;
  }

  /**
   * So many faults are no slip, but a sign that we misread the pictures. A recursion that prints its towers in the order
   * of its own arguments, for one, seems to leap again and again. So does a loop that prints after every second move.
   */
  #doubtManyLeaps(): void {
    const { entries, moveCount } = this.transcript;
    const firstLeap = entries.findIndex(({ kind }) => kind === "leap");
    const faults = countOf(entries, LEAP) + countOf(entries, BROKEN_PICTURE);
    // One move and then one wrong picture make two faults, and that is still a slip.
    const farOutnumberMoves = faults > moveCount + 1;
    const areTooMany = faults > MAX_FAULTS_TO_BLAME || farOutnumberMoves;
    if (firstLeap >= 0 && areTooMany) this.transcript.revise(firstLeap, DOUBTFUL_LEAP);
  }

  #add({ parts, position, isMisstacked, isCertain }: Picture, start: number, caption: string): void {
    if (position === "broken") {
      this.transcript.add([BROKEN_PICTURE], start);
      return;
    }
    const opensExercise = this.pictureCount === 0 && !isMisstacked && this.#opensExercise(position, caption);
    if (opensExercise) this.transcript.truncate(0);
    const step = this.#stepTo(position, caption);
    if (step && !isMisstacked) this.transcript.add([step], start);
    else if (isCertain && this.#canBlame) this.transcript.add([step ? DISK_ON_SMALLER : LEAP], start);
    else this.transcript.add([DOUBTFUL_LEAP], start);
    for (const part of parts) {
      this.partStarts.push(part.start);
      this.partEnds.push(part.end);
    }
    this.pictureCount++;
    const movesDisks = step !== REMARK && step !== NO_CHANGE;
    if (movesDisks) this.#reached = position;
    this.#last = { position, end: (parts.at(-1) as Span).end };
  }

  /** Until the pictures have shown one move, we may have misread them. After the goal, another exercise may begin. */
  get #canBlame(): boolean {
    return this.transcript.moveCount > 0 && !this.endsAtGoal;
  }

  /** Whether this picture begins the exercise. Whatever looked broken before it was then a banner or another exercise. */
  #opensExercise(position: Position, caption: string): boolean {
    const [lastLine = ""] = caption.trimEnd().split("\n").slice(-1);
    return samePosition(position, this.#puzzle.start) || diskCountIn(lastLine) === this.#puzzle.disks;
  }

  /** Returns undefined if no single move leads to the position. */
  #stepTo(next: Position, caption: string): Entry | undefined {
    const last = this.#last.position;
    const [moved, ...othersMoved] = [...last.keys()].filter((disk) => last[disk] !== next[disk]);
    // A game shows the same towers again after it has refused a move.
    if (moved === undefined) return NO_CHANGE;
    if (othersMoved.length > 0) {
      // Under a caption, the start begins a new attempt.
      if (samePosition(next, this.#puzzle.start) && HAS_WORD.test(caption)) return REMARK;
      return ELLIPSIS.test(caption) ? unreadable("elided") : undefined;
    }
    const pegIn = (position: Position): string => pegLetter(position[moved] as Peg).toLowerCase();
    return intern(entryOf(Move, { disk: String(moved + 1), from: pegIn(last), to: pegIn(next), link: "pictures" }));
  }

  /** Many games print "You have won" in place of the last picture. We cannot tell that from a game that gave up. */
  #addClosingNote(): void {
    const { text } = this.transcript;
    const { end } = this.#last;
    const rest = text.slice(end, end + MAX_LINE_LENGTH);
    const words = this.#puzzle.distanceFrom(this.#reached) === 1 ? rest.search(LINE_WITH_WORD) : -1;
    if (words >= 0) this.transcript.add([NO_LAST_PICTURE], end + words);
    else this.transcript.add([readComment(rest.slice(0, CLOSING_NOTE_LENGTH))], end);
  }
}
