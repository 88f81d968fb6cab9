import { isDiskPhrase, type Phrase } from "../../2-words/phrases.ts";
import { hasKind, isOf } from "../../2-words/tokens.ts";
import { entryOf, Remark, unreadable } from "../entry.ts";
import type { Form } from "../line.ts";

/** "A → B → C" may be two moves, or one move by way of B, so it is not read. Among other words it is a remark. */
export const route: Form = {
  name: "route",
  read({ phrases }) {
    const hasRoute = phrases.some((phrase, index) => isPegLetter(phrase) && startsRoute(phrases, index));
    if (!hasRoute) return undefined;
    const isAmongWords = hasKind(phrases, "unknown");
    return [isAmongWords ? entryOf(Remark, { suspicion: "not-understood" }) : unreadable("not-understood")];
  },
};

function isPegLetter(phrase: Phrase | undefined): boolean {
  return phrase?.kind === "letter" && !isDiskPhrase(phrase);
}

/** Whether the peg at `start` is linked to a second peg, and that by an arrow to a third. */
function startsRoute(phrases: readonly Phrase[], start: number): boolean {
  const [link, second, arrow, third, after] = phrases.slice(start + 1, start + 6);
  const hasThreePegs = isOf(link, "to", "arrow", "dash") && isPegLetter(second) && isOf(arrow, "arrow");
  if (!hasThreePegs || !isPegLetter(third)) return false;
  // One move may be followed by the towers: "A → C → A: [3, 2]", "A → C → A 3 2" or "A → C → A (3, 2)".
  const labelsTower = isOf(after, "colon") || (after?.kind === "number" && !isDiskPhrase(after));
  return !labelsTower && !opensBracket(phrases.slice(start, start + 6));
}

function opensBracket(phrases: readonly Phrase[]): boolean {
  return phrases.some((phrase, index) => phrase.depth > (phrases[index - 1] ?? phrase).depth);
}
