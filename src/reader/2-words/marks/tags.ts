import { memoize } from "../../../common/memoize.ts";
import type { Span } from "../../1-text/text.ts";
import { kindOf, type TokenKind } from "../tokens.ts";
import { type Cut, findMarks } from "./search.ts";

/** What a tag such as <answer> holds. If the tag is never closed, that runs up to the next tag of its name. */
export interface Tag extends Cut {
  readonly isClosed: boolean;
}

const tagPatternOf = memoize((name) => new RegExp(`</?${name}>`, "gi"));

/** Finds the tags of one name, which must have no characters that are special in a pattern. */
export function findTags(text: string, span: Span, name: string): Tag[] {
  const marks = findMarks(text, span, tagPatternOf(name));
  const tags: Tag[] = [];
  for (const [index, mark] of marks.entries()) {
    if (mark.text.startsWith("</")) continue;
    const next = marks[index + 1];
    const isClosed = next?.text.startsWith("</") ?? false;
    tags.push({ rule: "answer-tag", start: mark.end, end: next?.start ?? span.end, isClosed });
  }
  return tags;
}

/** The punctuation after a tag that is only quoted or named: "`<answer>`", "the tag <answer>.". A fence is none. */
const PUNCTUATION_AFTER_MENTION = /^(?:`(?!`)|['".,)](?![\w.]))/;
/** A whole word in lower case, as in "in <answer> tags". Without what follows it, "mo" may be "move" cut off. */
const NEXT_WORD = /^ ([a-z]+)[^a-z]/;
/** "ac" is a move, but "be" is a word. */
const PAIR_OF_PEGS = /^[a-d]{2}$/;
const MAX_WORD_LENGTH = 30;

/** Whether a tag that is never closed is only spoken of. The sentence then goes on with a word that starts no move. */
export function isSpokenOf(text: string, { start, isClosed }: Tag): boolean {
  if (isClosed) return false;
  const ahead = text.slice(start, start + MAX_WORD_LENGTH);
  const word = NEXT_WORD.exec(ahead)?.[1];
  if (word === undefined) return PUNCTUATION_AFTER_MENTION.test(ahead);
  if (word === "tag" || word === "tags") return true;
  // A tag that starts its line stands in no sentence. What follows it may be a move in words that we do not know.
  if (startsLine(text, start)) return false;
  const mayStartMove = KINDS_THAT_START_A_MOVE.includes(kindOf(word)) || PAIR_OF_PEGS.test(word) || word === "step";
  return !mayStartMove;
}

/** Takes the offset just after the tag. */
function startsLine(text: string, afterTag: number): boolean {
  const tagStart = text.lastIndexOf("<", afterTag - 1);
  return tagStart === 0 || text[tagStart - 1] === "\n";
}

const KINDS_THAT_START_A_MOVE: readonly TokenKind[] = ["verb", "from", "diskNoun", "pegNoun", "letter", "name", "size"];

const MAX_PLACEHOLDER_LENGTH = 99;
const PLACEHOLDER_WORDS = new Set(
  "your my the final answer solution list of move moves steps goes here and disk from to peg number".split(" "),
);
/** The rest of a line such as "Move disk N from X to Y". */
const TEMPLATE_OF_MOVE = /(?<!\p{L})disk [nx]\b.*/giu;
/** An empty list is an answer, and so is anything with a number or a question mark. */
const SIGN_OF_ANSWER = /[\d?]|^\s*\[\s*\]\s*$/;
const WORD = /\p{L}+/gu;

/** Whether a tag is blank, or holds only words such as "your moves here", or the "and" of "between <answer> and </answer>". */
export function isPlaceholder(text: string, { start, end }: Tag): boolean {
  const content = text.slice(start, end);
  if (content.length > MAX_PLACEHOLDER_LENGTH) return content.trim() === "";
  const rest = content.replace(TEMPLATE_OF_MOVE, "disk").toLowerCase();
  const words = rest.match(WORD) ?? [];
  return !SIGN_OF_ANSWER.test(rest) && words.every((word) => PLACEHOLDER_WORDS.has(word));
}
