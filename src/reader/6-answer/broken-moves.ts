import { ANY_SLOT, hasWords, isBare } from "../2-words/shape.ts";
import { type Entry, isAboutSeveralDisks, type Move } from "../3-line/entry.ts";

// These compare the shape of a line that is no move with the shape of a move beside it.

const WORD_OR_SLOT = /\w/;
/** A move has at most a step, a disk and two pegs. A line with more values shows towers too. */
export const MAX_VALUES_IN_MOVE = 4;
/** The most characters that a faulty program prints in a value's place, as in "[object Object]". */
const MAX_FILLING_LENGTH = 15;
/** In a shape, a placeholder that was never filled in: "%s" or "{x}". */
const PLACEHOLDER = /^[%{]_\}?/;
const AROUND_SLOTS = /([_0])/;

/** Whether the line is only the start of a line like the move: "Move di", or "1,0" after "1,0,2". */
export function isCutFrom({ shape, isTitle }: Entry, move: Move): boolean {
  const isShorterStart = shape !== move.shape && move.shape.startsWith(shape);
  return isShorterStart && !isTitle && shape.length > 1 && WORD_OR_SLOT.test(shape);
}

/** Whether the line has the move's wording, with something else in a value's place: "Move disk 2 from A to ???". */
export function lacksPeg(entry: Entry, move: Move): boolean {
  if (isAboutSeveralDisks(entry) || entry.shape === move.shape) return false;
  if (move.values.length > MAX_VALUES_IN_MOVE || isBare(move)) return false;
  // An arrow between two unknown words is too little to go by.
  if (entry.values.length === 0 && !hasWords(move.shape)) return false;
  return fitsTemplate(entry.shape, move.shape);
}

/** Whether a shape is the template, with each of the template's slots filled by a value or by some other text. */
function fitsTemplate(shape: string, template: string): boolean {
  // These are the offsets in the shape up to which the parts of the template so far can reach.
  let offsets = [0];
  for (const part of template.split(AROUND_SLOTS)) {
    offsets = ANY_SLOT.test(part)
      ? [...new Set(offsets.flatMap((offset) => endsOfFilling(shape, offset, part)))]
      : offsets.filter((offset) => shape.startsWith(part, offset)).map((offset) => offset + part.length);
    if (offsets.length === 0) return false;
  }
  return offsets.includes(shape.length);
}

/**
 * A slot is filled by its own kind of value, or else by a few characters of other text. This gives each
 * offset at which that filling could end. For the slot in "to???." it is after each of the four signs.
 */
function endsOfFilling(shape: string, start: number, slot: string): number[] {
  const holdsOwnValue = shape[start] === slot;
  if (holdsOwnValue) return [start + 1];
  const longest = longestOtherText(shape.slice(start, start + MAX_FILLING_LENGTH));
  return Array.from({ length: longest }, (_, length) => start + length + 1);
}

/** Other text ends before the next value. But the letter in a placeholder such as "%s" only looks like a value. */
function longestOtherText(ahead: string): number {
  const [beforeNextValue = ""] = ahead.split(ANY_SLOT, 1);
  const [placeholder] = PLACEHOLDER.exec(ahead) ?? [];
  return (placeholder ?? beforeNextValue).length;
}
