import { anyOf } from "../../1-text/patterns.ts";
import { type Entry, unreadable } from "../entry.ts";
import type { Form, Line } from "../line.ts";

const GAP = anyOf("iu", [
  // An ellipsis with no word before it or directly after it. "Solving..." and "...Program finished" are no gaps.
  /^\W*\.\.\.(?!\.|\s*\p{L}{2})/u,
  // "(and so on)" and "Repeat for B", but not a program's question "Repeat?".
  /^\W*(?:and so (?:on|forth)|etc|repeat|undo)\b[^?]*$/,
]);

const MOVES_LEFT_OUT = unreadable("elided");

/** A line that surely stands for moves that are left out: "..." or "and so on". */
export const gap: Form = {
  name: "gap",
  read({ text }) {
    return GAP.test(text) ? [MOVES_LEFT_OUT] : undefined;
  },
};

/** For the forms that read moves. In "..., A to C" the gap comes before the line's own moves. */
export function afterAnyGap(line: Line, entries: readonly Entry[]): readonly Entry[] {
  return GAP.test(line.text) ? [MOVES_LEFT_OUT, ...entries] : entries;
}
