import { anyOf, optional, sequence } from "../../1-text/patterns.ts";
import type { Span } from "../../1-text/text.ts";
import type { Shaped } from "../../2-words/shape.ts";
import { readLabel, type Search } from "./picture.ts";

/** A tower as a text prints it: "A: 3 2", "Peg 1: [3, 2]" or only "[3, 2]". */
export interface PrintedTower extends Span {
  /** Its shape is "" if the tower has no label. */
  readonly label: Shaped;
  /** Where the tower itself starts, after its label. */
  readonly afterLabel: number;
  /** Its opening bracket, or "" if it has none. */
  readonly bracket: string;
  /** They include any 0, which may be an empty place or the smallest disk. */
  readonly numbers: readonly number[];
}

/** Before a bracket, a capital or a digit needs no colon. A word does, since a prompt may say "target (1, 2, 3)". */
const BEFORE_BRACKET = /(?<=\b[A-Z\d] ?)-?(?= ?[[(])/;
/** It matches "A: ", "**Peg 1** = ", "Tower 0]: ", "left -> ", and the "A" of "A[3, 2]" or "A - [3, 2]". */
const LABEL = sequence("u", [
  /(?<![\p{L}\d])/u,
  /(?<label>(?:\p{L}{1,12} ?#?)?(?:\d|\p{L}{1,12}))/u,
  /["'*\]]{0,3} {0,9}/,
  anyOf("u", [/[-=]{1,3}>|[:=|→]/, BEFORE_BRACKET]),
  /\*{0,2}[ \t]{0,40}/,
]);
/** It matches "[3, 2]", "[3-2]", "()" and Lisp's "nil", but not the brackets of "hanoi(3)". */
const IN_BRACKETS = /(?<inBrackets>(?<!\p{L}{2})[[(][-\d\s,.;|<>"']{0,300}[\])]|\b(?:nil|NIL)\b)/u;
/** The numbers after a label's colon, if any. A number with a colon of its own is the next label. */
const AFTER_LABEL = /(?<=[:=|>→][* \t]{0,42})(?<plain>(?:\d{1,9}\b(?! ?[:=])[-, \t]{0,9}){0,53})/;
const TOWER = sequence("u", [optional(LABEL), anyOf("u", [IN_BRACKETS, AFTER_LABEL])]);

/**
 * Line breaks match too, so that a search can count them and give up on a long text without towers. So does a long run
 * of blanks, which is then skipped at once.
 */
const TOWER_OR_LINE_BREAK = anyOf("gu", [TOWER, /\n/, /[ \t]{100,1000}/]);

/** With fewer than ten disks, "321" is three of them. */
const ONE_DIGIT = /\d/g;
const WHOLE_NUMBER = /\d+/g;

/** Yields each tower, and undefined for each line break or other match that is no tower. */
export function* searchTowers(search: Search): Generator<PrintedTower | undefined> {
  for (const match of search.text.slice(search.start).matchAll(TOWER_OR_LINE_BREAK)) yield towerIn(match, search);
}

function towerIn(match: RegExpExecArray, search: Search): PrintedTower | undefined {
  const { label: labelText = "", inBrackets, plain = "" } = match.groups ?? {};
  if (inBrackets === undefined && labelText === "") return undefined;
  const label = readLabel(labelText, search);
  // Without brackets, the label must name a peg. "Total: 7" is no tower.
  if (inBrackets === undefined && label.values.length !== 1) return undefined;
  const written = inBrackets ?? plain;
  const numbers = written.match(search.puzzle.disks < 10 ? ONE_DIGIT : WHOLE_NUMBER) ?? [];
  const start = search.start + match.index;
  const end = start + match[0].length;
  return {
    start,
    end,
    label,
    afterLabel: end - written.length,
    bracket: bracketOf(inBrackets),
    numbers: numbers.map(Number),
  };
}

/** Lisp's "nil" is an empty list in round brackets. */
function bracketOf(inBrackets: string | undefined): string {
  if (inBrackets === undefined) return "";
  return inBrackets.startsWith("[") ? "[" : "(";
}
