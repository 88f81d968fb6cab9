import { firstOf, groupBy } from "../../../common/lists.ts";
import { anyOf, sequence } from "../../1-text/patterns.ts";
import type { Span } from "../../1-text/text.ts";
import { NUMBER_SLOT, type Shaped, shapeOf } from "../../2-words/shape.ts";
import { pegsNamedBy, readLabel, type Search } from "./picture.ts";
import { isWriting, type Row, rowsOf } from "./rows.ts";

/** A line that names one peg, such as "Tower 1:" or "(A)". */
interface Label extends Span, Shaped {}

/** How a text labels towers that stand under each other. */
export interface Labelling {
  readonly shape: string;
  /** The shapes of the lines that stand inside a picture, such as "Disk: 3". Any other words end a tower. */
  readonly innerShapes: ReadonlySet<string>;
}

/** Where a label stands, as seen from its tower. */
export type Side = "above" | "below";

/** A label, and the rows of its tower. */
export interface LabelledRows {
  readonly label: Label;
  readonly rows: readonly Row[];
}

/** This many rows at the start of a text are searched for labels. */
const SAMPLE_SIZE = 500;
/** No tower is drawn higher than this. */
const MAX_HEIGHT = 100;
/** The end of a line, after any prompt: the "Tower 1:" of "How many disks? Tower 1:", or "Tower: 1". */
const LAST_CLAUSE = sequence("u", [
  /(?<=(?:^|[.:?>])\s{0,99})/,
  anyOf("u", [/\p{L}{1,12}: ?\w/u, /[^.:?>\s][^.:?>]{0,40}:?/]),
  /$/,
]);

/** Labels are lines that are alike but for one value, which names each peg in turn, again and again. */
export function findLabelling(search: Search): Labelling | undefined {
  const { pegs } = search.puzzle;
  const rows = firstOf(rowsOf(search), SAMPLE_SIZE);
  const candidates = rows.map((row) => labelIn(row, search)).filter((label) => label !== undefined);
  for (const [shape, labels] of groupBy(candidates, (label) => label.shape)) {
    const names = labels.map(({ values }) => values[0] as string);
    const takeTurns = names.length > pegs && names.every((name, index) => name === names[index % pegs]);
    if (!takeTurns || !pegsNamedBy(names.slice(0, pegs), search)) continue;
    const lastOfPicture = labels[pegs - 1] as Label;
    const innerRows = rows.filter(({ start, end }) => start > labels[0].end && end < lastOfPicture.start);
    return { shape, innerShapes: new Set(innerRows.map((row) => shapeOf(row.shown).shape)) };
  }
  return undefined;
}

export function* labelledRowsIn(search: Search, labelling: Labelling, side: Side): Generator<LabelledRows> {
  for (const block of blocksIn(search, labelling)) {
    const label = block[side];
    if (label) yield { label, rows: block.rows };
  }
}

/** Rows that may be a tower, and the label that touches them on each side, if one does. */
interface Block {
  readonly above: Label | undefined;
  readonly rows: Row[];
  readonly below?: Label | undefined;
}

/** Cuts the text at each label, and at the words between the pictures. */
function* blocksIn(search: Search, { shape, innerShapes }: Labelling): Generator<Block> {
  let block: Block = { above: undefined, rows: [] };
  for (const row of rowsOf(search)) {
    const found = labelIn(row, search);
    const label = found?.shape === shape ? found : undefined;
    const isOutside = isWriting(row.shown) && !innerShapes.has(shapeOf(row.shown).shape);
    if (label || isOutside) {
      yield { ...block, below: label };
      block = { above: label, rows: [] };
    }
    // What follows a prompt on its line may be the top of a tower.
    const mayShowDisk = !label && (!isOutside || !isWriting(row.text));
    if (mayShowDisk && block.rows.length < MAX_HEIGHT) block.rows.push(row);
  }
  yield block;
}

function labelIn({ shown, end }: Row, search: Search): Label | undefined {
  const match = LAST_CLAUSE.exec(shown.trimEnd());
  if (!match) return undefined;
  const { shape, values } = readLabel(match[0], search);
  // The 7 of "Total moves: 7" would otherwise be one of the labels "1", "2" and "3".
  const isCount = shape === NUMBER_SLOT && match[0] !== shown.trim();
  const lengthOfRest = shown.length - match.index;
  return values.length === 1 && !isCount ? { start: end - lengthOfRest, end, shape, values } : undefined;
}
