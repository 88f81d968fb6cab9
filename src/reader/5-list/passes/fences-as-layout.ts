import type { Span } from "../../1-text/text.ts";
import type { Cut } from "../../2-words/marks/search.ts";
import { LAYOUT } from "../../3-line/entry.ts";
import type { Pass } from "../pass.ts";

const NAME = "fences-as-layout";

/** Models often put a block of code inside their answer's tag. With `answerTag`, its fences are not prose. */
export const fencesAsLayout: Pass = {
  name: NAME,
  apply(transcript) {
    if (transcript.entries.length === transcript.moveCount) return;
    transcript.entries.forEach((entry, index) => {
      if (entry.kind === "fence") transcript.revise(index, LAYOUT);
    });
  },
};

/** A fence, and the name of a language if that ends the line. A pair of pegs such as "AC" is no language. */
const OPENING_FENCE = /^\s{0,99}(?:`{3,9}|~{3,9})(?:(?![a-h]{2}\b)[\w+-]{1,20}(?=[ \r]{0,9}\n))?/i;
const CLOSING_FENCE = /(?:`{3,9}|~{3,9})\s{0,99}$/;
/** No fence with its blanks is longer than this. */
const MAX_FENCE_LENGTH = 140;

/** Takes off a fence that stands around all of a span, so that a JSON object inside it is seen as the whole answer. */
export function withoutOuterFence(text: string, { start, end }: Span): Cut {
  const opening = OPENING_FENCE.exec(text.slice(start, Math.min(end, start + MAX_FENCE_LENGTH)))?.[0];
  if (opening === undefined) return { rule: NAME, start, end };
  const innerStart = start + opening.length;
  const closing = CLOSING_FENCE.exec(text.slice(Math.max(innerStart, end - MAX_FENCE_LENGTH), end))?.[0] ?? "";
  return { rule: NAME, start: innerStart, end: end - closing.length };
}
