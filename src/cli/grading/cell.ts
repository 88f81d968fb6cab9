import { isNull, parse, type RawJson, rawJsonOf } from "./raw-json.ts";

/** A value in a table. A row's own number, boolean, list or object stays as the row wrote it. */
export type Cell = string | number | null | RawJson;

/** A field that is missing gives an empty cell. */
export function cellOfField(field: RawJson | undefined): Cell {
  if (field === undefined || isNull(field)) return null;
  const isString = field.source.startsWith('"');
  return isString ? (parse(field) as string) : field;
}

/**
 * The cell for a path in one of our own objects, such as "error.reason" in a verdict. It is undefined if there is no
 * such field. A path that meets a null gives that null.
 */
export function cellAt(object: object, path: string): Cell | undefined {
  let value: unknown = object;
  for (const name of path.split(".")) {
    if (value === null) return null;
    if (typeof value !== "object") return undefined;
    // `Object.hasOwn` would also take a list's "length" for a field.
    if (!Object.keys(value).includes(name)) return undefined;
    value = Reflect.get(value, name);
  }
  const isPlain = value === null || value === undefined || typeof value === "string" || typeof value === "number";
  return isPlain ? (value as Cell | undefined) : rawJsonOf(value);
}

export function textOfCell(cell: Cell): string {
  if (cell === null) return "";
  return typeof cell === "object" ? cell.source : String(cell);
}

export function jsonOfCell(cell: Cell): RawJson {
  return typeof cell === "object" && cell !== null ? cell : rawJsonOf(cell);
}
