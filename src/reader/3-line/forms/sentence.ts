import type { Phrase } from "../../2-words/phrases.ts";
import { type Entry, intern, isMove, unreadable } from "../entry.ts";
import type { Form } from "../line.ts";
import { CHOICE, offersChoice } from "./choice.ts";
import { afterAnyGap } from "./gap.ts";
import { HEDGE, isHedged } from "./hedge.ts";

/** Moves whose pegs are linked by "from", "to" or an arrow: "Move disk 1 from A to C", "A → C, A → B". */
export const sentence: Form = {
  name: "sentence",
  read(line) {
    const { entries, lastMove } = line.sentence;
    if (!lastMove) return undefined;
    if (offersChoice(line.phrases)) return [CHOICE];
    const read = afterAnyGap(line, entries.map(intern));
    if (!isHedged(lastMove.entry, lastMove.after, line.text)) return read;
    return breaksOff(entries, lastMove.after) ? [...read, unreadable("cut-off")] : [HEDGE];
  },
};

/** In "AC, AB, C" the last C is no hedge. It is the start of one more move. */
function breaksOff(entries: readonly Entry[], afterLastMove: readonly Phrase[]): boolean {
  const words = afterLastMove.filter((phrase) => phrase.text !== ",");
  return entries.filter(isMove).length > 1 && words.length === 1;
}
