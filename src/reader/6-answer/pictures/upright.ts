import type { Peg } from "../../../puzzle/peg.ts";
import { holdsEachDisk } from "../../../puzzle/position.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { hasWords } from "../../2-words/shape.ts";
import { type Drawing, disksIn, drawingsIn } from "./drawings.ts";
import type { DiskFinder } from "./drawn-disks.ts";
import { groupColumns, type PlaceFinder, pegsLabelledIn } from "./drawn-pegs.ts";
import type { Picture } from "./picture.ts";
import { rowsOf } from "./rows.ts";

/** The whole ones among the first this many drawings show in which columns the pegs stand. */
const SAMPLE_SIZE = 200;
const LEFT_TO_RIGHT: readonly Peg[] = [0, 1, 2];

/** Finds the pictures in which three towers stand side by side. It finds none if it is not sure which peg is which. */
export function* uprightPictures(
  text: string,
  start: number,
  puzzle: Puzzle,
  findDisks: DiskFinder,
): Generator<Picture> {
  const drawings = (): Iterable<Drawing> => drawingsIn(rowsOf(text, start), findDisks, puzzle.disks);
  const placeOf = groupColumns(columnsInSample(drawings(), puzzle));
  const pegs = placeOf && pegsFromLeft(text, start, puzzle, findDisks);
  if (!placeOf || !pegs) return;
  for (const drawing of drawings()) {
    const position = isWhole(drawing, puzzle) ? positionOf(drawing, placeOf, pegs) : "broken";
    yield { parts: drawing, position };
  }
}

function isWhole(drawing: Drawing, { disks }: Puzzle): boolean {
  const sizes = disksIn(drawing).map((disk) => disk.size);
  return holdsEachDisk(sizes, disks);
}

function columnsInSample(drawings: Iterable<Drawing>, puzzle: Puzzle): number[] {
  const sample: Drawing[] = [];
  for (const drawing of drawings) {
    sample.push(drawing);
    if (sample.length === SAMPLE_SIZE) break;
  }
  const wholeDrawings = sample.filter((drawing) => isWhole(drawing, puzzle));
  return wholeDrawings.flatMap(disksIn).map((disk) => disk.column);
}

/** The pegs in the order of their labels. Returns undefined if two rows of labels differ in that order. */
function pegsFromLeft(text: string, start: number, puzzle: Puzzle, findDisks: DiskFinder): readonly Peg[] | undefined {
  let pegs: Peg[] | undefined;
  for (const { text: row, followsPrompt } of rowsOf(text, start)) {
    const isRowOfDisks = !hasWords(row) && findDisks(row).length > 0;
    const labelled = followsPrompt || isRowOfDisks ? undefined : pegsLabelledIn(row, puzzle);
    if (!labelled) continue;
    if (pegs && pegs.join() !== labelled.join()) return undefined;
    pegs = labelled;
  }
  return pegs ?? LEFT_TO_RIGHT;
}

/** Builds the towers from the bottom row up. Each disk must lie on the base, or on the disk in the row below. */
function positionOf(drawing: Drawing, placeOf: PlaceFinder, pegs: readonly Peg[]): Picture["position"] {
  const stacks: number[][] = pegs.map(() => []);
  const position: Peg[] = [];
  for (const [height, row] of drawing.toReversed().entries()) {
    for (const { size, column } of row.disks) {
      const place = placeOf(column);
      const stack = place === undefined ? undefined : stacks[place];
      if (place === undefined || stack?.length !== height) return "broken";
      if (size > (stack.at(-1) ?? size)) return "misstacked";
      stack.push(size);
      position[size - 1] = pegs[place] as Peg;
    }
  }
  return position;
}
