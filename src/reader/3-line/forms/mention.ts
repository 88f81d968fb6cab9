import { isLoneNumber, isPegPhrase, type Phrase } from "../../2-words/phrases.ts";
import { isOf } from "../../2-words/tokens.ts";
import type { Form } from "../line.ts";

/** A sentence that names a source or a target, but makes no move: "Move the top two disks to B". */
export const mention: Form = {
  name: "mention",
  read({ phrases, sentence }) {
    const { entries } = sentence;
    const fullest = entries.findLast((entry) => "from" in entry && entry.from && entry.to) ?? entries[0];
    return fullest && !isTowerWithLabel(phrases) ? [fullest] : undefined;
  },
};

/** "A → 3 2" and "Peg 1 → [3]" show what a peg holds. Their arrow leads to no target. */
function isTowerWithLabel(phrases: readonly Phrase[]): boolean {
  const [label] = phrases;
  if (!label || !isPegPhrase(label) || isLoneNumber(label)) return false;
  const hasNoWords = phrases.every((phrase) => isPegPhrase(phrase) || isOf(phrase, "arrow", "dash", "comma", "colon"));
  return hasNoWords && phrases.some(isLoneNumber);
}
