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

const MAX_HEADING = 60;
/** More words than a heading has, or signs of prose about the format, such as "Format: disk, from, to". */
const NO_HEADING = /[:=[{]|(?:\S+\s+){4}\S/;

export function readHeader(line: string): Table | undefined {
  const delimiter = /[,;\t|]/.exec(line.trim())?.[0];
  if (!delimiter) return undefined;
  const headings = splitRow(line, delimiter);
  const columns = headings.map(fieldNamed);
  const fields = columns.filter((field) => field !== undefined);
  if (!fields.includes("from") || !fields.includes("to") || new Set(fields).size < fields.length) return undefined;
  if (headings.some((heading) => heading.length > MAX_HEADING || NO_HEADING.test(heading.trim()))) return undefined;
  // Left unread, a column such as "Disk moved" would let a wrong disk pass.
  const disk = headings.findIndex((heading) => /dis[kc](?![a-z]{2})/i.test(heading));
  if (!fields.includes("disk") && disk >= 0) columns[disk] = "disk";
  return { delimiter, columns };
}

export function readRow(row: string, { delimiter, columns }: Table): Reading {
  const cells = splitRow(row, delimiter);
  const cell = (field: Field): string => cells[columns.indexOf(field)]?.trim() ?? "";
  const fits = cells.slice(columns.length).every((extra) => extra.trim() === "");
  const move = fits ? readFields(cell("disk") || undefined, cell("from"), cell("to")) : undefined;
  return typeof move === "number" ? move : `a row of ${columns.filter(Boolean).join(", ")}, as in the header`;
}
