import { anyOf, sequence } from "../1-text/patterns.ts";
import type { Span } from "../1-text/text.ts";
import { type Cut, findMarks, type Mark } from "../2-words/marks/search.ts";
import { looksLikeMove } from "../3-line/entry.ts";
import type { Section } from "../4-scan/scan.ts";
import type { AnswerOptions } from "./context.ts";
import { transcribe } from "./transcribe.ts";

/** A way in which a writer points out the answer. What follows the `opener` is the answer. */
interface AnswerMark {
  /** `hanoi verify --explain` prints this name. */
  readonly name: string;
  readonly opener: RegExp;
  /** Only for speed: a character without which the text cannot have such a mark, and need not be searched. */
  readonly needs?: string;
  /** By default the answer runs to the end of the text. */
  readonly endsAt?: "closing brace" | "closing bracket";
}

const PRAISE =
  "final|correct|corrected|fixed|revised|updated|new|all|full|best|optimal|solution|actual|complete|my|hanoi";

/** The name of a list of moves, and the sign after it: "moves = ", "final_moves = ", `"moves": `. */
const NAMED_LIST = sequence("gi", [
  // The search is quickest if it starts with a fixed word, so what may come before "move" is checked after it.
  "move",
  String.raw`(?<=(?:^|\W)_?(?:(?:${PRAISE})_?)?move)`,
  /(?<!(?:wrong|legal|valid|possible|available) move)/,
  /s|s?_?list|s_?final/,
  /[*_`"'}\\\s]{0,6}/,
  anyOf("", [
    /=[*`$&\s]{0,20}(?=\[)/,
    // "Moves:" may be a heading over single tuples, so after a colon the list must hold lists or strings.
    /:[*`\s]{0,20}(?=\[\s*[[({"'#/\]])/,
  ]),
]);

/** In order. Each mark narrows what the marks before it have left. */
const ANSWER_MARKS: readonly AnswerMark[] = [
  { name: "final-answer", opener: /final answer(?: is)?[*_: ]{0,9}/gi },
  { name: "boxed", opener: /\\boxed ?\{/g, needs: "\\", endsAt: "closing brace" },
  { name: "named-list", opener: NAMED_LIST, needs: "[", endsAt: "closing bracket" },
];

/** Only the last this many marks of each kind are looked at. */
const MAX_CANDIDATES = 100;
/** Whether a mark has moves after it is told from this many characters, and from this many moves. */
const SAMPLE_LENGTH = 16 * 1024;
const SAMPLE_MOVES = 4;
const MAX_BOX_LENGTH = 1024 * 1024;

/** Rule 3: narrows a reply by each kind of mark in turn. Returns a cut for each kind that applies. */
export function narrowByMarks(text: string, reply: Span, options: AnswerOptions): (Cut & Section)[] {
  let movesInReply: number | undefined;
  // A single move after a mark is more often an example than the answer, unless the reply has no other move.
  const holdsAnswer = (sample: Section): boolean => {
    const moves = countMoves(text, sample, options);
    if (moves !== 1) return moves > 1;
    movesInReply ??= countMoves(text, reply, options);
    return movesInReply <= 1;
  };

  const cuts: (Cut & Section)[] = [];
  for (const kind of ANSWER_MARKS) {
    const cut = lastMarkedSection(text, cuts.at(-1) ?? reply, kind, holdsAnswer);
    if (cut) cuts.push(cut);
  }
  return cuts;
}

/** What follows the last mark of one kind that has an answer after it. */
function lastMarkedSection(
  text: string,
  span: Span,
  kind: AnswerMark,
  holdsAnswer: (sample: Section) => boolean,
): (Cut & Section) | undefined {
  if (kind.needs && !text.includes(kind.needs, span.start)) return undefined;
  const isBracketedList = kind.endsAt === "closing bracket";
  const marks: Mark[] = findMarks(text, span, kind.opener).slice(-MAX_CANDIDATES);
  let nextMarkStart = span.end;
  for (const mark of marks.reverse()) {
    const start = mark.end;
    const brace = kind.endsAt === "closing brace" ? findClosingBrace(text, { start, end: nextMarkStart }) : undefined;
    const end = brace ?? span.end;
    const sampleEnd = Math.min(end, nextMarkStart, start + SAMPLE_LENGTH);
    if (holdsAnswer({ start, end: sampleEnd, isBracketedList })) {
      return { rule: kind.name, start, end, isBracketedList };
    }
    nextMarkStart = mark.start;
  }
  return undefined;
}

/** The offset of the brace that closes the one just before the span. */
function findClosingBrace(text: string, span: Span): number | undefined {
  const end = Math.min(span.end, span.start + MAX_BOX_LENGTH);
  let depth = 1;
  for (let at = span.start; at < end; at++) {
    if (text[at] === "{") depth++;
    if (text[at] === "}") depth--;
    if (depth === 0) return at;
  }
  return undefined;
}

/** It matches "[[1, 0, 2], [2" and the broken "[[1, 0 [2", but not the template "[[disk, from, to], ...]". */
const STARTS_WITH_TWO_TUPLES = /^\[[\s,]*[[(]\s*\d[^[\]()]*(?:[\])][\s,]*)?[[(]\s*\d/;

/** Moves that we cannot read count too. If they did not, an earlier draft would be graded in their place. */
function countMoves(text: string, sample: Section, options: AnswerOptions): number {
  if (sample.isBracketedList && STARTS_WITH_TWO_TUPLES.test(text.slice(sample.start, sample.end))) return 2;
  return transcribe(text, sample, options, SAMPLE_MOVES).entries.filter(looksLikeMove).length;
}
