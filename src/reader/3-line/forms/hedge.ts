import { anyOf } from "../../1-text/patterns.ts";
import { STAND_INS } from "../../2-words/own-names.ts";
import { isDiskPhrase, isLoneNumber, isPegPhrase, type Phrase, phrasesOf } from "../../2-words/phrases.ts";
import { isLink, isOf } from "../../2-words/tokens.ts";
import {
  LEFT_PEG,
  MIDDLE_PEG,
  PEG_ALPHABETS,
  RIGHT_PEG,
  ROLE_NAMES,
  SOURCE_PEG,
  SPARE_PEG,
  TARGET_PEG,
  WORDS_AFTER_IDLE_PEG,
  WORDS_BEFORE_IDLE_PEG,
} from "../../2-words/vocabulary.ts";
import { type Move, type Unreadable, unreadable } from "../entry.ts";

// "Move disk 1 from A to C (B also works)" must not pass as a move to C. There are endless ways to hedge, so any words
// after a move that name another peg are refused, unless they are of a kind that is known to be harmless, such as
// "using B", "B is now empty" or "B: [2, 1]".

export const HEDGE: Unreadable = unreadable("not-understood", "one move, with no other peg named after it");

/** Each is one way to name the pegs, with all the names of each peg. */
const NAMINGS: readonly (readonly (readonly string[])[])[] = [
  [SOURCE_PEG, SPARE_PEG, TARGET_PEG],
  [LEFT_PEG, MIDDLE_PEG, RIGHT_PEG],
  // Later letters are left out, since "e.g." is more likely than a fifth peg.
  ...[[..."abcd"], [..."012345678"], ...PEG_ALPHABETS, STAND_INS].map((names) => names.map((name) => [name])),
];

/** With one of these, even harmless words are a hedge: "using B would also work", "no, B is free". */
const SECOND_THOUGHT = anyOf("i", [
  /\b(?:also|instead|actually|rather|maybe|perhaps|alternatively|better|should be)\b/,
  /\b(?:no|wait)[,!]/,
]);

/** Whether a move's target is put in doubt. `after` are the phrases that follow the move, and `text` holds them. */
export function isHedged(move: Move, after: readonly Phrase[], text: string): boolean {
  return offersOtherPeg(move, after, text) || offersOtherNumber(move, text);
}

function offersOtherPeg(move: Move, after: readonly Phrase[], text: string): boolean {
  const otherPegs = namesOfOtherPegs(move);
  return after.some((phrase, index) => {
    // Bare numbers after a move are mostly counts and towers. `offersOtherNumber` deals with them.
    const isOtherPeg = isPegPhrase(phrase) && !isLoneNumber(phrase) && otherPegs.includes(phrase.text);
    return isOtherPeg && (SECOND_THOUGHT.test(text) || !isHarmless(move, after, index));
  });
}

/** The names of the pegs that the move does not use, in the naming that the move has. */
function namesOfOtherPegs({ from, to = "" }: Move): string[] {
  const isUsed = (names: readonly string[]): boolean => names.includes(to) || names.includes(from ?? to);
  const naming = NAMINGS.find((pegs) => pegs.some((names) => names.includes(to)));
  return naming?.filter((names) => !isUsed(names)).flat() ?? [];
}

function isHarmless(move: Move, after: readonly Phrase[], index: number): boolean {
  const before = after.slice(0, index);
  const rest = after.slice(index + 1);
  const sentence = [...before.slice(before.findLastIndex(endsSentence) + 1), ...upTo(rest, endsSentence)];
  const isAboutOtherDisks = sentence.some((word) => speaksOfOtherDisks(word, move));
  return isAboutOtherDisks || isCalledIdle(after[index] as Phrase, before, rest) || labelsTower(rest);
}

function endsSentence(phrase: Phrase): boolean {
  return phrase.kind === "stop";
}

function upTo(phrases: readonly Phrase[], isEnd: (phrase: Phrase) => boolean): readonly Phrase[] {
  const end = phrases.findIndex(isEnd);
  return end < 0 ? phrases : phrases.slice(0, end);
}

/** In "…, so that disk 3 can go to B" and "nothing is on B", the other peg is not meant for the disk that moves. */
function speaksOfOtherDisks(word: Phrase, move: Move): boolean {
  if (word.kind === "several" || word.text === "nothing") return true;
  return isDiskPhrase(word) && word.text !== move.disk;
}

/** The words that say something, without punctuation and without "is", "on" and the like. */
function contentWords(phrases: readonly Phrase[]): Phrase[] {
  return phrases.filter((word) => !isOf(word, "colon", "on", "state") || word.text === "empty");
}

/** "Using B", "freeing B", "spare: B", "B is now empty" and "B as the helper" say that the peg is no target. */
function isCalledIdle(peg: Phrase, before: readonly Phrase[], rest: readonly Phrase[]): boolean {
  if (peg.role !== undefined && SPARE_PEG.includes(peg.role)) return true;
  const wordBefore = contentWords(before).at(-1)?.text ?? "";
  const wordAfter = contentWords(rest).find((word) => word.text !== "as" && word.text !== "not")?.text ?? "";
  const isCalledSpare = SPARE_PEG.includes(wordBefore) || ROLE_NAMES.has(wordAfter);
  return isCalledSpare || WORDS_BEFORE_IDLE_PEG.includes(wordBefore) || WORDS_AFTER_IDLE_PEG.includes(wordAfter);
}

/** Whether the peg before these phrases is a tower's label, as in "B: 2 1", "B holds 2", "B → [2]" and "B: –". */
function labelsTower(rest: readonly Phrase[]): boolean {
  const first = rest.find((word) => !isOf(word, "state", "arrow"));
  const isListOfDisks =
    isOf(first, "colon", "number", "size", "diskNoun") || (first !== undefined && isDiskPhrase(first));
  // An empty tower, as in "B [] C [3]", leaves no phrase. The next label or number then follows the peg directly.
  const isEmptyTower = rest.some(isLoneNumber) && rest.every((word) => isPegPhrase(word) || isSign(word));
  return isListOfDisks || isEmptyTower;
}

function isSign(word: Phrase): boolean {
  return isOf(word, "comma", "colon", "stop") || (isLink(word) && word.kind !== "to");
}

/** A number cannot be told from a count by its place, so here the words must show that it is meant as a peg. */
const NUMBER_AS_CHOICE = anyOf("i", [
  // "(2 also works)", "2 is fine too", "2 instead"
  /\b\d (?:\w+ ){0,2}(?:also|too|instead|works)\b/,
  // "no, 2", "I mean to 2"
  /\b(?:no,|wait|actually|rather|maybe|perhaps|mean),? (?:to )?\d\W{0,3}$/,
]);

/** For a move whose pegs are numbers: whether its line offers another number in their place. */
function offersOtherNumber(move: Move, text: string): boolean {
  return /^\d/.test(move.to ?? "") && NUMBER_AS_CHOICE.test(text);
}

/** For a move that ends in a bracket: whether the text after that bracket hedges it. */
export function isHedgedBy(move: Move, textAfter: string): boolean {
  return isHedged(move, phrasesOf(textAfter), textAfter);
}
