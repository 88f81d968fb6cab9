import { anyOf } from "../../1-text/patterns.ts";
import { unreadable } from "../entry.ts";
import type { Form } from "../line.ts";

/** Case matters here: "None" is Python's, and "none" is English. */
const MISSING_VALUE = anyOf("", [
  // "to undefined", "from peg None", "disk NaN"
  /\b(?:from|to|dis[kc]) (?:peg |rod |tower )?(?:undefined|null|None|nil|NaN)\b/,
  // "None to C"
  /^(?:undefined|null|None) to /,
]);

/** A move in which a faulty program has printed a missing value: "Move disk 1 from A to undefined". */
export const missingPeg: Form = {
  name: "missing-peg",
  read({ text }) {
    return MISSING_VALUE.test(text) ? [unreadable("no-such-peg", "a disk and two pegs")] : undefined;
  },
};
