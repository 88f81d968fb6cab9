import { stringify } from "csv-stringify/sync";
import { type Cell, textOfCell } from "./cell.ts";

/** Only a string is escaped against formulas. The minus of a number starts none, and must stay as it is. */
const CAST = {
  string: (text: string) => ({ value: text, escape_formulas: true }),
  object: (cell: object) => textOfCell(cell as Cell),
};

export function csvLine(cells: readonly Cell[]): string {
  return stringify([[...cells]], { cast: CAST });
}
