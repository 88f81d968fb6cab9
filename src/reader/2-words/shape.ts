import { detach, memoize } from "../../common/memoize.ts";
import { anyOf } from "../1-text/patterns.ts";
import { kindOf } from "./tokens.ts";

/**
 * A line, taken apart into what a program's `print` keeps the same and what it fills in. "Move disk 1 from A to C" has
 * the shape "movedisk0from_to_" and the values "1", "A" and "C".
 */
export interface Shaped {
  /** The line in lower case and without spaces, with 0 for each number and _ for each letter or peg's name. */
  readonly shape: string;
  /** The numbers, letters and names that the shape leaves out, in order. */
  readonly values: readonly string[];
}

export const NUMBER_SLOT = "0";
export const NAME_SLOT = "_";
export const ANY_SLOT = /[_0]/;

/** These may differ between the lines that one `print` writes, so they are no part of a shape. */
const TRIMMINGS = anyOf("gu", [
  // A printed tower with its label: "A: [3, 2],"
  /\b[A-Z] ?[:=] ?\[[\d, ]*\],?/,
  // Three towers in the cells of a table: "| [3, 2] | [] | [1]"
  /(?:\| *\[[\d, ]*\] *){3}/,
  // Turkish joins a suffix to a name, and chooses it by the name's sound: "A'dan", "B'den". English has only a few.
  /['’](?<=\b[A-Z\d].)(?!(?:s|d|m|ll|re|ve)\b)\p{Ll}{1,5}(?!\p{L})/u,
  /["']/,
  // Closing punctuation, but not the last dot of an ellipsis.
  /(?<=[^.])[,;.]\s*$/,
  // Korean chooses these particles by the sound of the name before them.
  /(?<=\w)[을를으]/,
]);
const NUMBER_WORD_OR_SIGN = /\d+|\p{sc=Latin}+|\S/gu;

/** Shapes are compared again and again, which is quickest when equal shapes are the very same string. */
const internShape = memoize(detach);

/** What one word adds to the shape, and its value if it has one. */
const partOf = memoize((word): { shape: string; value?: string } => {
  const kind = kindOf(word.toLowerCase());
  if (kind === "number") return { shape: NUMBER_SLOT, value: String(Number(word)) };
  if (kind === "letter" || kind === "name") return { shape: NAME_SLOT, value: word };
  return { shape: word.toLowerCase() };
}, 8192);

export function shapeOf(line: string): Shaped {
  const shapeParts: string[] = [];
  const values: string[] = [];
  for (const word of line.replace(TRIMMINGS, "").match(NUMBER_WORD_OR_SIGN) ?? []) {
    const { shape, value } = partOf(word);
    shapeParts.push(shape);
    if (value !== undefined) values.push(value);
  }
  return { shape: internShape(shapeParts.join("")), values };
}

const LETTER = /\p{L}/u;
const LETTER_OR_DIGIT = /[\p{L}\d]/u;
const LETTER_OR_ARROW = /[\p{L}→←]/u;

export function hasWords(shape: string): boolean {
  return LETTER.test(shape);
}

export function hasLetterOrDigit(text: string): boolean {
  return LETTER_OR_DIGIT.test(text);
}

/** Whether a line has only values and punctuation, as `1,A,C` and `[3, 2]` have, and `A → C` has not. */
export function isBare({ shape }: Shaped): boolean {
  return shape !== "" && !LETTER_OR_ARROW.test(shape);
}
