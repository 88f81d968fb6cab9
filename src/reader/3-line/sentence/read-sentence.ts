import type { Phrase } from "../../2-words/phrases.ts";
import { isOf } from "../../2-words/tokens.ts";
import { amend, type Entry, entryOf, isMove, Layout, type Move, unreadable } from "../entry.ts";
import { readStatement } from "./read-statement.ts";
import { type Statement, splitStatements } from "./statements.ts";

export interface SentenceReading {
  /** One for each statement: a move, or a mention of one. A line without pegs gives none. */
  readonly entries: readonly Entry[];
  /** The line's last move, if it has one, and the phrases that follow that move's pegs. */
  readonly lastMove: { readonly entry: Move; readonly after: readonly Phrase[] } | undefined;
}

export function readSentence(phrases: readonly Phrase[]): SentenceReading {
  const { statements, tail } = splitStatements(phrases);
  const hasWordsInTail = !tail.every((word) => isOf(word, "stop", "comma", "colon"));
  const entries: Entry[] = [];
  let firstMove: Statement | undefined;
  let lastMove: { entry: Move; statement: Statement } | undefined;
  for (const [index, statement] of statements.entries()) {
    const next = statements[index + 1];
    const entry = readStatement(statement, firstMove, next);
    const hasOnlyProseBeside = hasWordsInTail && entry.kind !== "remark" && entry.prose === "none";
    entries.push(hasOnlyProseBeside ? amend(entry, { prose: "beside" }) : entry);
    if (isMove(entry)) {
      firstMove ??= statement;
      lastMove = { entry, statement };
    }
    const gap = firstMove && gapAtStartOf(next?.words ?? tail);
    if (gap) entries.push(gap);
  }
  return { entries, lastMove: lastMove && { entry: lastMove.entry, after: phrasesAfter(lastMove.statement, phrases) } };
}

function phrasesAfter({ from, to }: Statement, phrases: readonly Phrase[]): readonly Phrase[] {
  return phrases.slice(phrases.findLastIndex((phrase) => phrase === from || phrase === to) + 1);
}

/** Finds the gap in "A to C, ..., B to C" and in "A to C, etc.". It takes the words that follow a move. */
function gapAtStartOf(words: readonly Phrase[]): Entry | undefined {
  // "Moving disk 1 from A to C..." need not leave anything out, so its dots are only a suspicion.
  if (words.length === 1 && isOf(words[0], "ellipsis")) return entryOf(Layout, { suspicion: "elided" });
  const first = words.find((word) => !isOf(word, "comma", "stop", "arrow"));
  return isOf(first, "ellipsis") || first?.text === "etc" ? unreadable("elided") : undefined;
}
