import { NAME_THE_PEGS } from "../../../puzzle/error.ts";
import { isDiskPhrase, type Phrase } from "../../2-words/phrases.ts";
import { hasKind, isOf } from "../../2-words/tokens.ts";
import { Drawing, type Entry, entryOf, Remark, Unreadable } from "../entry.ts";
import type { Line } from "../line.ts";

/** Reads a line that has none of the forms. It holds no move, but it may be a sign that we have missed one. */
export function readRemark({ phrases }: Line): Entry {
  if (hasKind(phrases, "gap", "ellipsis")) return entryOf(Remark, { suspicion: "elided" });

  const isDescription = hasKind(phrases, "state");
  const hasWords = hasKind(phrases, "unknown", "verb", "several", "not");
  if (!hasWords) return entryOf(Drawing, { isDescription });

  const isAboutSeveralDisks = hasKind(phrases, "several");
  if (isDescription) return entryOf(Remark, { isDescription, isAboutSeveralDisks });

  const hasVerb = hasKind(phrases, "verb");
  // "Move the other disks across" may stand for moves that are left out.
  if (isAboutSeveralDisks) return entryOf(Remark, { isAboutSeveralDisks, suspicion: hasVerb ? "elided" : undefined });

  const hasDisk = phrases.some(isDiskPhrase) || hasKind(phrases, "diskNoun");
  if (hasDisk && movesBetweenUnknownWords(phrases)) {
    return entryOf(Unreadable, { expected: "pegs such as A, B and C", advice: NAME_THE_PEGS });
  }
  // "Move the big disk across" may be a move that we cannot read.
  return entryOf(Remark, { suspicion: hasVerb && hasDisk ? "not-understood" : undefined });
}

/** Whether the line is like "Move disk 1 from Rome to Bern", with unknown words in the places of both pegs. */
function movesBetweenUnknownWords(phrases: readonly Phrase[]): boolean {
  const opensWithVerb = isOf(phrases[0], "verb") && isOf(phrases[2], "from");
  const from = opensWithVerb ? 2 : 1;
  if (!isOf(phrases[from], "from")) return false;
  const source = phrases.findIndex((phrase, index) => index > from && phrase.kind === "unknown");
  if (source < 0) return false;
  const target = phrases.findLastIndex((phrase) => phrase.kind === "unknown");
  return hasKind(phrases.slice(source, target), "to", "arrow");
}
