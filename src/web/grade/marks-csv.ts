import { stringify } from "csv-stringify/browser/esm/sync";
import { printable } from "../../puzzle/error.ts";
import { withoutAdvice } from "./advice.ts";
import type { Row } from "./grading.ts";

/** They are named as in the CSV of `hanoi verify`. */
const COLUMNS = [
  "file",
  "verdict",
  "score",
  "validMoves",
  "optimalMoves",
  "error.reason",
  "error.line",
  "error.detail",
];

/** In some countries a spreadsheet splits a line at a semicolon too. */
const OTHER_DELIMITER = /;/;

export function csvOf(rows: readonly Row[]): string {
  const records = rows.map(({ name, graded, trouble = "" }) => {
    const verdict = graded ? withoutAdvice(graded.verdict) : { error: { detail: printable(trouble) } };
    return { file: printable(name), ...verdict };
  });
  // Without the byte-order mark, Excel would take names in other scripts for a local encoding.
  const options = { bom: true, header: true, columns: COLUMNS, escape_formulas: true, quoted_match: OTHER_DELIMITER };
  return stringify(records, options);
}
