import { anyOf, optional, sequence } from "../1-text/patterns.ts";

// Counters and times make lines differ that say the same. With those taken out, a long list has only a few different
// lines, and each is parsed once. The transcript looks up a step's real number in the text when it needs it.

/** Every counter is replaced by this number. */
export const ANY_COUNT = 999;
/** A number above this is always a counter, since no disk or peg has such a number. */
export const LARGEST_KEPT_NUMBER = 99;

/** `counterLengthAt` in `4-scan/line-trie.ts` follows this pattern, so change the two together. */
const COUNTER = anyOf("g", [
  // The 120 of "Step 120" and of "000120", but not the 2192 of the escape "\u2192".
  /[1-9](?<=(?<![\du])0*.)\d{2,}/,
  // The number of a list's item, as in "12. A to C". Item 1 keeps its number, because it may start a new attempt.
  /(?<=^|\n)(?:[1-9]\d|[2-9])(?=\. )/,
]);

/** "10:15:02", or "2027-01-02T10:15:02.123Z" once its year has become a counter. */
const TIME = sequence("g", [optional(`${ANY_COUNT}-\\d\\d-\\d\\d[T ]`), /\d\d?:\d\d:\d\d/, optional(/[.,]\d+/), /Z?/]);

export function withoutCounters(line: string): string {
  const uncounted = line.replace(COUNTER, String(ANY_COUNT));
  return uncounted.includes(":") ? uncounted.replace(TIME, " ") : uncounted;
}
