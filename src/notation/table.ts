import { type Field, fieldNamed, type Reading, readFields } from "./move-grammar.ts";

/** What a header line says about the rows below it. */
export interface Table {
  readonly delimiter: string;
  readonly columns: readonly (Field | undefined)[];
}

function splitRow(row: string, delimiter: string): string[] {
  const cells = [""];
  row.split('"').forEach((part, index) => {
    const [first, ...rest] = index % 2 === 0 ? part.split(delimiter) : [part];
    cells[cells.length - 1] += first as string;
    cells.push(...rest);
  });
  return cells;
}

export function readHeader(line: string): Table | undefined {
  const delimiter = /[,;\t|]/.exec(line.trim())?.[0];
  // With a colon or a bracket it is prose about the format, such as "Format: disk, from, to".
  if (!delimiter || /[:[{]/.test(line)) return undefined;
  const columns = splitRow(line, delimiter).map(fieldNamed);
  const fields = columns.filter((field) => field !== undefined);
  const isHeader = fields.includes("from") && fields.includes("to") && new Set(fields).size === fields.length;
  return isHeader ? { delimiter, columns } : undefined;
}

export function readRow(row: string, { delimiter, columns }: Table): Reading {
  const cells = splitRow(row, delimiter);
  const cell = (field: Field): string => cells[columns.indexOf(field)]?.trim() ?? "";
  const fits = cells.slice(columns.length).every((extra) => extra.trim() === "");
  const move = fits ? readFields(cell("disk") || undefined, cell("from"), cell("to")) : undefined;
  return typeof move === "number" ? move : `a row of ${columns.filter(Boolean).join(", ")}, as in the header`;
}
