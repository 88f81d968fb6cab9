import { firstOf } from "../../../common/lists.ts";
import type { Peg } from "../../../puzzle/peg.ts";
import { holdsEachDisk, type Position } from "../../../puzzle/position.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { hasWords } from "../../2-words/shape.ts";
import { type DiskRow, type Drawing, disksIn, drawingsIn } from "./drawings.ts";
import type { DiskFinder } from "./drawn-disks.ts";
import { groupColumns, type PlaceFinder, pegsLabelledIn } from "./drawn-pegs.ts";
import type { Picture, Search } from "./picture.ts";
import { rowsOf } from "./rows.ts";

/** The sizes of a tower's disks, from the bottom up. */
type Stack = readonly number[];

/** The whole ones among the first this many drawings show in which columns the pegs stand. */
const SAMPLE_SIZE = 200;
const LEFT_TO_RIGHT: readonly Peg[] = [0, 1, 2];

/** Finds the pictures in which three towers stand side by side. It finds none if it is not sure which peg is which. */
export function* uprightPictures(search: Search, findDisks: DiskFinder): Generator<Picture> {
  const { puzzle } = search;
  const drawings = (): Iterable<Drawing> => drawingsIn(rowsOf(search), findDisks, puzzle.disks);
  const placeOf = groupColumns(columnsInSample(drawings(), puzzle));
  const pegs = placeOf && pegsFromLeft(search, findDisks);
  if (!placeOf || !pegs) return;
  for (const drawing of drawings()) {
    const stacks = isWhole(drawing, puzzle) ? stacksOf(drawing, placeOf) : undefined;
    if (stacks) yield { parts: drawing, position: positionOf(stacks, pegs), isMisstacked: stacks.some(isMisstacked) };
    else yield { parts: drawing, position: "broken" };
  }
}

function isWhole(drawing: Drawing, { disks }: Puzzle): boolean {
  const sizes = disksIn(drawing).map((disk) => disk.size);
  return holdsEachDisk(sizes, disks);
}

function columnsInSample(drawings: Iterable<Drawing>, puzzle: Puzzle): number[] {
  const wholeDrawings = firstOf(drawings, SAMPLE_SIZE).filter((drawing) => isWhole(drawing, puzzle));
  return wholeDrawings.flatMap(disksIn).map((disk) => disk.column);
}

/** The pegs in the order of their labels. Returns undefined if two rows of labels differ in that order. */
function pegsFromLeft(search: Search, findDisks: DiskFinder): readonly Peg[] | undefined {
  let pegs: Peg[] | undefined;
  for (const { text, shown } of rowsOf(search)) {
    const isRowOfDisks = !hasWords(text) && findDisks(text).length > 0;
    // Labels are sought in `shown`, because "Peg A: Peg B: Peg C:" has been cut from `text` as a prompt.
    const labelled = isRowOfDisks ? undefined : pegsLabelledIn(shown, search);
    if (!labelled) continue;
    if (pegs && pegs.join() !== labelled.join()) return undefined;
    pegs = labelled;
  }
  return pegs ?? LEFT_TO_RIGHT;
}

function positionOf(stacks: readonly Stack[], pegs: readonly Peg[]): Position {
  const position: Peg[] = [];
  for (const [place, stack] of stacks.entries()) {
    for (const size of stack) position[size - 1] = pegs[place] as Peg;
  }
  return position;
}

function isMisstacked(stack: Stack): boolean {
  return stack.some((size, height) => size > (stack[height - 1] ?? size));
}

/** The towers from left to right. Returns undefined if a disk floats, or stands between two pegs. */
function stacksOf(drawing: Drawing, placeOf: PlaceFinder): Stack[] | undefined {
  // A program that prints each stack from its top down draws towers that hang from the first row.
  const hanging = (): Stack[] | undefined => columnsOf(drawing, placeOf)?.map((column) => column.toReversed());
  return columnsOf(drawing.toReversed(), placeOf) ?? hanging();
}

/** The disks of each column, in the order of the rows. Returns undefined unless each column starts in the first row. */
function columnsOf(rows: readonly DiskRow[], placeOf: PlaceFinder): number[][] | undefined {
  const columns: number[][] = LEFT_TO_RIGHT.map(() => []);
  for (const [rowsBefore, row] of rows.entries()) {
    for (const disk of row.disks) {
      const place = placeOf(disk.column);
      const column = place === undefined ? undefined : columns[place];
      if (column?.length !== rowsBefore) return undefined;
      column.push(disk.size);
    }
  }
  return columns;
}
