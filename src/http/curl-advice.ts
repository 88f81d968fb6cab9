import type { FastifyRequest } from "fastify";
import { HanoiError, type UnreadableReason } from "../puzzle/error.ts";
import { bytesOf } from "./workers/uploads.ts";

/** JSON reads the same without its newlines, unless it has comments. */
const PLAIN_JSON = /^\s*[[{][^#/]*$/;
/** This much of a body is enough to show whether it is such JSON. */
const SAMPLE_BYTES = 16 * 1024;

/**
 * `curl -d @file` strips the file's newlines, and calls it a form. That runs lines together, or into a comment. Ask
 * this before the body is read, since a large one is then handed over to a thread.
 */
export function mayHaveLostNewlines(request: FastifyRequest): boolean {
  const body = bytesOf(request);
  const isForm = request.headers["content-type"]?.includes("form-urlencoded") ?? false;
  if (!isForm || body.length === 0 || body.includes("\n")) return false;
  return !PLAIN_JSON.test(body.toString("latin1", 0, SAMPLE_BYTES));
}

/** For a body that may have lost its newlines: the advice to add to a message, if that could be the cause. */
export function adviceOnCurl(reason: UnreadableReason | undefined): string {
  const mayBeCause = reason === "not-understood" || reason === "cut-off" || reason === "no-moves";
  return mayBeCause ? " If this came from a file: curl -d strips newlines, so use --data-binary." : "";
}

export function withAdviceOnCurl(error: unknown): unknown {
  if (!(error instanceof HanoiError)) return error;
  return new HanoiError(error.code, error.message + adviceOnCurl(error.facts.reason), error.facts);
}
