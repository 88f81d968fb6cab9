import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { MAX_LINE_LENGTH } from "../../1-text/text.ts";
import { DRAWING, type Entry, isMove } from "../../3-line/entry.ts";
import type { Transcript } from "../../4-scan/transcript.ts";
import type { Pass } from "../../5-list/pass.ts";
import { MAX_VALUES_IN_MOVE } from "../broken-moves.ts";
import type { PassContext } from "../context.ts";
import type { Steps } from "../pictures/steps.ts";

/** What is printed before each of the first few moves is compared. With fewer moves, a likeness may be chance. */
const MIN_TURNS = 3;
const MAX_TURNS = 8;

/**
 * No two moves in a row are the same. So what stands before every picture is no record of the moves, however much it
 * looks like one: it is a prompt such as "Type a move, such as AC", a menu, or a row of labels.
 */
export const prompts: Pass<PassContext> = {
  name: "prompts",
  apply(transcript, { steps, puzzle }) {
    const turns = steps ? firstTurns(transcript, steps) : [];
    const [firstTurn = []] = turns;
    if (turns.length < MIN_TURNS) return;
    const keyAt = (index: number): string => keyOf(transcript.at(index), puzzle);
    const keysByTurn = turns.map((turn) => new Set(turn.map(keyAt)));
    const recurring = firstTurn.filter((index) => keysByTurn.every((keys) => keys.has(keyAt(index))));
    // A faulty program may print the very same move each time. A menu has several.
    const statedMoves = recurring.filter((index) => isStatedMove(transcript, index));
    const kept = statedMoves.length === 1 ? statedMoves[0] : undefined;
    const passedOver = recurring.filter((index) => index !== kept && hasContent(transcript.at(index)));
    const keys = new Set(passedOver.map(keyAt));
    if (keys.size === 0) return;
    for (const [index, entry] of transcript.entries.entries()) {
      if (keys.has(keyOf(entry, puzzle))) transcript.revise(index, DRAWING);
    }
  },
};

/** For each of the first moves, the indexes of the entries between the picture before it and the picture after it. */
function firstTurns(transcript: Transcript, { transcript: steps }: Steps): number[][] {
  const turns: number[][] = [];
  let index = 0;
  for (let step = 1; step < steps.entries.length && turns.length < MAX_TURNS; step++) {
    if (!isMove(steps.at(step))) continue;
    const turn: number[] = [];
    for (; transcript.offsetOf(index) < steps.offsetOf(step); index++) {
      if (transcript.offsetOf(index) >= steps.offsetOf(step - 1)) turn.push(index);
    }
    turns.push(turn);
  }
  return turns;
}

function hasContent(entry: Entry): boolean {
  return isMove(entry) || entry.shape !== "";
}

/** A prompt ends in a colon or a question mark. The poles at the top of a picture may follow it. */
const ENDS_AS_PROMPT = /[:?][^\p{L}\d:?]*$/u;

/** Whether the line says one move, and does not ask for one. */
function isStatedMove(transcript: Transcript, index: number): boolean {
  const entry = transcript.at(index);
  if (!isMove(entry) || entry.prose === "within" || entry.link === "order") return false;
  // Only the first entry of a line has a shape.
  const hasOtherWords = entry.prose === "beside" || entry.shape === "";
  const asks = hasOtherWords && ENDS_AS_PROMPT.test(transcript.textAt(index).slice(0, MAX_LINE_LENGTH));
  return entry.values.length <= MAX_VALUES_IN_MOVE && !asks;
}

/** A prompt with this many values may end in a counter, as "From (1, 2, 3): To (1, 2, 3): Move 4" does. */
const MIN_VALUES_WITH_COUNTER = 6;

/** Equal for entries that say the same. */
function keyOf(entry: Entry, { pegs }: Puzzle): string {
  if (!isMove(entry)) {
    const mayEndInCounter = entry.values.length >= MIN_VALUES_WITH_COUNTER;
    const values = mayEndInCounter ? entry.values.slice(0, -1) : entry.values;
    return `${entry.shape} ${values}`;
  }
  const { shape, disk, from, to, link, prose } = entry;
  // A counter such as "3 / 7" always ends in the same number, which is no peg.
  if (Number(to) > pegs) return `${shape} ${to}`;
  // The rest of a prompt's line may differ, since it ends in what was typed.
  return `${prose === "none" ? shape : prose} ${link} ${disk} ${from} ${to}`;
}
