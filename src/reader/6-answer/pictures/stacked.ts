import { firstOf, groupBy } from "../../../common/lists.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { findByNumber, sizesByWidth } from "./drawn-disks.ts";
import type { LabelledRows } from "./labelled-rows.ts";
import type { Row } from "./rows.ts";
import type { PrintedTower } from "./tower-search.ts";

/** The first this many towers show how the disks are drawn. */
const SAMPLE_SIZE = 600;
/** A disk may be drawn with zeros, as in "000". */
const SHOWS_NUMBER = /[1-9]/;

/** The sizes of the disks in a row. */
type SizeFinder = (row: Row) => number[];

/** Reads towers that stand under each other, with a row for each disk. `findRows` starts anew each time it is called. */
export function* stackedTowers(findRows: () => Iterable<LabelledRows>, puzzle: Puzzle): Generator<PrintedTower> {
  const sample = firstOf(findRows(), SAMPLE_SIZE);
  const sizesIn = byWidth(sample, puzzle) ?? byNumber(puzzle);
  for (const { label, rows } of findRows()) {
    const diskRows = rows.filter((row) => sizesIn(row).length > 0);
    const start = Math.min(label.start, diskRows[0]?.start ?? label.start);
    const end = Math.max(label.end, diskRows.at(-1)?.end ?? label.end);
    yield { start, end, label, afterLabel: label.end, bracket: "", numbers: diskRows.flatMap(sizesIn) };
  }
}

function byNumber({ disks }: Puzzle): SizeFinder {
  const findDisks = findByNumber(disks);
  return (row) => findDisks(row.text).map((disk) => disk.size);
}

/** A pole or a base is seen several times in one picture, which a disk never is. */
function byWidth(towers: readonly LabelledRows[], { disks, pegs }: Puzzle): SizeFinder | undefined {
  const pictureCount = Math.ceil(towers.length / pegs);
  const sightings = towers.flatMap(({ label, rows }) => rows.map((row) => ({ row, peg: label.values[0] })));
  const figures = [...groupBy(sightings, ({ row }) => figureIn(row))]
    .filter(([, seen]) => seen.length <= pictureCount)
    .map(([text, seen]) => ({ text, moves: seen.some(({ peg }) => peg !== seen[0].peg) }));
  const areNumbered = figures.some(({ text, moves }) => moves && SHOWS_NUMBER.test(text));
  const sizes = areNumbered ? undefined : sizesByWidth(figures, disks);
  if (!sizes) return undefined;
  return (row) => {
    const size = sizes.get(figureIn(row));
    return size === undefined ? [] : [size];
  };
}

function figureIn({ text }: Row): string {
  return text.trim();
}
