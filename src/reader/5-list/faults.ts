import { type Advice, errorAt, HanoiError, quote, type UnreadableReason } from "../../puzzle/error.ts";
import { LineCounter } from "../1-text/text.ts";
import { NUMBER_SLOT } from "../2-words/shape.ts";
import {
  type Entry,
  expectedAt,
  isAboutSeveralDisks,
  isDescription,
  looksLikeMove,
  troubleWith,
} from "../3-line/entry.ts";
import type { Transcript } from "../4-scan/transcript.ts";

/** Why a list cannot be read on from one of its entries. */
export interface Fault {
  /** The index of that entry in the transcript. */
  readonly index: number;
  /** By default, the entry was not understood. */
  readonly reason?: UnreadableReason | undefined;
  /** What should have stood there. By default, it is what the entry itself says was expected. */
  readonly expected?: string | undefined;
  /** The whole message, for a fault that does not lie in the entry's own words. */
  readonly detail?: string;
  /** By default, it is the entry's own. */
  readonly advice?: Advice | undefined;
}

export const ADVICE_TO_MARK = "Put the moves alone between <answer> and </answer>.";
const A_MOVE = 'a move such as AC, "A to C", [1, "A", "C"] or "Move disk 1 from A to C"';
const ADVICE_ON_UTF_16 = " If this is text, it is UTF-16 without a byte-order mark: save it as UTF-8.";

/** The error for a fault. `move` is the number that its entry would have in the list. */
export function errorOf(transcript: Transcript, fault: Fault, move = 1): HanoiError {
  const { index, reason = "not-understood" } = fault;
  const entry = transcript.at(index);
  const line = transcript.lineOf(index);
  if (entry.kind === "leap") {
    return new HanoiError("wrong-disk", "This position is not one legal move from the one before it.", { move, line });
  }
  const summary =
    fault.detail ?? describe(reason, transcript.textAt(index).trim(), fault.expected ?? expectedAt(entry));
  const advice = fault.advice ?? (entry.kind === "unreadable" ? entry.advice : undefined);
  return errorAt(`Line ${line}`, "unreadable-move", { move, line, reason, summary, ...(advice && { advice }) });
}

function describe(reason: UnreadableReason, text: string, expected: string | undefined): string {
  const found = quote(text);
  if (reason === "elided") return `${found} stands for moves that are left out. List every move, one disk at a time.`;
  if (reason === "cut-off") {
    const place = text === "" ? "" : ` at ${found}`;
    return `the list breaks off${place}. Expected ${expected ?? "a whole move"}.`;
  }
  const usualExpectation = reason === "no-such-peg" ? "two of the list's pegs" : A_MOVE;
  const advice = text.includes("\0") ? ADVICE_ON_UTF_16 : "";
  return `expected ${expected ?? usualExpectation}, but found ${found}.${advice}`;
}

/** The fault of a transcript whose scanner gave up at one of its limits. */
export function faultOfAbandoning({ entries }: Transcript): Fault {
  const detail = "too much of the text is something other than moves, so the rest was not read. Send the answer alone.";
  return { index: entries.length - 1, detail };
}

export function noMovesError(advice = `Expected ${A_MOVE}.`): HanoiError {
  const facts = { move: 1, line: 1, reason: "no-moves" } as const;
  return new HanoiError("unreadable-move", `The answer holds no move. ${advice}`, facts);
}

/** For a text that has no answer before reasoning that starts at `offset`, and is never closed. */
export function endsInReasoningError(text: string, offset: number): HanoiError {
  const line = new LineCounter(text).lineAt(offset);
  const summary = "the reasoning that starts here is never closed, so the text breaks off before its answer.";
  return errorAt(`Line ${line}`, "unreadable-move", { move: 1, line, reason: "cut-off", summary });
}

/** For a transcript without moves: the error for its first suspect entry, if it has one. */
export function errorAtFirst(transcript: Transcript, isSuspect: (entry: Entry) => boolean): HanoiError | undefined {
  const index = transcript.entries.findIndex(isSuspect);
  return index < 0 ? undefined : errorOf(transcript, { index, reason: troubleWith(transcript.at(index)) });
}

/** Tells a text whose moves we have failed to read from a text that has none. */
export function mayHoldMove(entry: Entry): boolean {
  const isInWrongEncoding = entry.shape.includes("\0");
  return looksLikeMove(entry) || expectedAt(entry) !== undefined || isInWrongEncoding || mayBeUnknownWording(entry);
}

const CAPITAL_PEG_LETTER = /^[A-C]$/;
const PEG_WORD = /^\D{3}/;

/** Whether a line has two different pegs, and says neither how things are nor what several disks do. */
function mayBeUnknownWording(entry: Entry): boolean {
  const { kind, shape, values } = entry;
  const hasNumber = shape.includes(NUMBER_SLOT);
  const couldBeMove = kind === "remark" || (kind === "drawing" && hasNumber);
  if (!couldBeMove || isDescription(entry) || isAboutSeveralDisks(entry)) return false;
  // Words such as "left" and "end" are common in prose, so they count only beside a number.
  const pegs = values.filter((value) => CAPITAL_PEG_LETTER.test(value) || (hasNumber && PEG_WORD.test(value)));
  return new Set(pegs).size >= 2;
}
