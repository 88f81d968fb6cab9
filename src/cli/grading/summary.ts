import type { ListFormat } from "../../render/moves.ts";
import { type Cell, jsonOfCell } from "./cell.ts";
import { csvLine } from "./csv.ts";
import { type Group, Groups } from "./groups.ts";
import { objectOf } from "./raw-json.ts";
import type { Report, Result } from "./result.ts";
import { drawSummary } from "./summary-table.ts";
import { FIGURE_NAMES } from "./tally.ts";

/** What `--by` prints: nothing for each answer, and at the end a row for each group. */
export class SummaryReport implements Report {
  readonly #paths: readonly string[];
  readonly #format: ListFormat;
  readonly #groups: Groups;

  /** `by` is paths that are separated by commas, such as "model,error.reason". */
  constructor(by: string, format: ListFormat) {
    this.#paths = by.split(",").map((path) => path.trim());
    this.#format = format;
    this.#groups = new Groups(this.#paths);
  }

  add({ outcome, fields }: Result): string {
    if (outcome.verdict !== null) this.#groups.add(outcome, fields);
    return "";
  }

  end(): Iterable<string> {
    const groups = this.#groups.sorted();
    if (this.#format === "text") return drawSummary(this.#paths, groups);
    const columns = [...this.#paths, ...FIGURE_NAMES];
    return this.#format === "csv" ? csvLines(columns, groups) : jsonLines(columns, groups);
  }
}

function cellsOf({ values, tally }: Group): Cell[] {
  const figures = tally.figures();
  return [...values, ...FIGURE_NAMES.map((name) => figures[name])];
}

function* csvLines(columns: readonly string[], groups: readonly Group[]): Iterable<string> {
  yield csvLine(columns);
  for (const group of groups) yield csvLine(cellsOf(group));
}

function* jsonLines(columns: readonly string[], groups: readonly Group[]): Iterable<string> {
  for (const group of groups) {
    const fields = cellsOf(group).map((cell, column) => [columns[column] as string, jsonOfCell(cell)] as const);
    yield `${objectOf(fields).source}\n`;
  }
}
