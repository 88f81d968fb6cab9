import { anyOf } from "../../1-text/patterns.ts";
import { isDiskPhrase, type Phrase } from "../../2-words/phrases.ts";
import { isLink, isValue } from "../../2-words/tokens.ts";
import { type Entry, unreadable } from "../entry.ts";

// An answer must not pass by naming two moves and leaving the choice to us. The forms that read moves check for that.

export const CHOICE: Entry = unreadable("not-understood", "one move, with no choice in it");

/** These run over a sketch of the line, in which "to B or C" is "> _ or _". */
const SKETCH_OF_CHOICE = anyOf("", [
  // "to B or C", "to B (or to C)", "disk 1 or 2": a value, "or", and within four words another value.
  /(?:^|from |> )_ (?:[,./>] )*(?:or|alternatively) (?:\S+ ){0,3}_/,
  // "A → B/C" at the end of the line
  /> _ \/ _(?: \.)?$/,
]);

export function offersChoice(phrases: readonly Phrase[]): boolean {
  return SKETCH_OF_CHOICE.test(phrases.map(sketchOf).join(" "));
}

/** A value becomes _, and a word that leads to a value, such as "to" or "disk", becomes >. */
function sketchOf(phrase: Phrase): string {
  if (isDiskPhrase(phrase)) return "> _";
  if (isValue(phrase)) return "_";
  return isLink(phrase) ? ">" : phrase.text;
}
