import { batchesOfLines } from "../../common/lines.ts";
import { type VerifyOptions, verify } from "../../library/verify.ts";
import { HanoiError, invalid, malformed, quote } from "../../puzzle/error.ts";
import type { Verdict } from "../../puzzle/grade.ts";
import { MAX_LIST_BYTES } from "../../puzzle/limits.ts";
import type { Batch, GradingSettings, RowBatch } from "./batch.ts";
import { openInput, STANDARD_INPUT } from "./input.ts";
import { fieldAt, fieldsOf, parse, type RawFields, type RawJson } from "./raw-json.ts";
import { replyIn } from "./replies.ts";
import { notGraded, type Result } from "./result.ts";
import { optionsIn } from "./row-options.ts";

const NOT_BLANK = /\S/;

/** Gives the lines as soon as they have come, so that another program can write a row and wait for its verdict. */
export async function* batchesOfRows(paths: readonly string[]): AsyncGenerator<Batch> {
  for (const path of paths) {
    try {
      yield* batchesOfFile(path);
    } catch (error) {
      yield { kind: "results", results: [notGraded(path, new Map(), error)], size: 0 };
    }
  }
}

async function* batchesOfFile(path: string): AsyncGenerator<Batch> {
  let firstLine = 1;
  let hasRow = false;
  for await (const lines of batchesOfLines(openInput(path), MAX_LIST_BYTES)) {
    const size = lines.reduce((sum, line) => sum + (line?.length ?? 0), 0);
    if (lines.length > 0) yield { kind: "rows", path, firstLine, lines, size };
    firstLine += lines.length;
    hasRow ||= lines.some((line) => line === null || NOT_BLANK.test(line));
  }
  if (!hasRow && path !== STANDARD_INPUT) throw new Error("The file holds no row to grade.");
}

export function gradeRows({ path, firstLine, lines }: RowBatch, settings: GradingSettings): Result[] {
  const file = path === STANDARD_INPUT ? "" : `${path}, `;
  return lines.flatMap((line, index) => {
    const place = `${file}line ${firstLine + index}`;
    if (line === null) return notGraded(place, new Map(), new HanoiError("too-large", "A row may be at most 64 MiB."));
    return NOT_BLANK.test(line) ? gradeRow({ source: line.trim() }, place, settings) : [];
  });
}

function gradeRow(row: RawJson, place: string, { field, paths, options }: GradingSettings): Result {
  let fields: RawFields = new Map();
  try {
    const parsedRow = parseRow(row);
    fields = fieldsOf(row);
    const rawAnswer = fieldAt(fields, field);
    if (!rawAnswer) throw malformed("row", `it has no field ${quote(field)}. Name another with --field.`);
    // The answer is left out of the output.
    fields.delete(field);
    // An answer at the top level has been parsed with its row. It is most of the row, so it is not parsed again.
    const answer = Object.hasOwn(parsedRow, field) ? parsedRow[field] : parse(rawAnswer);
    const reply = replyIn(answer, field);
    const rowOptions = optionsIn(fields, paths, options);
    const outcome = reply === undefined ? gradeAsMoves(rawAnswer, rowOptions) : verify(reply, rowOptions);
    return { place, fields, outcome };
  } catch (error) {
    const isStackOverflow = error instanceof RangeError;
    return notGraded(place, fields, isStackOverflow ? invalid("answer", "it is nested too deeply.") : error);
  }
}

function parseRow(row: RawJson): Record<string, unknown> {
  try {
    if (row.source.startsWith("{")) return parse(row) as Record<string, unknown>;
  } catch {
    // The message below serves for both faults.
  }
  throw malformed("row", `expected a JSON object on each line, in UTF-8, but found ${quote(row.source)}.`);
}

/** An object, or a list of objects, that does not start with "moves". It may be `[{"from": …}]`, or `{"choices": …}`. */
const MAY_BE_API_RESPONSE = /^\[?\s*\{(?!\s*"moves")/;
/** It matches `"content":` and `"text":`, under which an API keeps a reply. */
const FIELD_OF_REPLY = /"(?:content|text)"\s*:/;

/**
 * Grades an answer that is a list or an object, such as `[[1, 0, 2]]`. If `--field` is too short, we get an API's whole
 * response here, with the reply somewhere inside it. That makes a bad row, and must not count as a wrong answer.
 */
function gradeAsMoves({ source }: RawJson, options: VerifyOptions): Verdict {
  const verdict = verify(source, options);
  const hasNoMoves = verdict.answerLines === null;
  const isApiResponse = MAY_BE_API_RESPONSE.test(source) && (hasNoMoves || FIELD_OF_REPLY.test(source));
  if (!isApiResponse) return verdict;
  throw invalid("answer", "expected text, messages or moves. Name the reply inside it, as in --field response.text.");
}
