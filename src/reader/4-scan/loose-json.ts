import { anyOf } from "../1-text/patterns.ts";
import { parseJson } from "../1-text/text.ts";

/** The closing quote is optional, so that a string that lacks it is passed once, and not again from each \" in it. */
const DOUBLE_QUOTED = /"(?:[^"\\\n]|\\.)*"?/;
const SINGLE_QUOTED = /'[^'\n]*'/;
const COMMENT = /(?:#|\/\/).*/;
const BARE_WORD = /[a-z_]\w*/;
const TRAILING_COMMA = /,\s*(?=[}\]])/;

// Both patterns match the strings too, so that nothing inside a string is taken for a comment or a slip.
const STRING_OR_COMMENT = anyOf("g", [DOUBLE_QUOTED, SINGLE_QUOTED, COMMENT]);
const STRING_OR_SLIP = anyOf("gi", [DOUBLE_QUOTED, SINGLE_QUOTED, BARE_WORD, TRAILING_COMMA]);

export function withoutJsonComments(text: string): string {
  return text.replace(STRING_OR_COMMENT, (found) => (found.startsWith('"') || found.startsWith("'") ? found : ""));
}

/** Parses JSON as people, Python and JavaScript write it: with comments, single quotes, bare words or a last comma. */
export function parseLooseJson(text: string): unknown {
  return parseJson(withoutJsonComments(text).replace(STRING_OR_SLIP, asStrictJson));
}

function asStrictJson(found: string): string {
  if (found.startsWith('"') || found === "null") return found;
  if (found.startsWith(",")) return "";
  return JSON.stringify(found.startsWith("'") ? found.slice(1, -1) : found);
}
