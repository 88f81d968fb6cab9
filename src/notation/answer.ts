import type { ListKind, Mark, Transcript } from "./transcript.ts";

/** Which moves of a transcript count. */
export interface Answer {
  readonly firstMove: number;
  readonly endMove: number;
  /** What ends it early. */
  readonly gap: { readonly line: number; readonly complaint: string } | undefined;
  readonly skippedLines: number;
}

/** The marks from `start` up to `end`. */
interface Span {
  readonly start: number;
  readonly end: number;
}

const UNCLOSED = "expected a closing bracket, but the text ends.";
const TOO_MUCH_PROSE = "too much of the text is no move, so the rest was not read. Send the answer alone.";

/** The whole text as a list. Only a title above a header, or the other fields of a JSON object, may stand around it. */
export function wholeAnswer(transcript: Transcript): Answer {
  const { marks } = transcript;
  if (transcript.isJsonObject) {
    const list = listAt(marks, marks.findLastIndex(ofKind("member")));
    return { ...answerIn(transcript, list), skippedLines: 0 };
  }
  const [first, second] = marks;
  const hasTitle = isTitle(first) && second?.kind === "header";
  const span = { start: hasTitle ? 1 : 0, end: marks.length };
  const answer = answerIn(transcript, span);
  const skippedLines = hasTitle ? second.firstFilled - 1 : 0;

  const stray = marks[first?.kind === "assigned" ? listAt(marks, 0).end : marks.findIndex(isNamedList)];
  if (stray && (!answer.gap || stray.line < answer.gap.line)) {
    const gap = { line: stray.line, complaint: 'expected nothing before or after a list named "moves".' };
    return { ...answer, endMove: stray.movesBefore, gap, skippedLines };
  }
  return { ...answer, gap: answer.gap ?? gapAtEnd(transcript), skippedLines };
}

/** The answer in a text that may have prose around it. */
export function findAnswer(transcript: Transcript): Answer {
  const whole = wholeAnswer(transcript);
  if (transcript.isJsonObject || !whole.gap) return whole;
  if (transcript.isAbandoned) return { ...whole, gap: { ...whole.gap, complaint: TOO_MUCH_PROSE } };
  const { marks } = transcript;
  const all = { start: 0, end: marks.length };
  const block = lastFencedBlock(transcript);
  const span =
    lastList(marks, "assigned", all) ?? lastList(marks, "member", block ?? all) ?? block ?? firstToLastMove(marks);
  if (!span) {
    const { line, complaint } = marks.find(ofKind("prose")) ?? whole.gap;
    return {
      ...whole,
      gap: { line, complaint: `the text holds no move; ${complaint ?? whole.gap.complaint}` },
      skippedLines: transcript.filledLines,
    };
  }
  const answer = answerIn(transcript, span);
  // On a single line, a comment has swallowed the rest of the list: its newlines were lost on the way.
  const isSwallowed = transcript.lines === 1 && transcript.hasComment && isUnclosed(transcript.marks, span.end);
  return isSwallowed ? { ...answer, gap: answer.gap ?? gapAtEnd(transcript) } : answer;
}

function ofKind(kind: Mark["kind"]): (mark: Mark) => boolean {
  return (mark) => mark.kind === kind;
}

function isNamedList({ kind }: Mark): boolean {
  return kind === "assigned" || kind === "member";
}

function isUnclosed(marks: readonly Mark[], end: number): boolean {
  const last = marks[end - 1];
  return last?.list !== undefined && last.kind !== "close";
}

function gapAtEnd({ marks, lines, isAbandoned }: Transcript): Answer["gap"] {
  if (isAbandoned) return { line: lines, complaint: TOO_MUCH_PROSE };
  return isUnclosed(marks, marks.length) ? { line: lines, complaint: UNCLOSED } : undefined;
}

function listAt(marks: readonly Mark[], start: number): Span {
  let end = start;
  while (marks[end]?.list === start) end++;
  return { start, end };
}

function lastList(marks: readonly Mark[], kind: ListKind, within: Span): Span | undefined {
  const start = marks.slice(0, within.end).findLastIndex(ofKind(kind));
  return start < within.start ? undefined : listAt(marks, start);
}

function isTitle(mark: Mark | undefined): boolean {
  return mark?.kind === "prose" && !mark.hasBrokenMove;
}

function lastFencedBlock({ marks, moveCount }: Transcript): Span | undefined {
  const fences = marks.flatMap((mark, index) => (mark.kind === "fence" ? [index] : []));
  let found: Span | undefined;
  for (let pair = 0; pair < fences.length; pair += 2) {
    const start = (fences[pair] as number) + 1;
    const end = fences[pair + 1] ?? marks.length;
    const moves = (marks[end]?.movesBefore ?? moveCount) - (marks[start]?.movesBefore ?? moveCount);
    const hasTitle = isTitle(marks[start]) && (marks[start + 1]?.kind === "header" || marks[start + 1]?.isCsv);
    if (moves >= 2) found = { start: hasTitle ? start + 1 : start, end };
  }
  return found;
}

function firstToLastMove(marks: readonly Mark[]): Span | undefined {
  const firstIndex = marks.findIndex(ofKind("moves"));
  const lastIndex = marks.findLastIndex(ofKind("moves"));
  const [first, last, next] = [marks[firstIndex], marks[lastIndex], marks[lastIndex + 1]];
  if (!first || !last) return undefined;
  const start = first.list ?? (marks[firstIndex - 1]?.kind === "header" ? firstIndex - 1 : firstIndex);
  if (last.list !== undefined) return { start, end: listAt(marks, last.list).end };
  const endsInProse = next?.kind === "prose" && next.firstFilled === last.lastFilled;
  return { start, end: lastIndex + (endsInProse ? 2 : 1) };
}

function answerIn({ marks, moveCount, filledLines }: Transcript, { start, end }: Span): Answer {
  const inside = marks.slice(start, end);
  const gap = inside.find(({ kind }) => kind === "prose" || kind === "fence");
  const runsToEnd = end === marks.length && isUnclosed(marks, end);
  const lastFilled = runsToEnd ? filledLines : lastFilledOf(inside.at(-1), marks[end], filledLines);
  return {
    firstMove: inside[0]?.movesBefore ?? 0,
    endMove: (gap ?? marks[end])?.movesBefore ?? moveCount,
    gap: gap && { line: gap.line, complaint: gap.complaint ?? "expected a move, but found a code fence." },
    skippedLines: filledLines - (lastFilled - firstFilledOf(inside[0], marks[start - 1]) + 1),
  };
}

// A block holds every line between its fences, comments included.

function firstFilledOf(first: Mark | undefined, before: Mark | undefined): number {
  const own = first?.firstFilled ?? 1;
  return before?.kind === "fence" ? Math.min(own, before.firstFilled + 1) : own;
}

function lastFilledOf(last: Mark | undefined, next: Mark | undefined, filledLines: number): number {
  if (!last) return filledLines;
  return next?.kind === "fence" ? Math.max(last.lastFilled, next.firstFilled - 1) : last.lastFilled;
}
