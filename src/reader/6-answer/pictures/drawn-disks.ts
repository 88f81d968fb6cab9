import { isWriting, type Row } from "./rows.ts";

// A disk in a drawing is known by its number or, failing that, by its width.

export interface DrawnDisk {
  readonly size: number;
  /** The column of its middle. */
  readonly column: number;
}

/** Some characters that stand together in the pictures, and may be a disk. */
export interface Figure {
  readonly text: string;
  /** Whether it is seen in more than one place. */
  readonly moves: boolean;
}

/** Finds the disks in a row that has no words. */
export type DiskFinder = (row: string) => DrawnDisk[];

/** A disk may be drawn as wide as its size with its own digit, as "333" or "333|333". A 0 is an empty place. */
const REPEATED_DIGIT = /(?<size>[1-9])\1*(?:\|\1+)?/g;
const WHOLE_NUMBER = /(?<size>[1-9]\d*)/g;
/** A disk, a pole or a base. */
const FIGURE = /\S+/g;
/** A drawing has a figure for each disk, and a few more for its scenery. */
const MAX_FIGURES = 200;
/** It is well below 1, because a disk at the top of a picture may share its line with a prompt, and is then missed. */
const MIN_SHARE_OF_PICTURES = 1 / 3;

export function findByNumber(disks: number): DiskFinder {
  const pattern = disks < 10 ? REPEATED_DIGIT : WHOLE_NUMBER;
  return (row) =>
    [...row.matchAll(pattern)].map((match) => ({ size: Number(match.groups?.size), column: middleOf(match) }));
}

export function findByWidth(rows: Iterable<Row>, disks: number): DiskFinder | undefined {
  const sizes = sizesByWidth(figuresIn(rows), disks);
  if (!sizes) return undefined;
  return (row) =>
    [...row.matchAll(FIGURE)]
      .filter(([figure]) => sizes.has(figure))
      .map((match) => ({ size: sizes.get(match[0]) as number, column: middleOf(match) }));
}

/** The size of each figure that is a disk. Returns undefined unless there are as many different widths as disks. */
export function sizesByWidth(figures: readonly Figure[], disks: number): Map<string, number> | undefined {
  const moving = figures.filter(({ moves }) => moves).map(({ text }) => text);
  // If a game is given up early, its large disks never move. But they are drawn with the same characters as the others.
  const characters = new Set(moving.join(""));
  const isDrawnAlike = (text: string): boolean => [...text].every((character) => characters.has(character));
  const drawnAlike = figures.map(({ text }) => text).filter(isDrawnAlike);
  return rankByWidth(moving, disks) ?? rankByWidth(drawnAlike, disks);
}

function rankByWidth(figures: readonly string[], disks: number): Map<string, number> | undefined {
  const widths = [...new Set(figures.map((figure) => figure.length))].sort((one, other) => one - other);
  if (widths.length !== disks) return undefined;
  return new Map(figures.map((figure) => [figure, widths.indexOf(figure.length) + 1]));
}

/** A pole or a base may be seen twice in one row, which a disk never is. */
function figuresIn(rows: Iterable<Row>): Figure[] {
  const sightings = new Map<string, { columns: Set<number>; count: number }>();
  const repeated = new Set<string>();
  for (const { text, followsPrompt } of rows) {
    if (followsPrompt || isWriting(text)) continue;
    const inRow = new Set<string>();
    for (const { 0: figure, index } of text.matchAll(FIGURE)) {
      if (inRow.has(figure)) repeated.add(figure);
      inRow.add(figure);
      const { columns, count } = sightings.get(figure) ?? { columns: new Set<number>(), count: 0 };
      sightings.set(figure, { columns: columns.add(index), count: count + 1 });
    }
    if (sightings.size > MAX_FIGURES) return [];
  }
  const figures = [...sightings]
    .filter(([text]) => !repeated.has(text))
    .map(([text, { columns, count }]) => ({ text, moves: columns.size > 1, count }));
  // A disk is in every picture, but a piece of a banner is seen only a few times.
  const most = Math.max(...figures.filter(({ moves }) => moves).map(({ count }) => count));
  return figures.filter(({ count }) => count >= most * MIN_SHARE_OF_PICTURES);
}

function middleOf({ 0: figure, index }: RegExpExecArray): number {
  return index + figure.length / 2;
}
