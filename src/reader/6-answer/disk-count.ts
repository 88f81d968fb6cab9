import { anyOf, sequence } from "../1-text/patterns.ts";
import { ANY_DISK_NOUN, DISK_PLURALS, NUMBER_WORDS } from "../2-words/vocabulary.ts";

const DISKS = DISK_PLURALS.join("|");

/** What leads up to a count: "Number of disks?", "n =", "hanoi(" or "Input:". */
const INTRODUCTION = anyOf("i", [`(?:${DISKS})(?:[^:=?]{0,50}[:=?])?`, /\bn ?=/, /hanoi[a-z_.]{0,20}/, /input\W{0,2}/]);

/** Each way to give a count has one group, which holds the count. */
const DISK_COUNT = anyOf("i", [
  // "For two disks:", "A 4-disk tower"
  String.raw`\b(\d+|${NUMBER_WORDS.join("|")})[ *-]{0,3}(?:${ANY_DISK_NOUN}|${DISKS})`,
  // A number alone on its line.
  /^(\d+)\s*$/,
  // "n = 4", unless the line goes on to name the disks, as "Hanoi 2: with 4 disks" does.
  sequence("i", [INTRODUCTION, /\W{0,3}(\d+)(?!\d)/, /(?!.{0,200}?\d dis[kc]s)/]),
]);

/** The number of disks that a heading or a prompt gives for an exercise, if it gives one. */
export function diskCountIn(text: string): number | undefined {
  const groups = DISK_COUNT.exec(text)?.slice(1);
  const count = groups?.find((group) => group !== undefined)?.toLowerCase();
  if (count === undefined) return undefined;
  return NUMBER_WORDS.includes(count) ? NUMBER_WORDS.indexOf(count) + 1 : Number(count);
}
