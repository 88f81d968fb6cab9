import { hasNoRepeat } from "../../../common/lists.ts";
import { isLoneNumber, isPegPhrase, type Phrase, phrasesOf } from "../../2-words/phrases.ts";
import { hasKind } from "../../2-words/tokens.ts";
import { amend, type Entry, intern, isMove, type Move, unreadable } from "../entry.ts";
import type { Form } from "../line.ts";
import { readValues } from "./bare-values.ts";
import { CHOICE } from "./choice.ts";
import { afterAnyGap } from "./gap.ts";
import { HEDGE, isHedgedBy } from "./hedge.ts";

/** A pair of brackets with no other bracket inside. The "(1)" of a call such as "f(1)" is no tuple. */
const TUPLE = /(?!(?<=\p{L})\(\w+\))[[(][^[\]()]*[\])]/gu;
const UNCLOSED_TUPLE = /[[(][^[\]()]*$/;
/** "(1, 2) or (1, 3)" */
const OR_BETWEEN_TUPLES = /[\])] or [[(]/;
/** In "(A, C) using B" and "[3, 0, 2] via peg 1" the peg is the spare one, and not where a tower stands. */
const TUPLE_AND_SPARE_PEG = /^[[(][^[\]()]*[\])],? (?:using|via) /;
/** The question in "How many disks? (1, 3)". */
const PROMPT = /^[^[(]*\?/;
/** A colon, = or ? between the last word and the first tuple, as in "Action: [1, 0, 2]". */
const INTRODUCTION = /^[^[(]*[:=?][^\p{L}[(:=?]*[[(]/u;
/** A bracket such as "(optimal)" is a remark, and no broken move. */
const WORD = /[a-z]{3}/i;
/** This many tuples on one line are a list, whatever words stand around them. */
const TUPLES_IN_A_LIST = 3;

/** Moves in brackets, with or without words around them: "(1, 3) (1, 2)", "Action: [1, 0, 2]". */
export const tuples: Form = {
  name: "tuples",
  read(line) {
    const entries = readTuples(line.text);
    if (!entries) return undefined;
    if (OR_BETWEEN_TUPLES.test(line.text)) return [CHOICE];
    return isLastTupleHedged(entries, line.text) ? [HEDGE] : afterAnyGap(line, entries);
  },
};

/** Whether the words after the last move offer another peg, as in "(A, C) - no, B". */
function isLastTupleHedged(entries: readonly Entry[], text: string): boolean {
  const lastMove = entries.findLast(isMove);
  const lastTuple = [...text.matchAll(TUPLE)].findLast(([bracket]) => readValues(phrasesOf(bracket)) !== undefined);
  if (!lastMove || !lastTuple) return false;
  const wordsAfter = text.slice(lastTuple.index + lastTuple[0].length);
  return isHedgedBy(lastMove, wordsAfter);
}

function readTuples(text: string): Entry[] | undefined {
  const brackets = text.match(TUPLE) ?? [];
  const moves = brackets.map((bracket) => readValues(phrasesOf(bracket)));
  const moveCount = moves.filter(isMove).length;
  if (moveCount === 0 || isPosition(brackets)) return undefined;

  const wordsAround = phrasesOf(text.replace(PROMPT, "").replace(TUPLE, ","));
  const canBeTowers = moveCount < TUPLES_IN_A_LIST && !TUPLE_AND_SPARE_PEG.test(text);
  if (canBeTowers && describesTowers(wordsAround, brackets)) return undefined;

  const prose = proseAround(text, wordsAround, brackets.length);
  const entries = brackets.flatMap((bracket, index): Entry[] => {
    const move = moves[index];
    if (move) return [intern(amend(move, { prose }))];
    return WORD.test(bracket) ? [] : [unreadable("not-understood")];
  });
  return withMissingMoves(entries, text);
}

/** In "A is now [3, 2]" and "Disks left: [3, 2]" the bracket is a tower, though it could be read as a move. */
function describesTowers(wordsAround: readonly Phrase[], brackets: readonly string[]): boolean {
  const namesPeg = wordsAround.some((word) => isPegPhrase(word) && !isLoneNumber(word));
  const listsDisks = hasKind(wordsAround, "several") && brackets.every(couldBeTower);
  // A tuple after "not" or "if" is no move that is made, either.
  return hasKind(wordsAround, "state", "not") || namesPeg || listsDisks;
}

/** A tower has no letter and no 0, and has each number once. */
function couldBeTower(bracket: string): boolean {
  const numbers: string[] = bracket.match(/\d+/g) ?? [];
  return !/\p{L}/u.test(bracket) && !numbers.includes("0") && hasNoRepeat(numbers);
}

function proseAround(text: string, wordsAround: readonly Phrase[], tupleCount: number): Move["prose"] {
  if (!hasKind(wordsAround, "unknown") && !PROMPT.test(text)) return "none";
  const isSetApart = INTRODUCTION.test(text) || tupleCount >= TUPLES_IN_A_LIST;
  return isSetApart ? "beside" : "within";
}

/** Adds a fault where the line has an ellipsis, and at its end if its last bracket is never closed. */
function withMissingMoves(entries: readonly Entry[], text: string): Entry[] {
  const all = [...entries];
  const ellipsis = text.indexOf("...");
  if (ellipsis >= 0) {
    const tuplesBefore = text.slice(0, ellipsis).match(TUPLE)?.length ?? 0;
    all.splice(tuplesBefore, 0, unreadable("elided"));
  }
  if (UNCLOSED_TUPLE.test(text)) all.push(unreadable("cut-off"));
  return all;
}

const ONLY_NUMBERS_IN_BRACKETS = /^[\d\s,"'[\]()]*$/;
const TWO_NUMBERS = /\d\D+\d/;

/** Whether brackets hold the towers of one position, as "[3, 2]", "[]" and "[1]" do. Moves would repeat a number. */
export function isPosition(brackets: readonly string[]): boolean {
  if (brackets.length < 3 || !brackets.every((bracket) => ONLY_NUMBERS_IN_BRACKETS.test(bracket))) return false;
  const towers = brackets.map((bracket) => bracket.match(/[1-9]\d*/g) ?? []);
  if (hasNoRepeat(towers.flat())) return true;
  // A writer who has lost track may show a disk on two pegs. A bracket with one number, or none, is still no move.
  const hasShortTower = brackets.some((bracket) => !TWO_NUMBERS.test(bracket));
  return brackets.length <= 4 && hasShortTower && towers.every(hasNoRepeat);
}
