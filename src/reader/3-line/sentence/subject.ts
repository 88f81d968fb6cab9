import { isDiskPhrase, isLoneNumber, type Phrase } from "../../2-words/phrases.ts";
import { hasKind, isOf } from "../../2-words/tokens.ts";
import type { Mention } from "../entry.ts";
import type { Statement } from "./statements.ts";

/** What a statement moves. */
export type Subject = Pick<Mention, "disk" | "looseNumber" | "isAboutSeveralDisks">;

/** `clause` is the statement's words without any prompt or earlier sentence. */
export function subjectOf({ words, wordsBeforePegs }: Statement, clause: readonly Phrase[]): Subject {
  // In "To free disk 3 of the other disks, move disk 1 from A to C" only the words after the verb count.
  const verbIndex = words.slice(0, wordsBeforePegs).findLastIndex((word) => word.kind === "verb");
  const afterVerb = words.slice(verbIndex + 1);
  const isDiskAfterVerb = afterVerb.length < clause.length && afterVerb.some(isDiskPhrase);
  const subjectWords = isDiskAfterVerb ? afterVerb : clause;
  const isAboutSeveralDisks = hasKind(subjectWords, "several") || namesTwoDisks(subjectWords);

  const disk = afterVerb.findLast(isNumberedDisk) ?? words.findLast(isDiskPhrase);
  if (disk) return { disk: disk.text, looseNumber: undefined, isAboutSeveralDisks };

  const number = words.findLast(isLoneNumber);
  if (!number) return { disk: undefined, looseNumber: undefined, isAboutSeveralDisks };
  // "Move 2 from A to B" names its disk without the noun.
  const isDisk = isOf(words[words.indexOf(number) + 1], "from") && !hasKind(words, "unknown");
  return { disk: isDisk ? number.text : undefined, looseNumber: Number(number.text), isAboutSeveralDisks };
}

function isNumberedDisk(word: Phrase): boolean {
  return isDiskPhrase(word) && word.kind === "number";
}

/** "Disk 1 and disk 2" and "disk 1, 2" name two disks. The "and" is a filler, and is already gone. */
function namesTwoDisks(words: readonly Phrase[]): boolean {
  const diskIndex = words.findIndex(isDiskPhrase);
  const disk = words[diskIndex];
  if (!disk || !isNumberedDisk(disk)) return false;
  const next = words.slice(diskIndex + 1).find((word) => !isOf(word, "comma", "dash"));
  return next?.kind === "number" && next.text !== disk.text;
}
