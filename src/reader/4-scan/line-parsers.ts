import { anyOf } from "../1-text/patterns.ts";
import { withoutCounters } from "../2-words/counters.ts";
import type { OwnNames } from "../2-words/own-names.ts";
import { amend, type Entry, entryOf, Fence } from "../3-line/entry.ts";
import { isSourceCode } from "../3-line/forms/source-code.ts";
import { readLine } from "../3-line/read-line.ts";
import { isCommentLine, mayBeStepOrSize, readComment, withoutTrailingComment } from "./comments.ts";
import { readObject } from "./json-objects.ts";
import type { Parsed, Parser } from "./parse-cache.ts";
import type { CommentPolicy, ScanOptions } from "./scanner.ts";
import { readLineInTable, type Table } from "./table.ts";

/** Where a list starts that the forms of a line cannot read. They do read simple brackets, such as "(1, 3) (1, 2)". */
export const LIST_START = anyOf("", [
  // A JSON object: {"from" or {from: or a brace at the end of the line.
  /\{\s*(?:["']|\w+\s*:|$)/,
  // A list of lists or of strings: [[1, or ["AC" or a bracket at the end of the line. LaTeX's \[ is none.
  /(?<!\\)[[(]\s*(?:[[({]|["'][^"']{2}|$)/,
  // A line that opens with a bracket, and does not close it: "[A to C,".
  /^[[(][^\])]*$/,
]);
/** The body of a web form: "from=A&to=C". */
const FORM_FIELDS = /^\w+=[^>]*&/;
const FENCE = /`{3,}/;
/** The "python" after an opening fence. */
const FENCE_LANGUAGE = /^[\w+-]+\s*$/;
/** The signs that make a line a comment, and a bracket at its end. */
const COMMENT_SIGNS = /^[\s#/]+|\/\/|#(?= )|\[$/g;

const FENCE_ENTRY = entryOf(Fence, { form: "fence" });

function parseLine(line: string, ownNames: OwnNames | undefined): Parsed {
  if (isCommentLine(line)) return mayBeStepOrSize(line) ? readLine(line, ownNames) : [readComment(line)];
  if (LIST_START.test(line) && !isSourceCode(line)) return "starts-list";
  return parseLineWithoutList(line, ownNames);
}

function parseLineWithoutList(line: string, ownNames: OwnNames | undefined): readonly Entry[] {
  if (FORM_FIELDS.test(line)) {
    const fields = [...new URLSearchParams(line.trim())];
    return [amend(readObject(fields, ownNames), { form: "form-fields" })];
  }
  const [beforeFence = "", afterFence, ...more] = line.split(FENCE);
  // With two fences on one line, the backticks are only noise around its words.
  if (afterFence === undefined || more.length > 0) return readLine(line, ownNames);
  const entriesAfter = FENCE_LANGUAGE.test(afterFence) ? [] : readLine(afterFence, ownNames);
  return [...readLine(beforeFence, ownNames), FENCE_ENTRY, ...entriesAfter];
}

const SIMPLIFIERS: Record<CommentPolicy, (line: string) => string> = {
  none: (line) => (isCommentLine(line) ? "#" : withoutCounters(withoutTrailingComment(line))),
  headings: (line) => withoutCounters(withoutTrailingComment(line)),
  all: (line) => withoutCounters(line.replace(COMMENT_SIGNS, " ")),
};

/**
 * Makes a parser of `parse`. Parsers with the same name share one cache of lines, so the name holds all that can change
 * how a line is read: the options, and the `context` in which the line stands, such as the columns of its table.
 */
function parserOf<Result extends Parsed>(
  context: string,
  { comments, ownNames }: ScanOptions,
  parse: (line: string) => Result,
): Parser<Result> {
  const simplify = ownNames?.needsWholeLines ? (line: string): string => line : SIMPLIFIERS[comments];
  return { name: `${context} ${comments} ${ownNames?.key}`, simplify, parse };
}

/** For the lines outside any table. */
export function lineParser(options: ScanOptions): Parser {
  return parserOf("line", options, (line) => parseLine(line, options.ownNames));
}

/** For the lines under a table's header. */
export function tableParser(options: ScanOptions, table: Table): Parser {
  const parseAsLine = lineParser(options).parse;
  return parserOf(JSON.stringify(table), options, (line) =>
    readLineInTable(line, table, options.ownNames, parseAsLine),
  );
}

/** For a line whose brackets have turned out to be no list. */
export function listlessParser(options: ScanOptions): Parser<readonly Entry[]> {
  return parserOf("listless", options, (line) => parseLineWithoutList(line, options.ownNames));
}
