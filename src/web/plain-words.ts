import { ApiError } from "../client/api.ts";
import type { Advice } from "../puzzle/error.ts";
import type { Verdict } from "../puzzle/grade.ts";

// The API's messages are for programmers: they name routes and fields. Pupils and teachers get these instead.

const MESSAGES: Partial<Record<ApiError["code"], string>> = {
  "game-not-found":
    "The server has no game with this id. Check that the link is whole. The game may also have been deleted, or have expired.",
  "exam-not-found": "No exam was found. Check that the link is whole. The exam may also have expired, or been deleted.",
  "exam-closed": "This exam is closed, so it can no longer be sat.",
};

/** The label that a page gives to each of the API's fields. */
const LABELS: Record<string, string> = {
  name: "Your name",
  title: "Title",
  disks: "Disks",
  start: "Start",
  goal: "Goal",
  distance: "Moves to solve",
  moveLimit: "Move limit",
  pegs: "Number of pegs",
  pegNames: "Names of the pegs",
  firstPeg: "Number of the first peg",
};

/** It matches the fields "moveLimit" and "puzzles.1.goal". */
const FIELD_PATH = /^(?:puzzles\.(?<index>\d+)\.)?(?<name>\w+)/;

export function inPlainWords(error: unknown): string {
  if (!(error instanceof ApiError)) return (error as Error).message;
  const { index, name = "" } = FIELD_PATH.exec(error.facts.field ?? "")?.groups ?? {};
  const label = LABELS[name];
  if (!label) return MESSAGES[error.code] ?? error.message;
  const puzzle = index === undefined ? "" : `Puzzle ${Number(index) + 1}, `;
  return `${puzzle}${label}: ${error.summary}`;
}

/** A sentence that points to the grading page's own field. */
export function adviceInPlainWords({ option, value }: Advice): string {
  const label = `"${LABELS[option]}"`;
  return value === undefined ? `You may need to fill in ${label}.` : `You may need to set ${label} to ${value}.`;
}

/** The verdict, with any advice in the page's own words. */
export function verdictInPlainWords(verdict: Verdict): Verdict {
  const { error } = verdict;
  if (!error?.advice) return verdict;
  // The detail of an unreadable answer starts with its line.
  const place = error.reason ? `Line ${error.line}: ` : "";
  const detail = `${place}${error.summary} ${adviceInPlainWords(error.advice)}`;
  return { ...verdict, error: { ...error, detail } };
}
