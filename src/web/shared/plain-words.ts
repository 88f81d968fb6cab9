import { ApiError } from "../../client/api.ts";
import { type ErrorFacts, HanoiError } from "../../puzzle/error.ts";
import { isGone } from "./use-polled.ts";

// The API's messages are for programmers: they name routes and fields. Students and teachers get these instead.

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

/** It matches the fields "moveLimit" and "puzzles.1.goal", and the "start" of "start.A". */
const FIELD_PATH = /^(?:puzzles\.(?<index>\d+)\.)?(?<name>\w+)/;

/** The server's errors have facts, and so have those that a page finds by itself. */
export function factsOf(error: unknown): ErrorFacts {
  return error instanceof ApiError || error instanceof HanoiError ? error.facts : {};
}

/** The name of the form's control that the error is about, if it is about one. */
export function fieldAtFault(error: unknown): string | undefined {
  return FIELD_PATH.exec(factsOf(error).field ?? "")?.[0];
}

export function inPlainWords(error: unknown): string {
  const { code, message } = error as ApiError;
  const { field = "", summary = message } = factsOf(error);
  const { index, name = "" } = FIELD_PATH.exec(field)?.groups ?? {};
  const label = LABELS[name];
  if (!label) return MESSAGES[code] ?? message;
  const puzzle = index === undefined ? "" : `Puzzle ${Number(index) + 1}, `;
  return `${puzzle}${label}: ${summary}`;
}

export function labelOf(field: string): string | undefined {
  return LABELS[field];
}

/** It is "" if the last request did not fail. */
export function describeFailedPoll(error: ApiError | undefined): string {
  if (!error) return "";
  return inPlainWords(error) + (isGone(error) ? "" : " Trying again…");
}
