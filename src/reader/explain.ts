import type { Place } from "../puzzle/move.ts";
import { pegLetter } from "../puzzle/peg.ts";
import type { Span } from "./1-text/text.ts";
import type { Cut } from "./2-words/marks/search.ts";
import { type Entry, isDescription, isTalk, type Move } from "./3-line/entry.ts";
import type { Section } from "./4-scan/scan.ts";
import type { Transcript } from "./4-scan/transcript.ts";
import type { Reading } from "./5-list/reading.ts";
import { picturedMoves } from "./6-answer/passes/pictured-moves.ts";
import { causeOfBreak } from "./6-answer/runs.ts";

/** What some part of a line was read as, and why. */
export interface Note {
  /** The number of the line, from 1. */
  readonly line: number;
  readonly readAs: string;
  /** The name of the form, pass or rule that decided. */
  readonly rule: string;
  /** The line from where that part starts. It is empty if the note before has shown it. */
  readonly text: string;
}

type Line = Span & { readonly number: number };

/** For `hanoi verify --explain`: at least one note for each line of the text, in order. */
export function* explain(text: string, reading: Reading): Generator<Note> {
  const { transcript } = reading;
  const runStarts = new Set(reading.runs);
  let nextEntry = 0;
  for (const line of linesOf(text)) {
    const firstEntry = nextEntry;
    nextEntry = transcript ? firstEntryAfter(transcript, line, firstEntry) : 0;
    const hasEntries = nextEntry > firstEntry;

    const written = text.slice(line.start, line.end);
    const cut = reading.cuts.find((each) => dropsPartOf(text, line, each));
    if (cut) yield { line: line.number, readAs: describeCut(cut, hasEntries), rule: cut.rule, text: written };
    else if (!hasEntries) {
      yield { line: line.number, ...describeLineWithoutEntry(written, line, reading), text: written };
    }
    if (!transcript) continue;
    for (let index = firstEntry; index < nextEntry; index++) {
      if (runStarts.has(index)) yield* noteOfBreak(transcript, index, line);
      yield { line: line.number, ...describeEntry(transcript, index, reading), text: newTextAt(transcript, index) };
    }
  }
}

function* linesOf(text: string): Generator<Line> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const lineFeed = text.indexOf("\n", start);
    const end = lineFeed < 0 ? text.length : lineFeed;
    yield { number, start, end };
    start = end + 1;
  }
}

function firstEntryAfter(transcript: Transcript, line: Line, searchFrom: number): number {
  let index = searchFrom;
  while (index < transcript.entries.length && transcript.offsetOf(index) <= line.end) index++;
  return index;
}

function dropsPartOf(text: string, line: Line, cut: Cut): boolean {
  const before = text.slice(line.start, Math.min(line.end, cut.start));
  const after = text.slice(Math.max(line.start, cut.end), line.end);
  return before.trim() !== "" || after.trim() !== "";
}

function describeCut({ rule }: Cut, isOnlyPartOfLine: boolean): string {
  const what = rule === "reasoning" ? "reasoning" : "outside the marked answer";
  return isOnlyPartOfLine ? `partly ${what}` : what;
}

/** The first run has no break before it, and so gives no note. */
function noteOfBreak(transcript: Transcript, firstMove: number, line: Line): Note[] {
  const previous = transcript.moveBefore(firstMove);
  const cause = previous !== undefined && causeOfBreak(transcript, previous, firstMove);
  return cause ? [{ line: line.number, readAs: "a break: an answer may start", rule: cause, text: "" }] : [];
}

type Description = Pick<Note, "readAs" | "rule">;

/** For a line that was not cut off, and on which no entry starts. */
function describeLineWithoutEntry(written: string, line: Line, { transcript, cuts }: Reading): Description {
  if (written.trim() === "") return { readAs: "blank", rule: "" };
  // After "moves =" only the list is read. Its cut runs to the end of the text, but the scan stops at its bracket.
  const section: (Cut & Section) | undefined = cuts.at(-1);
  const isPastEnd = transcript !== undefined && line.start >= transcript.end;
  if (isPastEnd && transcript.isAbandoned) return { readAs: "not read", rule: "limits" };
  if (isPastEnd && section?.isBracketedList) return { readAs: describeCut(section, false), rule: section.rule };
  const rule = transcript?.entries.length ? transcript.ruleOf(0) : undefined;
  if (rule === picturedMoves.name) return { readAs: "more of a picture, or words beside it", rule };
  return { readAs: "punctuation, or more of the item above", rule: "" };
}

const KINDS: Record<Exclude<Entry["kind"], "move">, string> = {
  mention: "talk about a move",
  unreadable: "no readable move",
  leap: "towers that no move leads to",
  remark: "words",
  drawing: "printed towers, or bare values",
  header: "a table's header",
  layout: "nothing to play",
  fence: "a code fence",
};

function describeEntry(transcript: Transcript, index: number, { answer }: Reading): Description {
  const entry = transcript.at(index);
  // Of the entries that one line gives, only the first names its form.
  let first = index;
  while (transcript.ruleOf(first) === undefined && continuesLine(transcript, first)) first--;
  const rule = transcript.ruleOf(first) ?? "";

  if (entry.kind !== "move") return { readAs: describeOther(entry, KINDS[entry.kind]), rule };
  if (answer && (index < answer.first || index > answer.last)) {
    return { readAs: `not graded: ${describeAsWritten(entry)}`, rule: `${rule}, ${answer.rule}` };
  }
  const move = answer?.names.moveOf(entry);
  if (!move) return { readAs: `move: ${describeAsWritten(entry)}`, rule };
  return { readAs: `move: ${describeMove(move.disk, describePlace(move.from), describePlace(move.to))}`, rule };
}

function describeOther(entry: Entry, usualDescription: string): string {
  if (entry.kind === "unreadable") return `${usualDescription} (${entry.reason})`;
  const hasWords = isTalk(entry) || isDescription(entry);
  if (!hasWords) return usualDescription;
  if (entry.isTitle) return "a heading";
  return isDescription(entry) ? "a description" : usualDescription;
}

function describeAsWritten({ disk, from, to }: Move): string {
  return describeMove(disk, from?.toUpperCase(), to?.toUpperCase());
}

function describeMove(disk: number | string | undefined, from: string | undefined, to: string | undefined): string {
  const parts = [disk !== undefined && `disk ${disk}`, from !== undefined && `from ${from}`, `to ${to}`];
  return parts.filter(Boolean).join(" ");
}

function describePlace(place: Place | undefined): string | undefined {
  if (place === undefined) return undefined;
  return typeof place === "number" ? pegLetter(place) : `disk ${place.disk}`;
}

function continuesLine(transcript: Transcript, index: number): boolean {
  return index > 0 && transcript.offsetOf(index) === transcript.offsetOf(index - 1);
}

function newTextAt(transcript: Transcript, index: number): string {
  return continuesLine(transcript, index) ? "" : transcript.textAt(index);
}
