import { cellAt, cellOfField } from "./cell.ts";
import { csvLine } from "./csv.ts";
import { objectOf, type RawFields } from "./raw-json.ts";
import type { Report } from "./result.ts";
import { outputFieldsOf, type Result } from "./result.ts";

const VERDICT_COLUMNS = [
  "verdict",
  "validMoves",
  "optimalMoves",
  "movesRemaining",
  "firstWastedMove",
  "error.code",
  "error.reason",
  "error.move",
  "error.line",
  "error.detail",
  "score",
  "expectedMove.move",
  "expectedMove.disk",
  "expectedMove.from",
  "expectedMove.to",
];

/**
 * A line of CSV for each answer. The header is printed with the first row, so that row's own fields get columns. Fields
 * that only later rows have go together into the last column, `otherFields`, as JSON.
 */
export class CsvReport implements Report {
  readonly #verdictColumns: readonly string[];
  #ownColumns: readonly string[] | undefined;

  constructor(listsMoves: boolean) {
    this.#verdictColumns = listsMoves ? [...VERDICT_COLUMNS, "moves"] : VERDICT_COLUMNS;
  }

  add(result: Result): string {
    const fields = outputFieldsOf(result);
    if (this.#ownColumns) return this.#lineOf(result, fields, this.#ownColumns);
    this.#ownColumns = [...fields.keys()];
    const header = csvLine([...this.#ownColumns, ...this.#verdictColumns, "otherFields"]);
    return header + this.#lineOf(result, fields, this.#ownColumns);
  }

  end(): Iterable<string> {
    return [];
  }

  #lineOf({ outcome }: Result, fields: RawFields, ownColumns: readonly string[]): string {
    const ownCells = ownColumns.map((name) => cellOfField(fields.get(name)));
    const verdictCells = this.#verdictColumns.map((path) => cellAt(outcome, path) ?? null);
    const otherFields = [...fields].filter(([name]) => !ownColumns.includes(name));
    return csvLine([...ownCells, ...verdictCells, otherFields.length > 0 ? objectOf(otherFields) : null]);
  }
}
