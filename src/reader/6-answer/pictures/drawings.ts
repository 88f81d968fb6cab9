import type { Span } from "../../1-text/text.ts";
import type { DiskFinder, DrawnDisk } from "./drawn-disks.ts";
import { isWriting, type Row } from "./rows.ts";

/** A row that has disks. */
export interface DiskRow extends Span {
  readonly disks: readonly DrawnDisk[];
}

/** Rows that touch, from the top down. They hold as many disks as the puzzle has, unless the drawing is broken. */
export type Drawing = readonly DiskRow[];

/** The search ends if it has found no whole drawing in this many rows. */
const MAX_ROWS_BEFORE_FIRST = 2000;
/** Pegs that are labelled "1 2 3" or "0 1 2" look like a row of disks. */
const NUMBERED_LABELS = /^\D*(?:1\D+2\D+3|0\D+1\D+2)\D*$/;

/** Gathers rows of disks into drawings. */
export function* drawingsIn(rows: Iterable<Row>, findDisks: DiskFinder, diskCount: number): Generator<Drawing> {
  const gatherer = new Gatherer(diskCount);
  let rowsSeen = 0;
  for (const row of rows) {
    rowsSeen++;
    if (gatherer.wholeDrawings === 0 && rowsSeen > MAX_ROWS_BEFORE_FIRST) return;
    const disks = isWriting(row.text) ? [] : findDisks(row.text);
    if (disks.length === 0) continue;
    if (!gatherer.goesOnWith(row)) yield* gatherer.finish();
    gatherer.add(row, disks);
  }
  yield* gatherer.finish();
}

class Gatherer {
  wholeDrawings = 0;
  readonly #diskCount: number;
  #rows: DiskRow[] = [];
  #lastLine = Number.NEGATIVE_INFINITY;
  /** Some programs draw a row of bare poles between two disks. That is allowed until two rows of disks have touched. */
  #maxDistance = 2;
  /** What follows a prompt on its line counts only if the rows below it lack disks. */
  #afterPrompt: DiskRow[] = [];
  #hasLabels = false;
  /** Whether the labels have not come again since the last whole drawing. */
  #areLabelsDue = false;

  constructor(diskCount: number) {
    this.#diskCount = diskCount;
  }

  /** Whether the row belongs to the drawing that is being gathered. */
  goesOnWith({ line, text, followsPrompt }: Row): boolean {
    const rows = NUMBERED_LABELS.test(text) ? [...this.#afterPrompt, ...this.#rows] : this.#rows;
    return line <= this.#lastLine + this.#maxDistance && !followsPrompt && disksIn(rows).length < this.#diskCount;
  }

  add({ start, end, line, text, followsPrompt }: Row, disks: readonly DrawnDisk[]): void {
    if (line === this.#lastLine + 1) this.#maxDistance = 1;
    this.#lastLine = line;
    // A row "1 2 3" may be labels, or three disks. Labels come once with each drawing, and start with the first.
    const mayBeLabels = this.#hasLabels ? this.#areLabelsDue : this.wholeDrawings <= 1;
    if (followsPrompt) this.#afterPrompt = [{ start, end, disks }];
    else if (mayBeLabels && NUMBERED_LABELS.test(text)) {
      this.#hasLabels = true;
      this.#areLabelsDue = false;
    } else this.#rows.push({ start, end, disks });
  }

  /** Returns the drawing that has been gathered, if there is one, and starts the next. */
  finish(): Drawing[] {
    const rows = this.#rows;
    const drawing = disksIn(rows).length < this.#diskCount ? [...this.#afterPrompt, ...rows] : rows;
    this.#rows = [];
    this.#afterPrompt = [];
    if (rows.length === 0) return [];
    if (disksIn(drawing).length === this.#diskCount) {
      this.wholeDrawings++;
      this.#areLabelsDue = true;
    }
    return [drawing];
  }
}

export function disksIn(drawing: Drawing): DrawnDisk[] {
  return drawing.flatMap((row) => row.disks);
}
