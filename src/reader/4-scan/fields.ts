import { memoize } from "../../common/memoize.ts";
import { anyOf } from "../1-text/patterns.ts";
import { withoutNoise } from "../2-words/noise.ts";
import type { OwnNames } from "../2-words/own-names.ts";
import { phrasesOf } from "../2-words/phrases.ts";
import { isValue } from "../2-words/tokens.ts";
import { FIELDS, WORDS } from "../2-words/vocabulary.ts";
import { entryOf, Move } from "../3-line/entry.ts";
import { isHedged } from "../3-line/forms/hedge.ts";

// In JSON and in tables, a key or a heading tells which value is the disk, the source or the target.

export type Field = keyof typeof FIELDS;

/** The text that is given for each field. */
export type Cells = Partial<Record<Field, string | undefined>>;

const SURPLUS_WORDS = [...WORDS.pegNoun, "(?:to)?moved?", "id", "index", "number", "num", "no", "size"];
/** What to take out of a key so that only its field's word is left: "disk_id" leaves "disk", and "toPeg" leaves "to". */
const SURPLUS = anyOf("g", [/[^a-z]/, `(?:${SURPLUS_WORDS.join("|")})(?![a-z]{3})`]);

/** The field that a key or a heading stands for, if any. */
export const fieldNamed: (name: string) => Field | undefined = memoize((name) => {
  const word = name.toLowerCase().replace(SURPLUS, "");
  const fields = Object.keys(FIELDS) as Field[];
  return fields.find((field) => FIELDS[field].includes(word));
});

/** The one disk or peg that a cell names. "Peg A" and "A (source)" give "a", and "A (or B)" gives undefined. */
const nameIn: (cell: string) => string | undefined = memoize((cell) => {
  const [first, ...others] = phrasesOf(withoutNoise(cell)).filter((phrase) => phrase.kind !== "stop");
  if (!first) return undefined;
  const isName = first.names !== undefined || isValue(first) || first.kind === "size";
  const restIsAside = others.every((phrase) => phrase.depth > first.depth && phrase.text !== "or");
  const isCertain = !isHedged(entryOf(Move, { to: first.text }), others, cell);
  return isName && restIsAside && isCertain ? first.text : undefined;
});

type CellsResult = { move: Move; fieldAtFault?: never } | { move?: never; fieldAtFault: Field };

/** Reads a move from its cells. It needs a target, and a source or a disk. Every cell that is given must be readable. */
export function readCells(cells: Cells, ownNames: OwnNames | undefined): CellsResult {
  const pegIn = (cell = ""): string | undefined => nameIn(ownNames?.translate(cell) ?? cell);
  const disk = nameIn(cells.disk ?? "");
  const from = pegIn(cells.from);
  const to = pegIn(cells.to);
  if (cells.disk !== undefined && !disk) return { fieldAtFault: "disk" };
  const needsSource = cells.from !== undefined || !disk;
  if (needsSource && !from) return { fieldAtFault: "from" };
  if (!to) return { fieldAtFault: "to" };
  return { move: entryOf(Move, { disk, from, to, link: "words" }) };
}
