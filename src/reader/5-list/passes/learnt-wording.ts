import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { ANY_SLOT, hasWords, isBare, NAME_SLOT } from "../../2-words/shape.ts";
import { amend, type Entry, entryOf, isDescription, isMove, Move } from "../../3-line/entry.ts";
import type { Transcript } from "../../4-scan/transcript.ts";
import type { Pass } from "../pass.ts";
import { type Columns, findColumns, MIN_LINES } from "./wording-columns.ts";

/** For each shape that has been learnt as a wording, which of its values are the move. */
type Wordings = ReadonlyMap<string, Columns>;

/** How many lines of one shape are compared. */
const SAMPLE_SIZE = 64;
const MAX_SHAPES = 1000;
const MAX_WORDINGS = 4;
const MAX_VALUES = 12;

/**
 * A program prints every move from one template. So lines that are alike but for two columns of pegs are its moves, in
 * whatever language: "Scheibe 1 von A nach C", "Scheibe 2 von A nach B", "Scheibe 1 von C nach B".
 */
export const learntWording: Pass<{ readonly puzzle: Puzzle }> = {
  name: "learnt-wording",
  apply(transcript, { puzzle }) {
    const otherEntries = transcript.entries.length - transcript.moveCount;
    const hasEnoughLines = otherEntries >= MIN_LINES || otherEntries > transcript.moveCount;
    if (!hasEnoughLines) return;
    const wordings = findWordings(transcript, puzzle.pegs);
    if (wordings.size > 0) readLinesIn(transcript, wordings);
  },
};

function findWordings(transcript: Transcript, pegs: number): Wordings {
  const wordings = new Map<string, Columns>();
  const knownMoves = countKnownMoves(transcript);
  for (const [shape, sample] of samplesByShape(transcript)) {
    // A wording must have more lines than there are moves in the wordings that we know.
    const columns = sample.length > knownMoves ? findColumns(transcript, sample, pegs) : undefined;
    if (columns) wordings.set(shape, columns);
    if (wordings.size === MAX_WORDINGS) break;
  }
  return wordings;
}

/** It counts up to the size of a sample. Rows of bare numbers are left out, since they may yet turn out to be towers. */
function countKnownMoves({ entries }: Transcript): number {
  let count = 0;
  for (const entry of entries) {
    if (isMove(entry) && (entry.shape.includes(NAME_SLOT) || !isBare(entry))) count++;
    if (count === SAMPLE_SIZE) break;
  }
  return count;
}

/** For each shape, the indexes of its first lines. */
function samplesByShape(transcript: Transcript): Map<string, number[]> {
  const samples = new Map<string, number[]>();
  transcript.entries.forEach((entry, index) => {
    if (!mayBeUnknownMove(entry)) return;
    const sample = samples.get(entry.shape);
    if (sample && sample.length < SAMPLE_SIZE) sample.push(index);
    if (!sample && samples.size < MAX_SHAPES) samples.set(entry.shape, [index]);
  });
  return samples;
}

function mayBeUnknownMove(entry: Entry): boolean {
  // A remark that is only suspected of leaving moves out may be a move. Its dots may belong to a prompt.
  const trouble = entry.kind === "unreadable" ? entry.reason : undefined;
  if (isMove(entry) || isDescription(entry) || trouble === "elided" || trouble === "no-such-peg") return false;
  return entry.values.length >= 2 && entry.values.length <= MAX_VALUES;
}

function readLinesIn(transcript: Transcript, wordings: Wordings): void {
  // Equal lines share one entry, and so they can share its new reading.
  const readings = new Map<Entry, Move | undefined>();
  transcript.entries.forEach((entry, index) => {
    if (isMove(entry)) return;
    if (!readings.has(entry)) readings.set(entry, moveInAnyWording(entry, wordings));
    const move = readings.get(entry);
    if (move) transcript.revise(index, move);
  });
}

/** The move that a line makes in one of the wordings, if any. */
function moveInAnyWording(entry: Entry, wordings: Wordings): Move | undefined {
  const columns = wordings.get(entry.shape);
  if (!columns) return moveAmongOtherWords(entry, wordings);
  return mayBeUnknownMove(entry) ? moveIn(entry, entry.values, columns) : undefined;
}

/** A line may have a prompt before its wording, or a remark after it. Or it may be the only line without a prompt. */
function moveAmongOtherWords(entry: Entry, wordings: Wordings): Move | undefined {
  for (const [wording, columns] of wordings) {
    const values = lacksOnlyPrompt(entry, wording) ? entry.values : valuesInWording(entry, wording);
    if (values) return amend(moveIn(entry, values, columns), { prose: "beside" });
  }
  return undefined;
}

/** The first move may be "Disco 1 de A para C", where all the others have "Press Enter: " before them. */
function lacksOnlyPrompt({ shape, values }: Entry, wording: string): boolean {
  return hasWords(shape) && wording.endsWith(shape) && values.length === countSlots(wording);
}

/**
 * If a wording is a part of a line, returns the values that fill it. The wording must stand there once, and no value
 * may follow it. A wording with no words is never looked for, since it would be found in too many lines.
 */
function valuesInWording(line: Entry, wording: string): readonly string[] | undefined {
  const [before = "", after, ...more] = line.shape.split(wording);
  const holdsWordingOnce = after !== undefined && more.length === 0;
  if (!holdsWordingOnce || ANY_SLOT.test(after) || !hasWords(wording)) return undefined;
  return line.values.slice(countSlots(before));
}

function countSlots(shape: string): number {
  return shape.split(ANY_SLOT).length - 1;
}

/** `values` are those of the line that fill the wording. */
function moveIn(entry: Entry, values: readonly string[], columns: Columns): Move {
  const valueIn = (column: number | undefined): string | undefined =>
    column === undefined ? undefined : values[column]?.toLowerCase();
  const disk = valueIn(columns.disk);
  // Where a sign has told the direction, as in "C ← A", that holds.
  const hasDirection = entry.kind === "mention" && entry.from !== undefined && entry.to !== undefined;
  // In "1 --moved-to--> 3" the 1 was taken for a loose number, but the wording shows that it is a peg.
  const isLooseNumberPeg =
    !hasDirection && entry.kind === "mention" && String(entry.looseNumber) === valueIn(columns.from);
  return entryOf(Move, {
    disk,
    from: hasDirection ? entry.from : valueIn(columns.from),
    to: hasDirection ? entry.to : valueIn(columns.to),
    step: Number(valueIn(columns.step)) || entry.step,
    looseNumber: disk || isLooseNumberPeg ? undefined : entry.looseNumber,
    link: "learnt",
    isTitle: entry.isTitle,
    shape: entry.shape,
    values: entry.values,
  });
}
