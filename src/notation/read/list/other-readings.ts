import { countOf } from "../../../common/lists.ts";
import { COUNT_FROM_ZERO } from "../../../puzzle/error.ts";
import type { WrittenMove } from "../../../puzzle/move.ts";
import { tryMove } from "../../../puzzle/written-move.ts";
import { agree, type Entry, isBareNumbers, isMove, type Move } from "../line/entry.ts";
import type { Transcript } from "../scan/transcript.ts";
import { hasWords } from "../words/shape.ts";
import { ADVICE_TO_MARK, type Fault } from "./faults.ts";
import type { NamingOptions } from "./peg-naming.ts";

// Blame needs evidence. Before a list is called illegal or unsolved, we ask whether its text has another ordinary
// reading. If it has, the verdict is "unreadable". It is never a pass.

/** A list that does not solve the puzzle as we have read it. */
export interface Failure {
  readonly transcript: Transcript;
  readonly options: NamingOptions;
  readonly moves: readonly WrittenMove[];
  /** For each move, the index of its entry. */
  readonly indexes: ArrayLike<number>;
  /** How many of the moves are legal. */
  readonly played: number;
  /** The index of the entry with the illegal move, or with the last move if all are legal. */
  readonly index: number;
}

/** Returns what to tell the writer, if the text can be read in this other way. */
type OtherReading = (failure: Failure) => Omit<Fault, "index"> | undefined;

/** This many entries on each side of the failing move are compared with it. */
const REACH = 12;

export function findOtherReading(failure: Failure): Fault | undefined {
  for (const reading of OTHER_READINGS) {
    const doubt = reading(failure);
    if (doubt) return { ...doubt, index: failure.index };
  }
  return undefined;
}

function entriesAround({ transcript, index }: Failure): readonly Entry[] {
  return transcript.entries.slice(Math.max(0, index - REACH), index + REACH + 1);
}

const NUMBER_OR_BRACKET = /[0[]/;

/** "3 2 1" was read as a move, while "2 | |" and "[]" were passed over. They may all be rows of a picture. */
const numbersAreTowers: OtherReading = (failure) => {
  if (!isBareNumbers(failure.transcript.moveAt(failure.index))) return undefined;
  const isPassedOver = (entry: Entry): boolean =>
    entry.kind === "drawing" && NUMBER_OR_BRACKET.test(entry.shape) && !hasWords(entry.shape);
  // A single such line may be the number of disks, or of moves.
  if (entriesAround(failure).filter(isPassedOver).length < 2) return undefined;
  return { detail: `these numbers may be a move, or a part of a picture of the towers. ${ADVICE_TO_MARK}` };
};

/** The pictures solve the puzzle. Words with more moves may hold refused ones, and words with few may be examples. */
const picturesAreTheAnswer: OtherReading = ({ transcript, moves, index }) => {
  const pictured = transcript.picturedMoveCount;
  if (pictured === undefined || pictured === moves.length) return undefined;
  const lacksAFewMoves = moves.length < pictured && moves.length > pictured / 2;
  if (lacksAFewMoves && !isBareNumbers(transcript.moveAt(index))) return undefined;
  return { detail: `the pictures show ${pictured} moves, but the words have ${moves.length}. ${ADVICE_TO_MARK}` };
};

const LETTER = /^[a-z]$/;

/** In "Move the smallest disk (C) to R" the C was read as a peg, but in "Move disk (C) from R to M" it is a disk. */
const lettersAreDisks: OtherReading = (failure) => {
  const { disk = "", from = "" } = failure.transcript.moveAt(failure.index);
  if (LETTER.test(disk) || !LETTER.test(from)) return undefined;
  const namesDisk = entriesAround(failure).some((entry) => isMove(entry) && entry.disk === from);
  return namesDisk ? { detail: `${from.toUpperCase()} may be a disk or a peg. Give the disks numbers.` } : undefined;
};

/** No move can follow itself. So the same move in other words may be a heading and its move, or a second question. */
const oneMoveIsToldTwice: OtherReading = ({ transcript, indexes, played, index }) => {
  const previous = indexes[played - 1];
  if (previous === undefined || previous === index || transcript.isNextStep(previous, index)) return undefined;
  const before = transcript.moveAt(previous);
  const move = transcript.moveAt(index);
  const isSameMove = before.from === move.from && before.to === move.to && agree(before.disk, move.disk);
  const hasProse = before.prose !== "none" || move.prose !== "none";
  if (!isSameMove || !hasProse || wordsOf(before) === wordsOf(move)) return undefined;
  return { detail: `this may be a second move, or the move before it in other words. ${ADVICE_TO_MARK}` };
};

function wordsOf({ shape, values }: Move): string {
  return [shape, ...values.filter(hasWords)].join();
}

/** With only the pegs 1 and 2, nothing shows whether the count starts at 0. */
const pegsCountFromZero: OtherReading = ({ transcript, options, moves, indexes, played }) => {
  const { puzzle, firstPeg } = options;
  if (!puzzle || firstPeg !== undefined || played === moves.length) return undefined;
  const position = [...puzzle.start];
  const isLegalFromZero = moves.every(({ disk }, move) => {
    const { from, to } = transcript.moveAt(indexes[move] as number);
    const namesOneAndTwo = countOf([from, to], "1") === 1 && countOf([from, to], "2") === 1;
    return namesOneAndTwo && tryMove({ disk, from: Number(from), to: Number(to) }, position);
  });
  if (!isLegalFromZero) return undefined;
  return { detail: "the list names only the pegs 1 and 2, which may count from 0 or from 1.", advice: COUNT_FROM_ZERO };
};

const OTHER_READINGS: readonly OtherReading[] = [
  numbersAreTowers,
  picturesAreTheAnswer,
  lettersAreDisks,
  oneMoveIsToldTwice,
  pegsCountFromZero,
];
