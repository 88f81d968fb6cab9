import { MIN_PEGS } from "../../../puzzle/limits.ts";
import type { Peg } from "../../../puzzle/peg.ts";
import { anyOf } from "../../1-text/patterns.ts";
import { hasLetterOrDigit } from "../../2-words/shape.ts";
import { pegsNamedBy, readLabel, type Search } from "./picture.ts";

// The columns in which disks stand fall into three groups. These are the pegs, from the left unless labels say otherwise.

/** Tells in which group a column is: 0, 1 or 2 from the left. Returns undefined if it is in none. */
export type PlaceFinder = (column: number) => number | undefined;

/** The groups lie between the two widest gaps. Returns undefined if a group is as wide as one of those. */
export function groupColumns(seen: readonly number[]): PlaceFinder | undefined {
  const columns = [...new Set(seen)].sort((one, other) => one - other);
  const gaps = columns.slice(1).map((column, before) => column - (columns[before] as number));
  const [, narrowerGap = 0] = gaps.toSorted((one, other) => other - one);
  const groups: { left: number; right: number }[] = [];
  for (const column of columns) {
    const group = groups.at(-1);
    if (group && column - group.right < narrowerGap) group.right = column;
    else groups.push({ left: column, right: column });
  }
  if (groups.length !== MIN_PEGS || groups.some(({ left, right }) => right - left >= narrowerGap)) return undefined;

  const reach = narrowerGap / 2;
  return (column) => {
    const place = groups.findIndex(({ left, right }) => column > left - reach && column < right + reach);
    return place < 0 ? undefined : place;
  };
}

/** Labels may stand in cells, which are further apart than the words of one label. */
const BETWEEN_CELLS = / {2,}|[\t|]/;
/** Towers that are one character wide have labels such as "ACB". */
const THREE_CAPITALS = /^\s*([A-Z])([A-Z])([A-Z])\s*$/;
/** In a shape without its signs: the same label three times, as "peg_peg_peg_" is. */
const THREE_ALIKE = /^(.{1,20})\1\1$/;
/** In a shape: all but its words and its slots. */
const SIGNS = /[^\p{L}_0]/gu;
const SIGN_OF_OTHER_ROW = anyOf("u", [
  /,\S/, // [3,2,1]
  /→|[-=]>/, // 2: 1 -> 3
  /\p{L}{2} ?: *\d/u, // Height: 2
]);

/** The pegs that a row of labels such as "A  C  B" names from left to right, or undefined if it is no such row. */
export function pegsLabelledIn(row: string, search: Search): Peg[] | undefined {
  if (SIGN_OF_OTHER_ROW.test(row)) return undefined;
  const labels = labelsInCells(row, search) ?? labelsThatAreAlike(row, search);
  return labels && pegsNamedBy(labels, search);
}

/** Labels in cells may differ in their words, as in "Start A   Spare B   Goal C". */
function labelsInCells(row: string, search: Search): string[] | undefined {
  const cells = row.split(BETWEEN_CELLS).filter(hasLetterOrDigit);
  if (cells.length !== MIN_PEGS) return undefined;
  const labels = cells.map((cell) => readLabel(cell, search).values[0]);
  return labels.every((label) => label !== undefined) ? labels : undefined;
}

/** Labels that are worded alike may have any signs between them, as in "Peg A Peg B Peg C" and "__A___B___C__". */
function labelsThatAreAlike(row: string, search: Search): readonly string[] | undefined {
  const spaced = row.replace(THREE_CAPITALS, "$1 $2 $3");
  // In a shape, an underscore would be taken for a name.
  const withoutUnderscores = spaced.replaceAll("_", " ");
  const { shape, values } = readLabel(withoutUnderscores, search);
  return values.length === MIN_PEGS && THREE_ALIKE.test(shape.replace(SIGNS, "")) ? values : undefined;
}
