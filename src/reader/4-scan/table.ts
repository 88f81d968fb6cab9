import { hasNoRepeat } from "../../common/lists.ts";
import { memoize } from "../../common/memoize.ts";
import { anyOf } from "../1-text/patterns.ts";
import type { OwnNames } from "../2-words/own-names.ts";
import { isBare } from "../2-words/shape.ts";
import { FIELDS, SPARE_PEG } from "../2-words/vocabulary.ts";
import { amend, DRAWING, type Entry, intern, isMove, troubleWith, unreadable } from "../3-line/entry.ts";
import { isCommentLine } from "./comments.ts";
import { type Cells, type Field, fieldNamed, readCells } from "./fields.ts";
import type { Parsed } from "./parse-cache.ts";

/** What a header says about the rows below it. A table is CSV, Markdown, or columns that are set apart by spaces. */
export interface Table {
  readonly delimiter: string;
  /** The field in each column, or undefined for a column that is not read. */
  readonly columns: readonly (Field | undefined)[];
}

const DELIMITER = /[,;\t|]/;
const QUOTED_CELL = /"([^"]*)"?/g;

// Most lines are no header, and these two patterns find that out quickly.
const WORD_OF_HEADER = anyOf("i", [...FIELDS.to, /dis[kc]/]);
const LONG_FIRST_CELL = /^[^,;\t|]{99}/;

/** Signs of prose about the format, as in "Format: disk, from, to" and "(disk, from, to)". */
const SIGN_OF_PROSE = /[:=[{]|^[^(]*\)/;
const MAX_WORDS_IN_HEADING = 4;
const SPARE_PEG_HEADING = new RegExp(String.raw`^\W*(?:${SPARE_PEG.join("|")})\b`, "i");
/** It matches "Which disk", but not "Disks left". */
const MENTIONS_DISK = /dis[kc](?![a-z])/i;

/** The table that a line is the header of, or null. A null, unlike undefined, is remembered by `memoize`. */
export const readHeader: (line: string) => Table | null = memoize((line) => {
  if (!WORD_OF_HEADER.test(line) || LONG_FIRST_CELL.test(line)) return null;
  const delimiter = DELIMITER.exec(line.trim())?.[0] ?? " ";
  const headings = splitRow(line, delimiter);
  const columns = headings.map(fieldNamed);
  if (!isTableOfMoves({ delimiter, columns }) || !headings.every(isHeadingOverMoves)) return null;
  // If a column such as "Which disk" were left unread, a wrong disk would pass.
  const diskColumn = headings.findIndex((heading) => MENTIONS_DISK.test(heading));
  if (!columns.includes("disk") && diskColumn >= 0) columns[diskColumn] = "disk";
  return { delimiter, columns };
});

function isTableOfMoves({ delimiter, columns }: Table): boolean {
  const fields = columns.filter((field) => field !== undefined);
  if (!hasNoRepeat(fields)) return false;
  // Any sentence can be split at its spaces. So such a header may have only one other column, and not at its end.
  const mayBeSentence = delimiter === " " && (columns.length > fields.length + 1 || columns.at(-1) === undefined);
  if (mayBeSentence) return false;
  if (fields.length > 1) return fields.includes("to");
  // In Markdown the whole move may stand in one cell, beside a column for its disk: "| Disk | Move |".
  return delimiter === "|" && fields[0] === "disk";
}

/** A column for the spare peg shows that the table holds towers, and not moves. */
function isHeadingOverMoves(cell: string): boolean {
  const heading = cell.trim();
  const isShort = heading.split(/\s+/).length <= MAX_WORDS_IN_HEADING;
  return isShort && !SIGN_OF_PROSE.test(heading) && !SPARE_PEG_HEADING.test(heading);
}

/** A delimiter between quotes is part of its cell. */
function splitRow(row: string, delimiter: string): string[] {
  if (delimiter === " ") return row.trim().split(/ +/);
  const unquoted = row.replace(QUOTED_CELL, (_, cell: string) => cell.replaceAll(delimiter, " "));
  return unquoted.split(delimiter);
}

/** Under a header, a line may be a row, or still a remark, a rule or a move in words, which `parseLine` reads. */
export function readLineInTable(
  line: string,
  table: Table,
  ownNames: OwnNames | undefined,
  parseLine: (line: string) => Parsed,
): Parsed {
  const hasCells = line.includes(table.delimiter);
  if (!hasCells) return parseLine(line);
  const hasMoveInOneCell = !table.columns.includes("to");
  if (hasMoveInOneCell) return parseLine(withDiskNamed(line, table));

  // The rows of a history all differ, but their moves repeat.
  const asRow = intern(amend(readRow(line, table, ownNames), { form: "table-row" }));
  const isSurelyRow = !isCommentLine(line) && (isMove(asRow) || hasOnlyBadTarget(line, table, ownNames));
  if (isSurelyRow) return [asRow];

  const asLine = parseLine(line);
  const isBrokenRow = asLine !== "starts-list" && isMeantAsRow(line, table, asLine[0]);
  return isBrokenRow ? [asRow] : asLine;
}

/** In "1,A,C (B also works)" the disk and the source show that the line is a row, whatever words its last cell has. */
function hasOnlyBadTarget(line: string, table: Table, ownNames: OwnNames | undefined): boolean {
  const cells = splitRow(line, table.delimiter);
  const { disk, from, to = "" } = fieldsIn(cells, table);
  const [firstWord] = to.split(" ");
  const isWholeRow = cells.length === table.columns.length;
  return isWholeRow && readCells({ disk, from, to: firstWord }, ownNames).move !== undefined;
}

const BEFORE_NUMBER = /^ *(?=\d)/;

/** Under "| Disk | Move |", makes a sentence of a row: "| 1 | A → C |" becomes "| disk 1 | A → C |". */
function withDiskNamed(row: string, { columns }: Table): string {
  const cells = row
    .split("|")
    .map((cell, at) => (columns[at] === "disk" ? cell.replace(BEFORE_NUMBER, " disk ") : cell));
  return cells.join("|");
}

const STARTS_WITH_BRACKET = /^[[(]/;
/** The "or C" of "1,A,B or C". */
const OR_ANOTHER_PEG = /\bor [A-H\d]\b/;

/** Whether a line that is no good row was still meant as one, as "1,A" is. `asLine` is what it says outside a table. */
function isMeantAsRow(line: string, { delimiter }: Table, asLine: Entry | undefined): boolean {
  const minValues = delimiter === " " ? 2 : 1;
  if (!asLine || troubleWith(asLine) === "elided" || asLine.values.length < minValues) return false;
  return (isBare(asLine) && !STARTS_WITH_BRACKET.test(line)) || OR_ANOTHER_PEG.test(line);
}

/** Anything that might be meant as a peg, and is no mere dash. */
const SIGN_OF_PEG = /[\w?.]/;

function fieldsIn(cells: readonly string[], { columns }: Table): Cells {
  const cellOf = (field: Field): string | undefined => cells[columns.indexOf(field)]?.trim() || undefined;
  // A row may leave its disk out, but not its source.
  const from = columns.includes("from") ? (cellOf("from") ?? "") : undefined;
  return { disk: cellOf("disk"), from, to: cellOf("to") };
}

function readRow(row: string, table: Table, ownNames: OwnNames | undefined): Entry {
  const { delimiter, columns } = table;
  const cells = splitRow(row, delimiter);
  const { disk, from, to } = fieldsIn(cells, table);
  const { move } = readCells({ disk, from, to }, ownNames);
  const hasExtraCells = cells.slice(columns.length).some((cell) => cell.trim() !== "");
  if (move && !hasExtraCells) return move;

  // A table that also shows the towers may have a row for the start, with dashes in place of a move.
  const hasTowerColumns = cells.length === columns.length && cells.length > 3;
  if (hasTowerColumns && !SIGN_OF_PEG.test(from ?? "") && !SIGN_OF_PEG.test(to ?? "")) return DRAWING;
  const reason = cells.length < columns.length ? "cut-off" : "not-understood";
  return unreadable(reason, `a row of ${columns.filter(Boolean).join(", ")}, as in the header`);
}
