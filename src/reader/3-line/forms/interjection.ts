import { entryOf, Remark } from "../entry.ts";
import type { Form } from "../line.ts";

/** "Ha", "ah!", "Ha ha!" */
const ONLY_INTERJECTIONS = /^\W*(?:ha|ah|eh|he)(?:\W+(?:ha|ah|eh|he))*\W*$/i;
/** With eight pegs, "HA" and "ha" are moves. Nobody writes a move as "Ha", or with an exclamation mark. */
const WRITTEN_AS_WORD = /[!?]|[A-Z][a-z]/;

/** A word of two letters that would otherwise be read as a pair of pegs. */
export const interjection: Form = {
  name: "interjection",
  read({ content }) {
    return ONLY_INTERJECTIONS.test(content) && WRITTEN_AS_WORD.test(content) ? [entryOf(Remark)] : undefined;
  },
};
