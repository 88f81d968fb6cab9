import { memoize } from "../../common/memoize.ts";
import { anyOf } from "../1-text/patterns.ts";
import { STAND_INS } from "./own-names.ts";
import {
  DISK_PLURALS,
  LEFT_PEG,
  MIDDLE_PEG,
  NUMBER_WORDS,
  ORDINALS,
  PEG_ALPHABETS,
  RIGHT_PEG,
  ROLE_NAMES,
  SIZES,
  WORDS,
} from "./vocabulary.ts";

/** A `name` is a word for a peg, such as "left" or "source". A `size` is a word for a disk, such as "small". */
type ValueKind = "number" | "letter" | "name" | "ordinal" | "size";
type SignKind = "arrow" | "backArrow" | "dash" | "comma" | "colon" | "stop" | "ellipsis";
export type TokenKind = keyof typeof WORDS | ValueKind | SignKind | "unknown";

/** A word, a number or a sign. Brackets are no tokens: they only change the `depth`. */
export interface Token {
  readonly kind: TokenKind;
  /** In lower case. */
  readonly text: string;
  /** Whether it is a capital A inside the line, which is a peg and never the article. */
  readonly isCapitalA: boolean;
  /** How many brackets stand around it. */
  readonly depth: number;
}

/** A word that is listed twice has the first of its kinds. */
const WORDS_BY_KIND: [TokenKind, readonly string[]][] = [
  // The letter n is missing, because it stands for the number of disks.
  ["letter", [..."abcdefghijklmopqrstuvwxyz"]],
  ["name", [...LEFT_PEG, ...MIDDLE_PEG, ...RIGHT_PEG, ...ROLE_NAMES, ...PEG_ALPHABETS.flat(), ...STAND_INS]],
  ["size", SIZES.flat()],
  ["ordinal", ORDINALS],
  ["several", DISK_PLURALS],
  ...(Object.entries(WORDS) as [TokenKind, string[]][]),
  ["arrow", ["→"]],
  ["backArrow", ["←"]],
  ["dash", ["-"]],
  ["comma", [",", "|", "/", "、"]],
  ["colon", [":", "="]],
  ["stop", [".", ";", "!", "?", "。"]],
  ["ellipsis", ["..."]],
];

const KIND_BY_WORD = new Map<string, TokenKind>();
for (const [kind, words] of WORDS_BY_KIND) {
  for (const word of words) if (!KIND_BY_WORD.has(word)) KIND_BY_WORD.set(word, kind);
}

/** Characters that match none of these, such as quotation marks, are skipped. */
const TOKEN = anyOf("gu", [
  // The minus in "disk -1" belongs to the number, but the dash in "1-3" does not.
  /(?<=[\s([,])-\d+/,
  // 3, 3.0, 3rd
  /\d+(?:\.\d+|(?:st|nd|rd|th)\b)?/,
  // Latin words are matched apart from others, because Chinese puts no space between a word and a peg's letter.
  /\p{sc=Latin}+(?:'[st]\b)?/u,
  /[^\P{L}\p{sc=Latin}]+/u,
  /\.{2,}|[-–—]+/,
  /[→←,|/、:=.;!?。()[\]{}]/,
  `[${STAND_INS.join("")}]`,
  // A wrong encoding leaves these behind. As unknown words, they keep such a text from passing as clean.
  /[\0\ufffd]/,
]);

const NUMBER = /^-?\d/;
const ORDINAL_SUFFIX = /[a-z]$/;
const DOTS = /^\.{2,}$/;
const DASHES = /^[-–—]+$/;
/** "AC" is a move. Inside a sentence only capitals up to C count, since "be" and "HE" are words. */
const PAIR_OF_PEGS = /^[A-C]{2}$/;
/** Words that run together, such as "Movedisk", "PegA" or "AtoC". Each group is one of the words. */
const GLUED_WORDS = /^(move)?(dis[kc])?(from)?(peg|tower|rod)?([a-h])?(?:(to)(peg|tower|rod)?([a-h])?)?$/;
/** The D of "D1". */
const DISK_INITIAL = /(?<!\p{sc=Latin})[dD](?=\d)/gu;
/** The P of "P3", or the T or R of a tower or a rod. */
const PEG_INITIAL = /(?<!\p{sc=Latin})[ptrPTR](?=\d)/gu;

export function isOpeningBracket(character: string): boolean {
  return character === "[" || character === "{" || character === "(";
}

export function isClosingBracket(character: string): boolean {
  return character === "]" || character === "}" || character === ")";
}

/** Cuts a line, which has had its noise taken out, into tokens. */
export function tokenize(line: string): Token[] {
  const spelledOut = line.replace(DISK_INITIAL, "disk ").replace(PEG_INITIAL, "peg ");
  const tokens: Token[] = [];
  let depth = 0;
  for (const written of spelledOut.match(TOKEN) ?? []) {
    if (isOpeningBracket(written)) depth++;
    else if (isClosingBracket(written)) depth--;
    else {
      const startsLine = tokens.length === 0 && line.startsWith("A");
      const isCapitalA = written === "A" && !startsLine;
      for (const { kind, text } of classifiedWordsOf(written)) tokens.push({ kind, text, isCapitalA, depth });
    }
  }
  return tokens;
}

const classifiedWordsOf = memoize((written) => wordsOf(written).map((text) => ({ kind: kindOf(text), text })), 8192);

/** The standard spelling of what was written, which may be several words: "AtoC" gives "a", "to" and "c". */
function wordsOf(written: string): string[] {
  const word = written.toLowerCase();
  if (DOTS.test(word)) return ["..."];
  if (DASHES.test(word)) return ["-"];
  if (word.length === 1) return [word];
  if (PAIR_OF_PEGS.test(written)) return [word.charAt(0), "→", word.charAt(1)];
  if (NUMBER.test(word)) return [spellNumber(word)];
  // "One" is left as it is, since it is more often a pronoun, as in "the small one".
  if (NUMBER_WORDS.includes(word) && word !== "one") return [String(NUMBER_WORDS.indexOf(word) + 1)];
  if (KIND_BY_WORD.has(word)) return [word];
  const gluedWords = GLUED_WORDS.exec(word)?.slice(1);
  return gluedWords?.filter((part) => part !== undefined) ?? [word];
}

/** "03" and "3.0" give "3", and "3rd" gives "third". */
function spellNumber(word: string): string {
  const number = Number.parseFloat(word);
  const ordinal = ORDINAL_SUFFIX.test(word) ? ORDINALS[number - 1] : undefined;
  return ordinal ?? String(number);
}

export function kindOf(word: string): TokenKind {
  return KIND_BY_WORD.get(word) ?? (NUMBER.test(word) ? "number" : "unknown");
}

/** Whether there is a token, and it has one of these kinds. */
export function isOf(token: Token | undefined, ...kinds: TokenKind[]): boolean {
  return token !== undefined && kinds.includes(token.kind);
}

/** Whether any of the tokens has one of these kinds. */
export function hasKind(tokens: readonly Token[], ...kinds: TokenKind[]): boolean {
  return tokens.some((token) => kinds.includes(token.kind));
}

/** Whether a token is a name that needs no noun beside it: "2", "B" or "left", but not "large" or "first". */
export function isValue(token: Token | undefined): boolean {
  return isOf(token, "number", "letter", "name");
}

/** Whether a token could stand between the two pegs of a move. */
export function isLink(token: Token | undefined): boolean {
  return isOf(token, "to", "arrow", "backArrow", "dash");
}
