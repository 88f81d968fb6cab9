import type { ApiError } from "../client/api.ts";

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

/** The field that a message starts with: "moveLimit: " or "puzzles[1].goal: ". */
const FIELD_AT_FAULT = /^(?:puzzles\[(?<index>\d+)\]\.)?(?<field>\w+): /;

export function inPlainWords(error: unknown): string {
  const { code, message } = error as ApiError;
  const match = FIELD_AT_FAULT.exec(message);
  const { index, field = "" } = match?.groups ?? {};
  if (!match || !(field in LABELS)) return MESSAGES[code] ?? adviceInPlainWords(message);
  const place = index === undefined ? "" : `Puzzle ${Number(index) + 1}, `;
  return `${place}${LABELS[field]}: ${adviceInPlainWords(message.slice(match[0].length))}`;
}

/** Advice to set one of the API's fields: "give pegNames", "set firstPeg=0" or "set disks to 4". */
const ADVICE = /\b(?:give|set) (pegNames|firstPeg|pegs|disks)\b(?:=| to )?(\d*)/g;

export function adviceInPlainWords(text: string): string {
  return text.replace(ADVICE, (_, field: string, value: string) =>
    value === "" ? `fill in "${LABELS[field]}"` : `set "${LABELS[field]}" to ${value}`,
  );
}

/** The name of a field about the pegs. The word "pegs" alone is too common to go by. */
const PEG_FIELD = /pegNames|firstPeg|^pegs:|(?:give|set) pegs/;

/** Whether a message of the API points to one of the fields that the grading page keeps folded away. */
export function namesFoldedField(message: string): boolean {
  return PEG_FIELD.test(message);
}
