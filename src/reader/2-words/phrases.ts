import { anyOf, sequence } from "../1-text/patterns.ts";
import { resolveAmbiguities } from "./ambiguities.ts";
import { isLink, isOf, isValue, type Token, tokenize } from "./tokens.ts";
import { ORDINALS, ROLE_NAMES, SIZES } from "./vocabulary.ts";

/**
 * A token, or a few tokens that name one disk or one peg together, such as "disk no. 2", "the left rod" or
 * "Source (A)". Its `kind` and `text` are those of the value: the phrase "disk no. 2" is the number "2".
 */
export interface Phrase extends Token {
  /** What the value names, if the words around it say so. */
  readonly names?: "disk" | "peg";
  /** A word that describes the peg, such as the "spare" of "spare B" or of "B (spare)". */
  readonly role?: string;
}

const SIZE_NAMES = new Set(SIZES.flat());

/** The "1 to 2" in "disks 1 to 2 from A". "Move 1 to 3 from 2" has no plural, and is one move. */
const RANGE_AFTER_PLURAL = sequence("i", [
  /(?<=(?:dis[kc]s|rings|plates) \W?)/,
  /\b\d+ ?(?:[-–—→]|to|through) ?\d+/,
  /(?=\W{0,2}(?:from|to|[:→]))/,
]);
/** The "1-2" in "1-2 from A" and in "1-2: A → B", but not the one in "disk 1 - 2 → 3". */
const RANGE_BEFORE_PEG = sequence("i", [
  /(?<!(?:dis[kc]|peg|rod) ?)/,
  /\b\d+ ?[-–—] ?\d+/,
  /(?= from|(?: to| ?[:→]) ?(?:the |peg |rod )*(?:[a-h]|left|middle|right)\b)/,
]);
/** The numbers of such a range would otherwise be taken for two pegs. */
const RANGE_OF_DISKS = anyOf("gi", [RANGE_AFTER_PLURAL, RANGE_BEFORE_PEG]);

/** Cuts a line, which has had its noise taken out, into phrases. Fillers such as "the" are left out. */
export function phrasesOf(line: string): Phrase[] {
  const tokens = resolveAmbiguities(tokenize(line.replace(RANGE_OF_DISKS, "disks")));
  const words = withoutColonsOfRoles(tokens.filter((token) => token.kind !== "filler"));
  const phrases: Phrase[] = [];
  words.forEach((word, index) => {
    const last = phrases.at(-1);
    const joined = last && join(last, word, words[index + 1]);
    if (joined) phrases[phrases.length - 1] = joined;
    else phrases.push(word);
  });
  return phrases.map((phrase, index) => withImpliedNoun(phrase, phrases[index - 1], phrases[index + 1]));
}

/** In "from source: A to target: C" the roles only label the pegs. In "from source to target: 3" they are the pegs. */
function withoutColonsOfRoles(words: Token[]): Token[] {
  const followsRole = (word: Token, index: number): boolean =>
    word.kind === "colon" && ROLE_NAMES.has(words[index - 1]?.text ?? "");
  const areRolesLabels = words.some((word, index) => followsRole(word, index) && isOf(words[index - 2], "from"));
  return areRolesLabels ? words.filter((word, index) => !followsRole(word, index)) : words;
}

/** The phrase that `last` and the `word` after it make together, if they make one. `next` follows the word. */
function join(last: Phrase, word: Token, next: Token | undefined): Phrase | undefined {
  return joinDisk(last, word, next) ?? joinPeg(last, word, next) ?? joinDescription(last, word, next);
}

/** The phrase for a value. It stands within as many brackets as its first word. */
function named(names: "disk" | "peg", value: Token, firstWord: Token): Phrase {
  return { names, ...value, depth: firstWord.depth };
}

/** Joins "disk 2", "disk B", "second disk", "small disk" and "small disk 1". */
function joinDisk(last: Phrase, word: Token, next: Token | undefined): Phrase | undefined {
  const isSizedDisk = last.names === "disk" && SIZE_NAMES.has(last.text);
  if (last.kind === "diskNoun" || isSizedDisk) {
    // In "move the disk A → C" the letter is a peg.
    const isDiskLetter = word.kind === "letter" && !isLink(next);
    if (word.kind === "number" || isDiskLetter) return named("disk", word, last);
    if (word.kind === "diskNoun") return last;
  }
  if (word.kind !== "diskNoun" || last.names) return undefined;
  if (ORDINALS.includes(last.text)) {
    const number = String(ORDINALS.indexOf(last.text) + 1);
    return named("disk", { ...last, kind: "number", text: number }, last);
  }
  return SIZE_NAMES.has(last.text) ? named("disk", last, last) : undefined;
}

/** Joins "peg A", "left peg" and "second peg". */
function joinPeg(last: Phrase, word: Token, next: Token | undefined): Phrase | undefined {
  if (last.kind === "pegNoun" && (isValue(word) || word.kind === "ordinal")) return named("peg", word, last);
  if (word.kind !== "pegNoun" || last.names === "disk") return undefined;
  // In "1 peg A" the noun belongs to the letter after it, and not to the number before it.
  const takesNoun = isOf(last, "number", "letter", "ordinal") && !isOf(next, "number", "letter");
  return takesNoun || last.kind === "name" ? named("peg", last, last) : undefined;
}

/** Joins a peg and a word that only describes it. "Source A", "left (A)" and "A (source)" all name peg A. */
function joinDescription(last: Phrase, word: Token, next: Token | undefined): Phrase | undefined {
  if (last.names === "disk") return undefined;
  const isInBrackets = word.depth > last.depth;
  if (isInBrackets && bracketSaysMore(last, word, next)) return undefined;
  const isRole = ROLE_NAMES.has(last.text);
  const describesWord = last.kind === "name" && isOf(word, "number", "letter") && (isInBrackets || isRole);
  if (describesWord) return { ...named("peg", word, last), role: last.text };
  if (!isValue(last) || word.kind !== "name" || !isInBrackets) return undefined;
  // In "source (left)" the side is the surer name.
  return isRole ? named("peg", word, last) : { ...last, role: word.text };
}

/** In "C (spare: B)" and in "right (middle also works)" the bracket holds more than another name for the same peg. */
function bracketSaysMore(last: Phrase, word: Token, next: Token | undefined): boolean {
  if (next === undefined || next.depth < word.depth) return false;
  return isOf(next, "colon", "letter") || (last.kind === "name" && isOf(next, "unknown", "state"));
}

/** Tells what an ordinal, a size or a noun means when it has joined no other word. */
function withImpliedNoun(phrase: Phrase, before: Phrase | undefined, after: Phrase | undefined): Phrase {
  if (phrase.kind === "ordinal") {
    // "from the first to the third"
    const isPeg = phrase.names !== undefined || isOf(before, "from") || isLink(before);
    return isPeg ? { ...phrase, kind: "name" } : phrase;
  }
  if (phrase.kind === "size") {
    // "small from A", "Small: A → C", "A → C (small)"
    const isDisk = isOf(after, "from", "colon") || isAloneInBrackets(phrase, before, after);
    return isDisk ? { ...phrase, names: "disk" } : phrase;
  }
  if (phrase.kind === "pegNoun") {
    // "the tower from A", "Tower successfully moved"
    const isWholeTower = isOf(after, "from") || (!before && isOf(after, "verb", "state", "unknown"));
    return isWholeTower ? { ...phrase, kind: "several" } : phrase;
  }
  return phrase;
}

function isAloneInBrackets(phrase: Phrase, before: Phrase | undefined, after: Phrase | undefined): boolean {
  return before !== undefined && before.depth < phrase.depth && (after?.depth ?? 0) < phrase.depth;
}

export function isDiskPhrase(phrase: Phrase): boolean {
  return phrase.names === "disk";
}

/** Whether a phrase could be a peg: it is a value, and no word calls it a disk. */
export function isPegPhrase(phrase: Phrase | undefined): boolean {
  return isValue(phrase) && phrase?.names !== "disk";
}

/** Whether a phrase is a number that no word calls a disk or a peg. */
export function isLoneNumber(phrase: Phrase): boolean {
  return phrase.kind === "number" && phrase.names === undefined;
}
