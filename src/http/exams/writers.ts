import { stringify } from "csv-stringify/sync";
import type { Sliced } from "../../common/slices.ts";
import type { KindOfRow } from "../../exams/exam.ts";
import { AttemptRow, type ExamView, SittingRow, StudentRow } from "../../exams/schemas.ts";
import { printable } from "../../puzzle/error.ts";
import { counted } from "../../render/status.ts";

export const EXAM_FORMATS = ["json", "csv", "text"] as const;
export type ExamFormat = (typeof EXAM_FORMATS)[number];

const ROWS_PER_SLICE = 500;

/** It gives bytes, which lie outside the heap while a slow client reads them. */
export function* writeExam(exam: ExamView, format: ExamFormat, kind: KindOfRow = "sittings"): Sliced<Buffer> {
  const isLarge = exam.sittings.length > ROWS_PER_SLICE;
  const parts: Buffer[] = [];
  for (const text of WRITERS[format](exam, kind)) {
    parts.push(Buffer.from(text));
    if (isLarge) yield;
  }
  return Buffer.concat(parts);
}

/** Each writes an exam a few rows at a time, so that other requests can be served in between. */
const WRITERS: Record<ExamFormat, (exam: ExamView, kind: KindOfRow) => Iterable<string>> = {
  json: writeJson,
  csv: (exam, kind) => writeCsv(exam[kind], COLUMNS[kind]),
  text: writeText,
};

const COLUMNS: Record<KindOfRow, string[]> = {
  sittings: SittingRow.keyof().options,
  attempts: AttemptRow.keyof().options,
  students: StudentRow.keyof().options,
};

function* slicesOf<Row>(rows: readonly Row[]): Iterable<readonly Row[]> {
  for (let at = 0; at < rows.length; at += ROWS_PER_SLICE) yield rows.slice(at, at + ROWS_PER_SLICE);
}

function* writeJson({ students, attempts, sittings, ...otherFields }: ExamView): Iterable<string> {
  const withoutClosingBrace = JSON.stringify(otherFields).slice(0, -1);
  yield withoutClosingBrace;
  for (const [kind, rows] of Object.entries({ students, attempts, sittings })) {
    yield `,"${kind}":[`;
    yield* writeJsonItems(rows);
    yield "]";
  }
  yield "}\n";
}

function* writeJsonItems(rows: readonly object[]): Iterable<string> {
  let separator = "";
  for (const slice of slicesOf(rows)) {
    const withoutBrackets = JSON.stringify(slice).slice(1, -1);
    yield separator + withoutBrackets;
    separator = ",";
  }
}

/**
 * The name is the first column, and the only one that a user has written, so only it is escaped. Escaping an old id
 * that starts with "-" would change it into an id that does not exist.
 */
function* writeCsv(rows: readonly ({ name: string } & Record<string, unknown>)[], columns: string[]): Iterable<string> {
  // Without the byte-order mark, Excel would take names in other scripts for a local encoding.
  yield stringify([columns], { bom: true });
  const otherColumns = columns.slice(1);
  for (const slice of slicesOf(rows)) {
    const names = cellsOfNames(slice.map((row) => row.name));
    const lines = slice.map((row, at) => `${names[at]},${otherColumns.map((column) => row[column]).join(",")}\n`);
    yield lines.join("");
  }
}

/** In some countries a spreadsheet splits a line at these too. */
const OTHER_DELIMITER = /[;\t]/;

function cellsOfNames(names: readonly string[]): string[] {
  const printableButForTabs = (name: string): string => name.split("\t").map(printable).join("\t");
  const records = names.map((name) => [printableButForTabs(name)]);
  // A printable name has no line break, so each line is one cell.
  return stringify(records, { escape_formulas: true, quoted_match: OTHER_DELIMITER }).split("\n");
}

/** In each line the name comes last, since no padding lines up all scripts. */
function* writeText(exam: ExamView, kind: KindOfRow): Iterable<string> {
  const puzzleCount = exam.puzzles.length;
  yield describeExam(exam);
  if (kind === "sittings") yield* writeLines(exam.sittings, (row) => describeSitting(row, puzzleCount));
  if (kind === "attempts") yield* writeLines(exam.attempts, (row) => describeAttempt(row, puzzleCount));
  if (kind === "students") yield* writeLines(exam.students, describeStudent);
}

function* writeLines<Row>(rows: readonly Row[], describe: (row: Row) => string): Iterable<string> {
  for (const slice of slicesOf(rows)) yield slice.map(describe).join("");
}

function describeExam({ id, code, title, open, sittings }: ExamView): string {
  const heading = `${printable(title) || "Exam"}: ${open ? "open" : "closed"}, ${counted(sittings.length, "sitting")}.`;
  return `${heading}\nCode to hand out: ${code}\nId to keep: ${id}\n`;
}

const OUTCOME_WIDTH = "out-of-moves".length;
const MOVES_WIDTH = "1000 moves".length;

function describeSitting(row: SittingRow, puzzleCount: number): string {
  const { status, ending, moveCount, optimalMoves, refusedCount, seconds, attempt, name } = row;
  const outcome = (ending ?? status).padEnd(OUTCOME_WIDTH);
  const moves = `${counted(moveCount, "move").padStart(MOVES_WIDTH)} (best ${optimalMoves}), ${refusedCount} refused`;
  const puzzle = puzzleCount > 1 ? `puzzle ${row.puzzleNumber}, ` : "";
  return `${outcome} ${moves}, ${Math.round(seconds)} s, ${puzzle}attempt ${attempt}: ${printable(name)}\n`;
}

function describeAttempt({ name, attempt, sat, won, optimal, score }: AttemptRow, puzzleCount: number): string {
  const counts = `${sat} of ${puzzleCount} sat, ${won} won, ${optimal} optimal`;
  return `score ${score.toFixed(2)}, ${counts}, attempt ${attempt}: ${printable(name)}\n`;
}

function describeStudent({ name, attempts, firstScore, bestScore, lastScore }: StudentRow): string {
  const scores = `first ${firstScore.toFixed(2)}, best ${bestScore.toFixed(2)}, last ${lastScore.toFixed(2)}`;
  return `${scores}, ${counted(attempts, "attempt")}: ${printable(name)}\n`;
}
