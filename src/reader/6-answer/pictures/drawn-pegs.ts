import { MIN_PEGS } from "../../../puzzle/limits.ts";
import type { Peg } from "../../../puzzle/peg.ts";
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

/** Labels of several words, such as "Peg A", stand further apart than their own words. */
const BETWEEN_CELLS = / {2,}|\|/;
const BETWEEN_WORDS = " ";
/** Towers that are one character wide have labels such as "ACB". */
const BETWEEN_CAPITALS = /(?<=[A-Z])(?=[A-Z])/;

/** The pegs that a row of labels such as "A  C  B" names from left to right, or undefined if it is no such row. */
export function pegsLabelledIn(row: string, search: Search): Peg[] | undefined {
  const cells = [BETWEEN_CELLS, BETWEEN_WORDS, BETWEEN_CAPITALS]
    .map((separator) => row.split(separator).filter((cell) => cell.trim() !== ""))
    .find((each) => each.length === MIN_PEGS);
  const labels = cells?.map((cell) => readLabel(cell, search).values[0] ?? "");
  return labels && !labels.includes("") ? pegsNamedBy(labels, search) : undefined;
}
