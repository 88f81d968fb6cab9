import { invalid } from "../../puzzle/error.ts";

type JsonObject = Record<string, unknown>;

/** It matches the types "thinking", "redacted_thinking" and "reasoning". */
const REASONING_TYPE = /thinking|reasoning/;

/**
 * What a model said, from a text, chat messages or content parts. It returns undefined for anything else, such as a
 * list of moves. `path` is where the answer lies in its row.
 */
export function replyIn(answer: unknown, path: string): string | undefined {
  if (typeof answer === "string") return answer;
  // A model that gave no reply is often recorded as null.
  if (answer === null) return "";
  const items: unknown[] = Array.isArray(answer) ? answer : [answer];
  if (items.some(isMessage)) return replyInMessages(items, path);
  if (items.some(isPart)) return replyInParts(items);
  if (!Array.isArray(answer)) return undefined;

  // Harnesses keep a list of samples even where there is only one.
  if (answer.length === 1) return replyIn(answer[0], `${path}.0`);
  if (!answer.some(holdsReply)) return undefined;
  throw invalid("answer", `it holds ${answer.length} replies. Pick one, as in --field ${pathOfFirst(answer, path)}.`);
}

function replyInMessages(items: readonly unknown[], path: string): string | undefined {
  const last = items.findLastIndex((item) => isMessage(item) && (item.role === "assistant" || item.role === "model"));
  const message = items[last] as JsonObject | undefined;
  if (!message) throw invalid("answer", "none of its messages is the assistant's. Name the reply with --field.");
  return replyIn(message.content ?? message.parts ?? null, `${path}.${last}.content`);
}

function replyInParts(items: readonly unknown[]): string {
  const texts = items.filter(isTextPart).map(({ text }) => text);
  return texts.join("\n");
}

function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A message is such as `{"role": "assistant", "content": "…"}`. */
function isMessage(value: unknown): value is JsonObject {
  return isObject(value) && typeof value.role === "string";
}

/** A part of a message is such as `{"type": "text", "text": "…"}`. A move may have a `text` too, but it also has a `to`. */
function isPart(value: unknown): value is JsonObject {
  if (!isObject(value) || "to" in value) return false;
  return "text" in value || REASONING_TYPE.test(String(value.type));
}

/** A part that holds the model's reasoning is no text part. */
function isTextPart(item: unknown): item is JsonObject {
  if (!isPart(item)) return false;
  const { type = "text", thought } = item;
  return (type === "text" || type === "output_text") && !thought;
}

const MAX_MOVE_LENGTH = 100;
/** A line break, a tag such as <answer>, or a special token such as <|end|>. */
const SIGN_OF_REPLY = /[\r\n]|<\/?[a-z][\w:-]{0,40}>|<\|/i;

/** Tells a sample of a model from a move in a list of moves. A sample may be wrapped in lists, or be a chat. */
function holdsReply(item: unknown): boolean {
  if (typeof item === "string") return item.length > MAX_MOVE_LENGTH || SIGN_OF_REPLY.test(item);
  return Array.isArray(item) ? item.some(holdsReply) : isMessage(item) || isPart(item);
}

/** The path of the first sample, inside as many lists as hold it. */
function pathOfFirst(samples: readonly unknown[], path: string): string {
  const [first] = samples;
  const isListOfSamples = Array.isArray(first) && !first.some((item) => isMessage(item) || isPart(item));
  return isListOfSamples ? pathOfFirst(first, `${path}.0`) : `${path}.0`;
}
