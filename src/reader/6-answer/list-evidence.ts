import { hasNoRepeat } from "../../common/lists.ts";
import { MIN_PEGS } from "../../puzzle/limits.ts";
import { hasWords, isBare } from "../2-words/shape.ts";
import { type Entry, isBareNumbers, isMove, isTalk, isWordedAlike, type Move } from "../3-line/entry.ts";
import type { Transcript } from "../4-scan/transcript.ts";
import { type Doubt, entriesAround, type Failure } from "../5-list/doubts/failure.ts";
import { ADVICE_TO_MARK, type Fault } from "../5-list/faults.ts";

// A menu, a counter or a row of a picture can read as a move, in more ways than we could list. So this doubt
// applies unless something shows that the lines which we took for moves are a list of moves.

/** This many entries on each side of the failing move are looked at. That is a few turns of a game. */
const REACH = 48;
/** Fewer moves than this may be legal by chance, as the first three of a menu are: A to B, A to C, B to A. */
const MIN_LEGAL_MOVES = 4;
/** Fewer moves than this may stand together by chance. */
const MIN_MOVES_TOGETHER = 3;
/** One line of other numbers may be the count of the disks, or of the moves. This many suggest a picture. */
const MIN_ROWS_OF_PICTURE = 2;

const MAY_BE_NO_MOVE = `this may be a move, or a part of the pictures and words around it. ${ADVICE_TO_MARK}`;

export const movesAreNoList: Doubt = (failure) => (isSurelyList(failure) ? undefined : { detail: MAY_BE_NO_MOVE });

/**
 * Among moves in other words, "1 3" beside a picture is likely one of its rows, and in "Type play(1, 3) to start" it is
 * an example. This is a fault even if the numbers are a legal move, because they could stand in for a move that is
 * missing. The indexes are those of two moves in a row.
 */
export function faultInChangeOfWording(transcript: Transcript, previous: number, index: number): Fault | undefined {
  if (isWordedAlike(transcript.moveAt(previous), transcript.moveAt(index))) return undefined;
  const isDrawing = (at: number): boolean => transcript.entries[at]?.kind === "drawing";
  const mayBeNoMove = (at: number): boolean => {
    const move = transcript.moveAt(at);
    const standsInSentence = move.prose === "within";
    const touchesPicture = isDrawing(at - 1) || isDrawing(at + 1);
    return isBareNumbers(move) && (standsInSentence || touchesPicture);
  };
  const doubtful = [previous, index].find(mayBeNoMove);
  return doubtful === undefined ? undefined : { index: doubtful, detail: MAY_BE_NO_MOVE };
}

function isSurelyList(failure: Failure): boolean {
  const move = failure.transcript.moveAt(failure.index);
  const around = entriesAround(failure, REACH);
  // A step between two pictures is as sure as the other pictures are.
  if (move.link === "pictures") return !around.some(({ kind }) => kind === "unreadable");
  if (offersEveryMove(failure)) return false;
  return (
    followsLegalMoves(failure) ||
    isSpeltOut(move, around) ||
    hasNothingBeside(move, around) ||
    standsInRegularList(move, around, failure.played)
  );
}

/** "Move disk 1 from A to C" names its disk, which a menu cannot do. But rows of numbers may have been played before it. */
function isSpeltOut({ disk, from, link }: Move, around: readonly Entry[]): boolean {
  const namesAll = disk !== undefined && from !== undefined && (link === "words" || link === "sign");
  return namesAll && !around.filter(isMove).some(isBareNumbers);
}

/** Whether the move is not part of a longer sentence, and no line near it could be a picture or another move. */
function hasNothingBeside(move: Move, around: readonly Entry[]): boolean {
  return move.prose !== "within" && !around.some(isClutter) && !mayBeRows(around);
}

function standsInRegularList(move: Move, around: readonly Entry[], played: number): boolean {
  if (!isRegular(around)) return false;
  // A counter or a prompt's example is regular too, but it stands among pictures.
  const moves = around.filter(isMove);
  const standTogether = !clutterBetweenMoves(around).includes(true);
  if (isPlainlyWorded(move)) return standTogether || !areAllTheSame(moves);
  return standTogether && moves.length >= MIN_MOVES_TOGETHER && played > 0;
}

/** A menu is as regular as a list. It has each move from one peg to another once, and names no disk. */
function offersEveryMove({ moves, options }: Failure): boolean {
  const pegs = options.puzzle?.pegs ?? MIN_PEGS;
  if (moves.length !== pegs * (pegs - 1) || moves.some(({ disk }) => disk !== undefined)) return false;
  return hasNoRepeat(moves.map(({ from, to }) => `${from} ${to}`));
}

/** Whether the failing move goes on with a regular list that has been legal for too long to be chance. */
function followsLegalMoves({ transcript, indexes, played, index }: Failure): boolean {
  const start = indexes[played - MIN_LEGAL_MOVES];
  return start !== undefined && isRegular(transcript.entries.slice(start, index + 1));
}

/** A loop that prints moves words them all alike, and prints pictures between all of them or between none. */
function isRegular(entries: readonly Entry[]): boolean {
  const moves = entries.filter(isMove);
  const areWordedAlike = moves.every((move) => isWordedAlike(move, moves[0] as Move));
  return areWordedAlike && !mayBeRows(entries) && new Set(clutterBetweenMoves(entries)).size <= 1;
}

/** Where "3 1" was read as a move, and "3 | 1" or "0 0" is none, they may all be rows of a picture. */
function mayBeRows(entries: readonly Entry[]): boolean {
  const hasBareMoves = entries.filter(isMove).some(isBareNumbers);
  return hasBareMoves && entries.filter(isOtherNumbers).length >= MIN_ROWS_OF_PICTURE;
}

function isOtherNumbers(entry: Entry): boolean {
  if (isMove(entry)) return isBareNumbers(entry) && entry.from === "0" && entry.to === "0";
  return entry.kind === "drawing" && entry.values.length > 0 && !hasWords(entry.shape);
}

/** For each gap between two moves, whether it holds clutter. */
function clutterBetweenMoves(entries: readonly Entry[]): boolean[] {
  const moves = [...entries.keys()].filter((index) => isMove(entries[index]));
  return moves.slice(1).map((move, before) => entries.slice(moves[before], move).some(isClutter));
}

/** Whether a line that we passed over is a part of a picture, or has enough values to be a move. */
function isClutter(entry: Entry): boolean {
  return entry.kind === "drawing" || (isTalk(entry) && entry.values.length >= 2);
}

/** "A to C" is plainly worded. "1 3", "1 - 3" and "Type a move, such as A to C" are not. */
function isPlainlyWorded(move: Move): boolean {
  const saysDirection = move.link !== "order" && !isBare(move);
  return saysDirection && move.prose === "none";
}

function areAllTheSame(moves: readonly Move[]): boolean {
  return moves.every(({ from, to }) => from === moves[0]?.from && to === moves[0]?.to);
}
