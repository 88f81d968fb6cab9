import { ONE_LETTER_WORDS } from "../../2-words/vocabulary.ts";
import { type Entry, isBareNumbers, isMove } from "../../3-line/entry.ts";
import type { Transcript } from "../../4-scan/transcript.ts";
import type { Pass } from "../../5-list/pass.ts";
import type { PassContext } from "../context.ts";
import type { Steps } from "../pictures/steps.ts";
import { MAY_BE_MOVE } from "./picture-lines.ts";

/** More lines than this that look like moves are a list, and no instructions or refusals. */
const MAX_STRAY_LINES = 3;

/** Some programs print no moves, but only the towers after each. The moves are then the steps between the pictures. */
export const picturedMoves: Pass<PassContext> = {
  name: "pictured-moves",
  apply(transcript, { steps }) {
    if (!steps) return;
    if (!hasMovesInWords(transcript, steps)) transcript.replaceWith(steps.transcript);
    else if (steps.doAllFollow) transcript.pictured = { moves: steps.transcript.moveCount, solves: steps.endsAtGoal };
  },
};

/**
 * Words decide even where we cannot read them, so that right pictures never cover for wrong words. But a few lines in a
 * game's instructions or refusals, such as "You cannot move disk 2 from A to C", are no list of moves.
 */
function hasMovesInWords({ entries }: Transcript, steps: Steps): boolean {
  if (entries.some(isSurelyMove)) return true;
  const lookalikes = entries.filter(mayBeMove);
  return lookalikes.length > MAX_STRAY_LINES || lookalikes.length >= steps.transcript.moveCount / 2;
}

/** A move has two different pegs. The "AA" of a banner has not, and nor has "a disk on a smaller one". */
function mayBeMove(entry: Entry): boolean {
  if (isMove(entry)) return entry.from !== entry.to;
  const names = new Set(entry.values.filter((value) => !ONE_LETTER_WORDS.includes(value)));
  return names.size >= 2 && MAY_BE_MOVE.test(entry.shape);
}

/** A move among other words may be an example, and bare numbers may be labels or one more tower. */
function isSurelyMove(entry: Entry): boolean {
  return isMove(entry) && entry.prose === "none" && !isBareNumbers(entry);
}
