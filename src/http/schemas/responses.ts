import type { z } from "zod";
import { ERRORS, type ErrorCode, ServerError } from "../../errors.ts";
import type { ListFormat } from "../../render/moves.ts";
import { MEDIA_TYPES } from "../plugins/formats.ts";
import { PROBLEM_TYPE, Problem, problemOf } from "./problem.ts";

// The parts from which each route describes its replies.

/** A reply whose JSON has this schema. Fastify takes the type that a handler must return from it. */
export interface Described<Schema> {
  readonly description: string;
  readonly headers?: Record<string, object>;
  readonly content: { readonly "application/json": { readonly schema: Schema; readonly example: unknown } };
}

export function text(example?: string): object {
  return { schema: { type: "string" }, ...(example && { example }) };
}

export function header(description: string): object {
  return { type: "string", description };
}

export function jsonResponse<Schema extends z.ZodType>(
  description: string,
  schema: Schema,
  example: z.input<Schema>,
  asText?: string,
): Described<Schema> {
  const content = { [MEDIA_TYPES.json]: { schema, example }, ...(asText && { [MEDIA_TYPES.text]: text(asText) }) };
  return { description, content };
}

/** A page is written straight from its bytes, so its schema only describes it. */
export function pageResponse(
  description: string,
  schema: z.ZodType,
  write: (format: ListFormat) => Iterable<Buffer>,
): object {
  const example = (format: ListFormat): string => Buffer.concat([...write(format)]).toString();
  return {
    description,
    headers: { Link: header('The next page, as `rel="next"`, if there is one.') },
    content: {
      [MEDIA_TYPES.json]: { schema, example: JSON.parse(example("json")) },
      [MEDIA_TYPES.text]: text(example("text")),
      [MEDIA_TYPES.csv]: text(example("csv")),
    },
  };
}

/** What any route about one game may answer. */
export const GAME_ERRORS: ErrorCode[] = ["invalid-request", "game-not-found", "too-large", "store-unavailable"];
export const CHANGE_ERRORS: ErrorCode[] = [
  ...GAME_ERRORS,
  "version-conflict",
  "precondition-failed",
  "unsupported-encoding",
  "server-busy",
];

export const CREATE_ERRORS: ErrorCode[] = [
  "invalid-request",
  "not-acceptable",
  "precondition-failed",
  "too-large",
  "unsupported-encoding",
  "rate-limited",
  "server-full",
  "server-busy",
  "store-unavailable",
];

/** The responses for these errors, by status. They are thrown, so they add nothing to a handler's type. */
export function problems(...codes: ErrorCode[]): object {
  const responses: Record<number, object> = {};
  for (const status of new Set(codes.map((code) => ERRORS[code].status))) {
    const shared = [...new Set(codes)].filter((code) => ERRORS[code].status === status);
    const examples = shared.map((code) => [code, { value: problemOf(new ServerError(code)) }]);
    responses[status] = {
      description: shared.map((code) => `\`${code}\``).join(", "),
      ...((status === 429 || status === 503) && { headers: { "Retry-After": header("Seconds to wait.") } }),
      content: {
        [PROBLEM_TYPE]: { schema: Problem, examples: Object.fromEntries(examples) },
        [MEDIA_TYPES.text]: text(),
      },
    };
  }
  // Headers that are too large have the code of a body that is, and a status of their own.
  return {
    ...responses,
    431: {
      description: "`too-large`",
      content: { [PROBLEM_TYPE]: { schema: Problem, example: problemOf(new ServerError("too-large"), 431) } },
    },
  };
}
