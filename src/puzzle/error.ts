/** Refusals are stored by their place in this list, so add only to its end. */
export const MOVE_ERROR_CODES = ["empty-peg", "larger-on-smaller", "same-peg", "wrong-disk"] as const;

export type MoveErrorCode = (typeof MOVE_ERROR_CODES)[number];
export type PuzzleErrorCode = MoveErrorCode | "invalid-request" | "unreadable-move" | "too-large";

/** The first four are the writer's fault. With the others, the reader cannot tell. */
export const UNREADABLE_REASONS = [
  "no-moves",
  "elided",
  "cut-off",
  "no-such-peg",
  "several-answers",
  "not-understood",
] as const;
export type UnreadableReason = (typeof UNREADABLE_REASONS)[number];

export const ADVISED_OPTIONS = ["disks", "pegs", "pegNames", "firstPeg"] as const;

/** An option that may mend an error. It has no `value` if we cannot tell which is right. */
export interface Advice {
  readonly option: (typeof ADVISED_OPTIONS)[number];
  readonly value?: number;
}

/** What a program needs to know of an error, so that it never has to read the message. */
export interface ErrorFacts {
  /** The field at fault, as a path with dots: "disks" or "puzzles.1.goal". */
  readonly field?: string;
  readonly advice?: Advice;
  /** The message without its field, line and advice, for a front end that has its own words for those. */
  readonly summary?: string;
  /** The number of the move at fault in its list, from 1. */
  readonly move?: number;
  readonly line?: number;
  readonly reason?: UnreadableReason;
}

/** Every refusal: a stable code, and a message that names the cause and the fix. */
export class HanoiError<Code extends string = PuzzleErrorCode> extends Error {
  override readonly name = "HanoiError";
  readonly code: Code;
  readonly facts: ErrorFacts;

  constructor(code: NoInfer<Code>, message: string, facts: ErrorFacts = {}) {
    // A stack would cost more than grading an answer, and helps only a caller who has made a mistake.
    const { stackTraceLimit } = Error;
    if (code !== "invalid-request") Error.stackTraceLimit = 0;
    super(message);
    Error.stackTraceLimit = stackTraceLimit;
    this.code = code;
    this.facts = facts;
  }
}

export function breaksRule(error: unknown): error is HanoiError<MoveErrorCode> {
  return error instanceof HanoiError && MOVE_ERROR_CODES.includes(error.code);
}

const INDEX_IN_PATH = /\.(\d+)/g;

/** A message writes the field "puzzles.1.goal" as "puzzles[1].goal". */
export function describeField(field: string): string {
  return printable(field).replace(INDEX_IN_PATH, "[$1]");
}

/** The error for a field that has a wrong value. */
export function invalid(field: string, summary: string, advice?: Advice): HanoiError {
  return errorAt(describeField(field), "invalid-request", { field, summary, ...(advice && { advice }) });
}

/** The error for something that is wrong as a whole, such as "body", so that no one field is at fault. */
export function malformed(what: string, summary: string): HanoiError {
  return errorAt(what, "invalid-request", { summary });
}

/** An error whose message says where the fault is, what it is, and which option may mend it. */
export function errorAt(place: string, code: PuzzleErrorCode, facts: ErrorFacts & { summary: string }): HanoiError {
  const advice = facts.advice ? ` ${describeAdvice(facts.advice)}` : "";
  return new HanoiError(code, `${place}: ${facts.summary}${advice}`, facts);
}

export function describeAdvice({ option, value }: Advice): string {
  const sentences: Record<Advice["option"], string> = {
    disks: `The list seems meant for ${value} disks: set disks to ${value}.`,
    pegs: `For more pegs, set pegs=${value}.`,
    pegNames: "For other names, give pegNames.",
    firstPeg: `To count pegs from ${value}, set firstPeg=${value}.`,
  };
  return sentences[option];
}

export const COUNT_FROM_ZERO: Advice = { option: "firstPeg", value: 0 };
export const NAME_THE_PEGS: Advice = { option: "pegNames" };

const QUOTED_LENGTH = 60;

/** Someone else's text, made safe to print: control characters cannot reach a terminal. Some scripts need the joiners. */
export function printable(text: string): string {
  return text.replace(
    /(?!\p{Join_Control})[\p{C}\p{Zl}\p{Zp}]/gu,
    (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`,
  );
}

/** The start of a user's text, for use in a message. */
export function quote(text: string): string {
  const start = text.slice(0, QUOTED_LENGTH).replaceAll("\t", " ");
  return `"${printable(start)}${text.length > QUOTED_LENGTH ? "…" : ""}"`;
}
