import { withoutNoise } from "../2-words/noise.ts";
import type { OwnNames } from "../2-words/own-names.ts";
import { shapeOf } from "../2-words/shape.ts";
import { ANY_DISK_NOUN } from "../2-words/vocabulary.ts";
import { amend, type Entry, entryOf, isMove, Layout, REMARK, Remark } from "./entry.ts";
import { bareValues } from "./forms/bare-values.ts";
import { gap } from "./forms/gap.ts";
import { interjection } from "./forms/interjection.ts";
import { mention } from "./forms/mention.ts";
import { missingPeg } from "./forms/missing-peg.ts";
import { pairs } from "./forms/pairs.ts";
import { readRemark } from "./forms/remark.ts";
import { route } from "./forms/route.ts";
import { sentence } from "./forms/sentence.ts";
import { sourceCode } from "./forms/source-code.ts";
import { tuples } from "./forms/tuples.ts";
import { type Label, labelOf } from "./label.ts";
import { type Form, Line } from "./line.ts";

/** The forms of a line, in the order in which they are tried. A line that has none of them is a remark. */
const FORMS: readonly Form[] = [
  sourceCode, // print("Move disk 1 from A to C")
  interjection, // Ha!
  pairs, // AC AB CB
  missingPeg, // Move disk 1 from A to undefined
  route, // A → B → C
  sentence, // Move disk 1 from A to C
  tuples, // (1, 3) (1, 2)
  gap, // ... and so on
  bareValues, // 1,A,C
  mention, // Move the top two disks to B
];

/** Nothing but the punctuation that is left between the items of a list. */
const BLANK = /^\.?[\s,;"]*$/;
/** The line under a Markdown table's header: "|---|:-:|". */
const TABLE_RULE = /^\|[:\s]*-[-:|\s]*$/;

/** Reads what one line says by itself. It takes the line without its comment, and also serves for a list's items. */
export function readLine(written: string, ownNames: OwnNames | undefined): readonly Entry[] {
  const clean = withoutNoise(ownNames?.translate(written) ?? written);
  if (BLANK.test(clean)) return [];
  if (TABLE_RULE.test(clean)) return [entryOf(Layout, { form: "table-rule" })];

  const label = labelOf(clean);
  const content = clean.slice(label.length);
  if (content === "") return [entryOf(Remark, { form: "label", step: label.step, isTitle: label.isTitle })];

  const [first = REMARK, ...others] = readContent(new Line(written, content));
  const entries = [withLabel(first, label), ...others];
  return isRowWithHeading(entries, content) ? [REMARK, ...entries] : entries;
}

/** The first entry gets the name of the form, and the shape of the line. */
function readContent(line: Line): readonly Entry[] {
  const { name, entries } = readByForm(line);
  const [first = REMARK, ...others] = entries;
  const isUnknownWording = first.kind === "remark" && !first.isDescription;
  const parts = isUnknownWording ? splitUnknownMoves(line.content) : undefined;
  if (parts) return parts.flatMap((part) => readContent(new Line(part, part)));
  return [amend(first, { form: name, ...shapeOf(line.content) }), ...others];
}

function readByForm(line: Line): { name: string; entries: readonly Entry[] } {
  for (const form of FORMS) {
    const entries = form.read(line);
    if (entries) return { name: form.name, entries };
  }
  return { name: "remark", entries: [readRemark(line)] };
}

/** Up to two words, a word for "disk", and then a number: the "Mover disco " of "Mover disco 1 de A a C". */
const WORDS_UP_TO_DISK = new RegExp(String.raw`(?<!\p{L})(?:\p{L}{1,20} ){0,2}(?:${ANY_DISK_NOUN}) (?=\d)`, "iu");

/**
 * A line may hold many moves in a wording that has yet to be learnt. They all start with the same words, so the line is
 * cut before those. Returns undefined unless that gives three parts or more, with a disk and two pegs in the second.
 */
function splitUnknownMoves(content: string): string[] | undefined {
  const openingWords = WORDS_UP_TO_DISK.exec(content)?.[0];
  if (openingWords === undefined) return undefined;
  const parts = content.split(new RegExp(`[ ,;/]{1,9}(?=${openingWords})`));
  const [, second = ""] = parts;
  return parts.length >= 3 && shapeOf(second).values.length >= 3 ? parts : undefined;
}

function withLabel(entry: Entry, { length, step, looseNumber, isTitle }: Label): Entry {
  const hasNoLabel = length === 0 && !isTitle;
  if (hasNoLabel) return entry;
  // In "2: disk 1 from A to C" the move names its own disk, so the 2 must be the step.
  if ("disk" in entry && entry.disk) return amend(entry, { isTitle, step: step ?? looseNumber });
  return amend(entry, { isTitle, step, looseNumber: entry.looseNumber ?? looseNumber });
}

/** A word and then a colon, before any arrow or bracket. */
const WORDS_BEFORE_COLON = /^[^→[(\p{L}]*\p{L}[^→[(]*:/u;

/** In "For 2 disks: A→B, A→C, B→C" the words are a heading for all the moves, and so a break before them. */
function isRowWithHeading([first, second]: readonly Entry[], content: string): boolean {
  return isMove(first) && isMove(second) && first.prose !== "none" && WORDS_BEFORE_COLON.test(content);
}
