import { anyOf } from "../../1-text/patterns.ts";
import { LARGEST_KEPT_NUMBER } from "../../2-words/counters.ts";
import { ANY_SLOT } from "../../2-words/shape.ts";
import { ANY_DISK_NOUN, FROM_WORDS, TO_WORDS } from "../../2-words/vocabulary.ts";
import type { Transcript } from "../../4-scan/transcript.ts";

// Lines of one shape form a table, with a column for each of their values. This file finds the columns of the move.

/** Which of a line's values is which, by their indexes. */
export interface Columns {
  readonly from: number;
  readonly to: number;
  readonly disk: number | undefined;
  readonly step: number | undefined;
}

interface Column {
  readonly index: number;
  /** The column's value in each line of the sample, in lower case. */
  readonly values: readonly string[];
}

type PairOfColumns = readonly [Column, Column];

/** This many lines show which columns vary. Fewer will do only if their words spell the move out. */
export const MIN_LINES = 3;

/** The end of the words before a disk's number, as a shape has them: "disco", "disk#", "scheibenr.". */
const ENDS_IN_DISK_NOUN = new RegExp(`(?:${ANY_DISK_NOUN})(?:[#:°º№.]|n[or]?)*$`);
const ONLY_DIGITS = /^\d+$/;
const HAS_DIGIT = /\d/;
const SCRIPT_WITHOUT_SPACES = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Hangul}]/u;

function patternOf(word: string): string {
  return SCRIPT_WITHOUT_SPACES.test(word) ? word : String.raw`(?<!\p{L})${word}(?!\p{L})`;
}

const FROM_WORD = anyOf("giu", FROM_WORDS.map(patternOf));
const TO_WORD = anyOf("giu", TO_WORDS.map(patternOf));

/** `sample` has the indexes of some entries of one shape. Returns undefined if those are no moves. */
export function findColumns(transcript: Transcript, sample: readonly number[], pegs: number): Columns | undefined {
  const [firstLine = 0] = sample;
  const { shape, values } = transcript.at(firstLine);
  if (sample.length < MIN_LINES && values.length !== 3) return undefined;
  const columns = values.map((_, index) => columnOf(transcript, sample, index));
  const namedDisk = columnAfterDiskNoun(columns, shape);
  const direction = directionIn(transcript.textAt(firstLine));

  // "Disco 1 de A para C" has a word for each of its three values.
  const isSpeltOut = namedDisk !== undefined && direction !== undefined && columns.length === 3;
  if (sample.length < MIN_LINES && !isSpeltOut) return undefined;
  const candidates = columns.filter((column) => (isSpeltOut ? column !== namedDisk : varies(column)));

  const pairs = pairsOf(candidates).filter((pair) => arePegs(pair, pegs) && (isSpeltOut || !hasEqualNumbers(pair)));
  // Three columns of pegs are the arguments of a recursive call. In only three lines, a disk can look like a peg.
  if (pairs.length > 1 && sample.length > MIN_LINES) return undefined;
  const pegColumns = pairs.at(-1);
  if (!pegColumns) return undefined;

  const others = candidates.filter((column) => !pegColumns.includes(column) && column !== namedDisk);
  const [unnamedDisk, ...unexplained] = others.filter((column) => !isCounter(column));
  if (unexplained.length > 0 || (unnamedDisk && !isNumeric(unnamedDisk))) return undefined;

  const [from, to] = direction === "target first" ? [pegColumns[1], pegColumns[0]] : pegColumns;
  const disk = namedDisk && !pegColumns.includes(namedDisk) ? namedDisk : unnamedDisk;
  return { from: from.index, to: to.index, disk: disk?.index, step: others.find(isCounter)?.index };
}

function columnOf(transcript: Transcript, sample: readonly number[], index: number): Column {
  const values = sample.map((line) => transcript.at(line).values[index]?.toLowerCase() ?? "");
  return { index, values };
}

function columnAfterDiskNoun(columns: readonly Column[], shape: string): Column | undefined {
  const wordsBefore = shape.split(ANY_SLOT);
  return columns.find((column) => isNumeric(column) && ENDS_IN_DISK_NOUN.test(wordsBefore[column.index] ?? ""));
}

/** Returns undefined unless the line has a word for "from" and a word for "to". */
function directionIn(line: string): "source first" | "target first" | undefined {
  const firstFrom = line.search(FROM_WORD);
  const lastTo = [...line.matchAll(TO_WORD)].at(-1)?.index;
  if (firstFrom < 0 || lastTo === undefined) return undefined;
  return lastTo < firstFrom ? "target first" : "source first";
}

function pairsOf(columns: readonly Column[]): PairOfColumns[] {
  return columns.flatMap((left, at) => columns.slice(at + 1).map((right): PairOfColumns => [left, right]));
}

function varies({ values }: Column): boolean {
  return new Set(values).size > 1;
}

function isNumeric({ values }: Column): boolean {
  return values.every((value) => ONLY_DIGITS.test(value));
}

/** Whether two columns have no more names than there are pegs, and no number that is too large for a peg. */
function arePegs([left, right]: PairOfColumns, pegs: number): boolean {
  const names = [...new Set([...left.values, ...right.values])];
  if (names.length > pegs) return false;
  const hasNumber = names.some((name) => HAS_DIGIT.test(name));
  return !hasNumber || names.every((name) => Number(name) <= pegs);
}

/**
 * Whether some line has the same number in both columns. Then they are not the two pegs, since no move has the same
 * peg at both ends. One of them may be the disk.
 */
function hasEqualNumbers([left, right]: PairOfColumns): boolean {
  return isNumeric(left) && left.values.some((value, line) => value === right.values[line]);
}

/** Whether the numbers rise from line to line. The large ones have all become the same number by now. */
function isCounter({ values }: Column): boolean {
  const numbers = values.map(Number);
  return numbers.slice(1).every((number, before) => number > Math.min(LARGEST_KEPT_NUMBER, numbers[before] as number));
}
