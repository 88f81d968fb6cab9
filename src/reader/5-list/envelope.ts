import { malformed } from "../../puzzle/error.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { Span } from "../1-text/text.ts";
import { parseLooseJson } from "../4-scan/loose-json.ts";
import type { Section } from "../4-scan/scan.ts";

// An envelope is a JSON object around a list, such as a page of a solution: {"total": 7, "moves": […], "next": null}.

/** The most characters that an envelope may have beside its list. */
const MAX_ENVELOPE_LENGTH = 32 * 1024;
/** A brace, after any blanks and a few lines of comments. */
const STARTS_WITH_OBJECT = /^\s*(?:(?:#|\/\/).*[\r\n]\s*){0,9}\{/;
const MOVES_KEY = /"moves"\s*:\s*(?=\[)/;
/** This takes the place of the list, so that only the envelope is parsed. */
const STAND_IN = "the list";
const PUZZLE_KEYS = ["disks", "start", "goal"];

function headOf(text: string, { start, end }: Span): string {
  return text.slice(start, Math.min(end, start + MAX_ENVELOPE_LENGTH));
}

/** If the span is a JSON object with a list of "moves", returns the section where that list starts. */
export function findListInEnvelope(text: string, span: Span): Section | undefined {
  const head = headOf(text, span);
  const key = STARTS_WITH_OBJECT.test(head) ? MOVES_KEY.exec(head) : null;
  if (!key) return undefined;
  return { start: span.start + key.index + key[0].length, end: span.end, isBracketedList: true };
}

/** What stands around a list. */
export interface Envelope {
  /** Whether a list in brackets was read, which may be the "moves" of an object. */
  readonly holdsList: boolean;
  /** The keys of the object. They are undefined if the text is no JSON object, or a broken one. */
  readonly keys: readonly string[] | undefined;
}

/**
 * Reads what stands around the list, once the list has been read: only that shows where its closing bracket is.
 * `list` is the section that starts at its opening bracket, and `listEnd` is where the reading stopped.
 */
export function readEnvelope(text: string, span: Span, list: Section | undefined, listEnd: number): Envelope {
  if (!list) return { holdsList: false, keys: keysOfObject(text, span, undefined) };
  return { holdsList: true, keys: keysOfObject(text, span, { start: list.start, end: listEnd }) };
}

/** Whether the text is one JSON object around the list. Its other lines then do not count as skipped. */
export function isAllJson({ holdsList, keys }: Envelope): boolean {
  return holdsList && keys !== undefined;
}

/** The keys of the JSON object that the span is, if it is one. If a list is given, it must be the object's "moves". */
function keysOfObject(text: string, span: Span, list: Span | undefined): string[] | undefined {
  if (!STARTS_WITH_OBJECT.test(headOf(text, span))) return undefined;
  const json = list
    ? text.slice(span.start, list.start) + JSON.stringify(STAND_IN) + text.slice(list.end, span.end)
    : text.slice(span.start, span.end);
  if (json.length > MAX_ENVELOPE_LENGTH) return undefined;
  const object = parseLooseJson(json) as Record<string, unknown> | undefined;
  if (!object || (list && object.moves !== STAND_IN)) return undefined;
  return Object.keys(object);
}

/** Someone who puts the puzzle in the body, and nowhere else, would otherwise be graded on the default puzzle. */
export function refusePuzzleInEnvelope({ keys }: Envelope, puzzle: Puzzle | undefined): void {
  if (puzzle?.isDefault && keys?.some((key) => PUZZLE_KEYS.includes(key))) {
    throw malformed("body", "disks, start and goal go in the query, or in flags. An answer cannot set its own puzzle.");
  }
}
