import { isBare } from "../../2-words/shape.ts";
import { type Entry, unreadable } from "../../3-line/entry.ts";
import { forEachMoveThatStandsOut, type Pass } from "../pass.ts";

const CUT_TRIPLE = unreadable("cut-off", "three values (disk, from, to), as in the move before");
const CLOSING_BRACKET = /[\])]$/;

/** By itself, "2,0" is a move from peg 2 to peg 0. After "1,0,2" it is more likely a triple that has lost its end. */
export const cutTriples: Pass = {
  name: "cut-triples",
  apply(transcript) {
    forEachMoveThatStandsOut(transcript, (index, previous) => {
      if (previous === undefined) return;
      if (isCutTriple(transcript.at(previous), transcript.at(index))) transcript.revise(index, CUT_TRIPLE);
    });
  },
};

/** Whether a pair of values is written like the start of the triple before it. */
export function isCutTriple(triple: Entry, pair: Entry): boolean {
  if (triple.values.length !== 3 || pair.values.length !== 2 || !isBare(triple)) return false;
  return triple.shape.startsWith(pair.shape.replace(CLOSING_BRACKET, ""));
}
