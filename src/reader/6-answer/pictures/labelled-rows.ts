import { firstOf, groupBy } from "../../../common/lists.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import type { Span } from "../../1-text/text.ts";
import { type Shaped, shapeOf } from "../../2-words/shape.ts";
import { pegsNamedBy } from "./picture.ts";
import { isWriting, type Row, rowsOf } from "./rows.ts";

/** A line that names one peg, such as "Tower 1:" or "(A)". */
interface Label extends Span, Shaped {}

/** A label, and the rows without words that touch it on one side. */
export interface LabelledRows {
  readonly label: Label;
  readonly rows: readonly Row[];
}

/** How a text labels towers that stand under each other. */
export interface Labelling {
  readonly shape: string;
  /** Where a label stands, as seen from its tower. */
  readonly side: "above" | "below";
}

/** This many rows at the start of a text are searched for labels. */
const SAMPLE_SIZE = 500;
/** No tower is drawn higher than this. */
const MAX_HEIGHT = 100;
/** The end of a line, after any prompt: the "Tower 1:" of "How many disks? Tower 1:". */
const LAST_CLAUSE = /(?<=(?:^|[.:?>])\s{0,99})[^.:?>\s][^.:?>]{0,40}:?$/;

/** Yields each label from `start` on, with the rows of its tower. */
export function* labelledRowsIn(text: string, start: number, { shape, side }: Labelling): Generator<LabelledRows> {
  for (const block of blocksIn(text, start, shape)) {
    const label = block[side];
    if (label) yield { label, rows: block.rows };
  }
}

/** Rows without words, and the label that touches them on each side, if one does. */
interface Block {
  readonly above: Label | undefined;
  readonly rows: Row[];
  readonly below?: Label | undefined;
}

/** Cuts the text at each label, and at each line of words. */
function* blocksIn(text: string, start: number, shapeOfLabels: string): Generator<Block> {
  let block: Block = { above: undefined, rows: [] };
  for (const row of rowsOf(text, start)) {
    const found = labelIn(row);
    const label = found?.shape === shapeOfLabels ? found : undefined;
    if (label || isWriting(row.shown)) {
      yield { ...block, below: label };
      block = { above: label, rows: [] };
    }
    // What follows a prompt on its line may be the top of a tower.
    if (!label && !isWriting(row.text) && block.rows.length < MAX_HEIGHT) block.rows.push(row);
  }
  yield block;
}

function labelIn({ shown, end }: Row): Label | undefined {
  const match = LAST_CLAUSE.exec(shown.trimEnd());
  if (!match) return undefined;
  const { shape, values } = shapeOf(match[0]);
  const lengthOfRest = shown.length - match.index;
  return values.length === 1 ? { start: end - lengthOfRest, end, shape, values } : undefined;
}

/** Labels are lines that are alike but for one value, which names each peg in turn, again and again. */
export function findShapeOfLabels(text: string, start: number, puzzle: Puzzle): string | undefined {
  const { pegs } = puzzle;
  const rows = firstOf(rowsOf(text, start), SAMPLE_SIZE);
  const candidates = rows.map(labelIn).filter((label) => label !== undefined);
  for (const [shape, labels] of groupBy(candidates, (label) => label.shape)) {
    const names = labels.map(({ values }) => values[0] as string);
    const takeTurns = names.length > pegs && names.every((name, index) => name === names[index % pegs]);
    if (takeTurns && pegsNamedBy(names.slice(0, pegs), puzzle)) return shape;
  }
  return undefined;
}
