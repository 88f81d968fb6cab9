import { hasNoRepeat } from "../../../common/lists.ts";
import { holdsEachDisk } from "../../../puzzle/position.ts";
import { isBare } from "../../2-words/shape.ts";
import { DRAWING, type Entry, isBareNumbers, isDescription, isMove, type Move } from "../../3-line/entry.ts";
import type { EntryRange, Transcript } from "../../4-scan/transcript.ts";
import { forEachMoveThatStandsOut, type Pass } from "../../5-list/pass.ts";
import { isCutTriple } from "../../5-list/passes/cut-triples.ts";
import type { PassContext } from "../context.ts";

/** In a shape: a word, an arrow or a peg's name. */
const MORE_THAN_NUMBERS = /[\p{L}→_]/u;
/** The start of a shape such as "(0,0)". */
const STARTS_AS_TUPLE = /^[[(]0,0/;
const NUMBER = /^\d/;
/** A drawing has a row for each disk, and a few more for its base and its labels. */
const EXTRA_ROWS = 3;
/** Before the first move, this many later moves are searched for one that shows how the list is worded. */
const MOVES_TO_SEARCH = 4;

/**
 * By itself, "[3, 2]" reads as a move. Among moves in another wording, and with "[]" and "[1]" beside it, it is a tower.
 * Rows of numbers are taken for a position if they name no disk twice.
 */
export const printedTowers: Pass<PassContext> = {
  name: "printed-towers",
  apply(transcript, { puzzle }) {
    let lastWholeMove: Move | undefined;
    forEachMoveThatStandsOut(transcript, (index, previous) => {
      const before = previous === undefined ? undefined : transcript.moveAt(previous);
      if (before && !(lastWholeMove && isCutTriple(lastWholeMove, before))) lastWholeMove = before;
      const realMove = lastWholeMove ?? firstNonBareMove(transcript, index);
      const rows = realMove && positionAt(transcript, index, realMove, puzzle.disks);
      if (!rows) return;
      for (let row = rows.first; row <= rows.last; row++) transcript.revise(row, DRAWING);
    });
  },
};

/** The entries that show a position, if the move at `index` is one of them. */
function positionAt(transcript: Transcript, index: number, realMove: Move, disks: number): EntryRange | undefined {
  const move = transcript.moveAt(index);
  if (isLabelledTower(move, realMove, disks)) return { first: index, last: index };
  const rows = hasOnlyNumbers(move) ? rowsAround(transcript, index, realMove, disks) : undefined;
  return rows && isPosition(transcript.entries.slice(rows.first, rows.last + 1), realMove, disks) ? rows : undefined;
}

/** Among moves in words, "Zielturm: [3, 2, 1]" is the whole tower, whatever its label means. */
function isLabelledTower(move: Move, realMove: Move, disks: number): boolean {
  if (!isBareNumbers(move) || move.prose !== "beside" || realMove.link === "order") return false;
  // The move's values would include a number in the label, such as the 2 of "Torre 2: [3, 2, 1]".
  const inBrackets = [move.disk, move.from, move.to].filter((number) => number !== undefined);
  return holdsEachDisk(inBrackets.map(Number), disks);
}

function firstNonBareMove(transcript: Transcript, after: number): Move | undefined {
  return transcript.movesFrom(after + 1, MOVES_TO_SEARCH).find((move) => !isBare(move));
}

function hasOnlyNumbers({ shape }: Entry): boolean {
  return !MORE_THAN_NUMBERS.test(shape.replace("empty", ""));
}

/** The rows of numbers that touch the entry at `index`. Returns undefined if that entry is no such row itself. */
function rowsAround(transcript: Transcript, index: number, realMove: Move, disks: number): EntryRange | undefined {
  const { entries } = transcript;
  if (!isRow(entries[index], realMove) && !isAloneUnderCaption(transcript, index)) return undefined;
  let first = index;
  let last = index;
  while (index - first <= disks && isRow(entries[first - 1], realMove)) first--;
  while (last - index < disks + EXTRA_ROWS && isRow(entries[last + 1], realMove)) last++;
  return { first, last };
}

/** Whether an entry has only numbers and signs, and is not written like the list's real moves. */
function isRow(entry: Entry | undefined, realMove: Move): boolean {
  if (!entry || entry.kind === "unreadable" || !hasOnlyNumbers(entry)) return false;
  if (entry.shape === "") return !isMove(entry);
  // The real move may have a prompt before its tuple, as in "How many disks? (1, 3)".
  const isTupleLikeMove = STARTS_AS_TUPLE.test(entry.shape) && realMove.shape.endsWith(entry.shape);
  return entry.shape !== realMove.shape && !isTupleLikeMove;
}

/** Alone under "Final state:", "[3, 2, 1]" may be a tower even though the moves are written in the same way. */
function isAloneUnderCaption({ entries }: Transcript, index: number): boolean {
  const above = entries[index - 1];
  const hasCaption = above !== undefined && !isMove(above) && (isDescription(above) || above.isTitle);
  return hasCaption && entries[index]?.shape !== "" && !isMove(entries[index + 1]);
}

function isPosition(rows: readonly Entry[], realMove: Move, disks: number): boolean {
  const sizes = rows.flatMap(sizesIn);
  if (!hasNoRepeat(sizes)) return false;
  // Where the pegs are numbers too, only a whole position is sure to be one.
  const arePegsNamed = realMove.shape !== "" && !NUMBER.test(realMove.to ?? "");
  return arePegsNamed || holdsEachDisk(sizes.map(Number), disks);
}

/** A 0 is an empty place, and a disk may be drawn as wide as its size: "3 3 3". */
function sizesIn({ values }: Entry): string[] {
  return values.filter((size, at) => size !== "0" && size !== values[at - 1]);
}
