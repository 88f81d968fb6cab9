import { memoize } from "../../../common/memoize.ts";
import { entryOf, Move } from "../entry.ts";
import type { Form } from "../line.ts";

/** It matches "AC" and "ab, cb", but not "AC then AB". */
const ONLY_PAIRS = /^(?:[a-h]{2}(?:[ ,;]+|$))+$/i;
const PAIR = /[a-h]{2}/g;

/** A line may hold hundreds of pairs, and equal pairs share one entry. "AC" counts as short for "A→C". */
const moveOf = memoize((pair) => entryOf(Move, { from: pair.charAt(0), to: pair.charAt(1), link: "sign" }));

/** Moves that are written as two letters each, the source and the target: "AC AB CB". */
export const pairs: Form = {
  name: "pairs",
  read({ content }) {
    if (!ONLY_PAIRS.test(content)) return undefined;
    return content.toLowerCase().match(PAIR)?.map(moveOf);
  },
};
