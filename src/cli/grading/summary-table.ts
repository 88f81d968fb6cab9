import { printable } from "../../puzzle/error.ts";
import { textOfCell } from "./cell.ts";
import type { Group } from "./groups.ts";
import type { Figures } from "./tally.ts";

/** The text table has only these figures and the rate, so that it fits a terminal. CSV and JSON have them all. */
const TEXT_FIGURES = ["answers", "solved", "optimal", "unreadable", "meanScore"] as const;
const BAR_WIDTH = 10;
const PERCENT_WIDTH = "100%".length;
const RATE_HEADINGS = `${"solvedRate".padEnd(BAR_WIDTH + 1 + PERCENT_WIDTH)}  95% interval`;

interface Column {
  width: number;
  /** Text stands on the left of its column, and numbers on the right. */
  readonly holdsText: boolean;
}

/** Draws the groups as a table for a terminal. */
export function* drawSummary(paths: readonly string[], groups: readonly Group[]): Iterable<string> {
  const headings = [...paths.map(printable), ...TEXT_FIGURES];
  const columns = measureColumns(headings, groups);
  yield `${drawCells(headings, columns)}  ${RATE_HEADINGS}\n`;
  for (const group of groups) yield `${drawCells(textsOf(group), columns)}  ${drawRate(group.tally.figures())}\n`;
}

function measureColumns(headings: readonly string[], groups: readonly Group[]): Column[] {
  const columns = headings.map((heading, index) => ({
    width: heading.length,
    holdsText: groups.some(({ values }) => typeof values[index] === "string"),
  }));
  for (const group of groups) {
    for (const [index, text] of textsOf(group).entries()) {
      const column = columns[index] as Column;
      column.width = Math.max(column.width, text.length);
    }
  }
  return columns;
}

function textsOf({ values, tally }: Group): string[] {
  const figures = tally.figures();
  const valueTexts = values.map((value) => printable(textOfCell(value)));
  const figureTexts = TEXT_FIGURES.map((name) => String(toThreeDecimals(figures[name])));
  return [...valueTexts, ...figureTexts];
}

function toThreeDecimals(figure: number): number {
  return Math.round(1000 * figure) / 1000;
}

function drawCells(texts: readonly string[], columns: readonly Column[]): string {
  const cells = texts.map((text, index) => {
    const { width, holdsText } = columns[index] as Column;
    return holdsText ? text.padEnd(width) : text.padStart(width);
  });
  return cells.join("  ");
}

function drawRate({ solvedRate, solvedLow, solvedHigh }: Figures): string {
  const bar = "█".repeat(Math.round(BAR_WIDTH * solvedRate)).padEnd(BAR_WIDTH, "░");
  return `${bar} ${percentOf(solvedRate)}  ${percentOf(solvedLow)} to ${percentOf(solvedHigh)}`;
}

function percentOf(share: number): string {
  return `${Math.round(100 * share)}%`.padStart(PERCENT_WIDTH);
}
