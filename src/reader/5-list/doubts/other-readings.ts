import { countOf } from "../../../common/lists.ts";
import { COUNT_FROM_ZERO } from "../../../puzzle/error.ts";
import { tryMove } from "../../../puzzle/written-move.ts";
import { hasWords } from "../../2-words/shape.ts";
import { agree, isBareNumbers, isMove, type Move } from "../../3-line/entry.ts";
import { ADVICE_TO_MARK } from "../faults.ts";
import { type Doubt, entriesAround, lastLegalIn } from "./failure.ts";

// These doubts apply where the lines around the failing move suggest that it is no move, or not this one.

/** This many entries on each side of the failing move are compared with it. */
const REACH = 12;

/**
 * The words and the pictures differ in their number of moves. If the words have more, some may be moves that a game
 * refused or only offered. If they have far fewer, they may be examples.
 */
export const picturesAreTheAnswer: Doubt = ({ transcript, moves, played, index }) => {
  const { pictured } = transcript;
  if (!pictured || pictured.moves === moves.length) return undefined;
  // Pictures that stop short may only illustrate the start of a list. They count if they go on past its failure.
  if (!pictured.solves && pictured.moves <= played + 1) return undefined;
  const lacksAFewMoves = moves.length < pictured.moves && moves.length > pictured.moves / 2;
  const move = transcript.moveAt(index);
  // A wording that we have learnt, and that names no disk, may be a question such as "Para B ou C?".
  const mayBeQuestion = move.link === "learnt" && move.disk === undefined;
  if (lacksAFewMoves && !isBareNumbers(move) && !mayBeQuestion) return undefined;
  return { detail: `the pictures show ${pictured.moves} moves, but the words have ${moves.length}. ${ADVICE_TO_MARK}` };
};

/** Two shapes count as alike if they agree in this many characters at their start, as in "movedisk0fro". */
const LIKENESS_LENGTH = 12;

/** A line inside the list starts like a move, and has as many values. It may be one, with a slip in its wording. */
export const aMoveIsPassedOver: Doubt = ({ transcript, indexes, index }) => {
  const { shape, values } = transcript.moveAt(index);
  if (shape.length < LIKENESS_LENGTH) return undefined;
  const opening = shape.slice(0, LIKENESS_LENGTH);
  const start = Math.max(indexes[0] as number, index - REACH);
  const offset = transcript.entries
    .slice(start, index)
    .findIndex((entry) => !isMove(entry) && entry.values.length === values.length && entry.shape.startsWith(opening));
  return offset < 0 ? undefined : { index: start + offset };
};

const LETTER = /^[a-z]$/;

/** In "Move the smallest disk (C) to R" the C was read as a peg, but in "Move disk (C) from R to M" it is a disk. */
export const lettersAreDisks: Doubt = (failure) => {
  const { disk = "", from = "" } = failure.transcript.moveAt(failure.index);
  if (LETTER.test(disk) || !LETTER.test(from)) return undefined;
  const namesDisk = entriesAround(failure, REACH).some((entry) => isMove(entry) && entry.disk === from);
  return namesDisk ? { detail: `${from.toUpperCase()} may be a disk or a peg. Give the disks numbers.` } : undefined;
};

/** No move can follow itself. So the same move in other words may be a heading and its move, or a second question. */
export const oneMoveIsToldTwice: Doubt = (failure) => {
  const { transcript, index } = failure;
  const previous = lastLegalIn(failure);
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
export const pegsCountFromZero: Doubt = ({ transcript, options, moves, indexes, played }) => {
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
