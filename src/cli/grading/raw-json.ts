import { endOfString } from "../../common/json-string.ts";

/**
 * A value exactly as its row wrote it. A row's own fields are copied to the output, and parsing them first would change
 * some: the id 12345678901234567890 would be rounded, and Python's NaN would be lost.
 */
export interface RawJson {
  readonly source: string;
}

/** The fields of an object by their name, or the items of an array by their index. */
export type RawFields = Map<string, RawJson>;

/** It matches a quote, a bracket, a comma, a colon, and the numbers that Python writes but JSON does not have. */
const TOKEN = /["[\]{},:]|NaN|-?Infinity/g;
const OPENING_BRACKETS = ["[", "{"];
const CLOSING_BRACKETS = ["]", "}"];

interface Token {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export function rawJsonOf(value: unknown): RawJson {
  return { source: JSON.stringify(value) };
}

export function isNull({ source }: RawJson): boolean {
  return source === "null";
}

/** Like `JSON.parse`, but Python's `NaN` and `Infinity` are read as null. */
export function parse({ source }: RawJson): unknown {
  try {
    return JSON.parse(source);
  } catch {
    return JSON.parse(withoutPythonNumbers(source));
  }
}

/** Splits an object or an array that `parse` accepts. Any other value has no fields. */
export function fieldsOf({ source }: RawJson): RawFields {
  const fields: RawFields = new Map();
  let name: string | undefined;
  let start = 1;
  let depth = 0;
  for (let token = tokenFrom(source, 0); token; token = tokenFrom(source, token.end)) {
    const closes = CLOSING_BRACKETS.includes(token.text);
    const separates = depth === 1 && (closes || token.text === ":" || token.text === ",");
    if (OPENING_BRACKETS.includes(token.text)) depth++;
    if (closes) depth--;
    if (!separates) continue;
    const text = source.slice(start, token.start).trim();
    start = token.end;
    if (token.text === ":") name = JSON.parse(text);
    else if (text !== "") fields.set(name ?? String(fields.size), { source: text });
  }
  return fields;
}

/**
 * Follows a path such as "meta.n". A field whose own name is "meta.n" comes before the field "n" in "meta". A path that
 * meets a null gives that null.
 */
export function fieldAt(fields: RawFields, path: string): RawJson | undefined {
  const dot = path.indexOf(".");
  if (fields.has(path) || dot < 0) return fields.get(path);
  const parent = fields.get(path.slice(0, dot));
  if (parent === undefined || isNull(parent)) return parent;
  return fieldAt(fieldsOf(parent), path.slice(dot + 1));
}

export function objectOf(fields: Iterable<readonly [string, RawJson]>): RawJson {
  const members: string[] = [];
  for (const [name, { source }] of fields) members.push(`${JSON.stringify(name)}:${source}`);
  return { source: `{${members.join(",")}}` };
}

/** One object with the fields of the first and then those of the second. The second must not be empty. */
export function joinObjects(first: RawJson, second: RawJson): RawJson {
  if (first.source === "{}") return second;
  return { source: `${first.source.slice(0, -1)},${second.source.slice(1)}` };
}

function withoutPythonNumbers(source: string): string {
  let json = "";
  let copiedUpTo = 0;
  for (let token = tokenFrom(source, 0); token; token = tokenFrom(source, token.end)) {
    const isPythonNumber = token.text.length > 1;
    if (!isPythonNumber) continue;
    json += `${source.slice(copiedUpTo, token.start)}null`;
    copiedUpTo = token.end;
  }
  return json + source.slice(copiedUpTo);
}

/** The next token that stands outside the strings. */
function tokenFrom(source: string, position: number): Token | undefined {
  TOKEN.lastIndex = position;
  for (let match = TOKEN.exec(source); match; match = TOKEN.exec(source)) {
    const [text] = match;
    if (text !== '"') return { text, start: match.index, end: TOKEN.lastIndex };
    TOKEN.lastIndex = endOfString(source, match.index);
  }
  return undefined;
}
