import type { Puzzle } from "../../../../puzzle/puzzle.ts";
import { DRAWING, type Entry, isMove } from "../../line/entry.ts";
import type { Pass } from "../../list/pass.ts";
import type { Transcript } from "../../scan/transcript.ts";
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
    const keysByTurn = turns.map((turn) => new Set(turn.map((entry) => keyOf(entry, puzzle))));
    const recurring = firstTurn.filter((entry) => keysByTurn.every((keys) => keys.has(keyOf(entry, puzzle))));
    // A faulty program may print the very same move each time. A menu has several.
    const hasOneStatedMove = recurring.filter(isStatedMove).length === 1;
    const passedOver = recurring.filter((entry) => hasContent(entry) && !(hasOneStatedMove && isStatedMove(entry)));
    const keys = new Set(passedOver.map((entry) => keyOf(entry, puzzle)));
    if (keys.size === 0) return;
    for (const [index, entry] of transcript.entries.entries()) {
      if (keys.has(keyOf(entry, puzzle))) transcript.revise(index, DRAWING);
    }
  },
};

/** For each of the first moves, the entries between the picture before it and the picture after it. */
function firstTurns(transcript: Transcript, { transcript: steps }: Steps): Entry[][] {
  const turns: Entry[][] = [];
  let index = 0;
  for (let step = 1; step < steps.entries.length && turns.length < MAX_TURNS; step++) {
    if (!isMove(steps.at(step))) continue;
    const turn: Entry[] = [];
    for (; transcript.offsetOf(index) < steps.offsetOf(step); index++) {
      if (transcript.offsetOf(index) >= steps.offsetOf(step - 1)) turn.push(transcript.at(index));
    }
    turns.push(turn);
  }
  return turns;
}

function hasContent(entry: Entry): boolean {
  return isMove(entry) || entry.shape !== "";
}

/** Whether the line says one move, and nothing else. */
function isStatedMove(entry: Entry): boolean {
  return isMove(entry) && entry.prose === "none" && entry.link !== "order" && entry.values.length <= MAX_VALUES_IN_MOVE;
}

/** Equal for entries that say the same. */
function keyOf(entry: Entry, { pegs }: Puzzle): string {
  if (!isMove(entry)) return `${entry.shape} ${entry.values}`;
  const { shape, disk, from, to, link, prose } = entry;
  // A counter such as "3 / 7" always ends in the same number, which is no peg.
  if (Number(to) > pegs) return `${shape} ${to}`;
  // The rest of a prompt's line may differ, since it ends in what was typed.
  return `${prose === "none" ? shape : prose} ${link} ${disk} ${from} ${to}`;
}
