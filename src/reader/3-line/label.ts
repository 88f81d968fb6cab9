import { anyOf, optional, sequence } from "../1-text/patterns.ts";

/** What stands before the content of a line: a heading's #, a bullet, a number, or "Step 3:". */
export interface Label {
  /** How many characters of the line it takes. It is 0 if the line has no label. */
  readonly length: number;
  /** The 3 of "3." or "Step 3:". */
  readonly step: number | undefined;
  /** The 3 of "3:" or "Move 3:", which may be the step or the disk. */
  readonly looseNumber: number | undefined;
  readonly isTitle: boolean;
}

const HEADING_SIGNS = /(?<heading>#+\s*)/;
/** "- A to C" has a bullet. The dashes of "-1 to 3" and "--> C" are none. */
const BULLET = /[-+•–]\s*(?![\d-])|-\s+/;
const ITEM_NUMBER = anyOf("u", [
  // "3.", "3)", "(3)", "3.1." and the "[3]" before a word, but not the number "3.0".
  /(?:\(|\[(?=\d+\]\s*\p{L}))?(?<item>\d{1,9})(?:\.\d{1,9}){0,9}\s{0,9}[.)\]、](?![\d.])/u,
  // "3:"
  /(?<beforeColon>\d{1,9})\s*:/,
  // "a)" and "iv." before a word. In "A. C" the letter is a peg.
  /(?:[a-z]|[ivx]{1,9})[.)] (?=\p{L}{2})/u,
]);
const CAPTION = anyOf("", [
  // "Step 3", "Step #3:", "Turn 3 - "
  /(?:step|turn)\s*#?(?<step>\d+)\s*(?:[:.)]|[-–—]\s)?/,
  // "Move 3:" needs its punctuation, since the 3 in "Move 3 to C" is a disk.
  /move\s*#?(?<move>\d+)\s*[:.)]/,
  /(?:moves|answer|solution)\s*:/,
]);
/** Every part is optional, so this matches at the start of any line. */
const LABEL = sequence("iu", [
  /^/,
  optional(HEADING_SIGNS),
  optional(BULLET),
  optional(ITEM_NUMBER),
  /\s*/,
  optional(CAPTION),
]);
/** "Phase 2", "(Stage 1)" */
const PHASE = /^\W*(?:phase|stage|part) \d/i;

/** Takes a line without its noise. */
export function labelOf(line: string): Label {
  const match = LABEL.exec(line) as RegExpExecArray;
  const { heading, item, beforeColon, step, move } = match.groups ?? {};
  // "## Moves" is a heading, but "#1 A to C" is not.
  const isHeading = heading?.endsWith(" ") ?? false;
  const hasCaption = step !== undefined || move !== undefined;
  return {
    length: match[0].length,
    step: numberIn(step ?? item),
    looseNumber: numberIn(move ?? beforeColon),
    isTitle: isHeading || hasCaption || line.endsWith(":") || PHASE.test(line),
  };
}

function numberIn(digits: string | undefined): number | undefined {
  return digits === undefined ? undefined : Number(digits);
}
