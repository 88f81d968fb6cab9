import { PEG_NOUN } from "./move-grammar.ts";

// The pieces that a text is cut into. Each is bounded in length, which keeps reading linear and lets it work on a
// text that is still arriving.

export const MAX_PIECE = 1000;

const sticky = (source: string): RegExp => new RegExp(source, "iy");
const upTo = (chars: string): string => `${chars}{0,${MAX_PIECE}}`;

const TUPLE = `\\[${upTo("[^[\\]]")}\\]|\\(${upTo("[^[\\]()]")}\\)`;
/** One level of nesting lets in a hint, whose `move` is an object. */
const OBJECT = `\\{${upTo("[^{}]")}(?:\\{${upTo("[^{}]")}\\}${upTo("[^{}]")})?\\}`;
const STRING = `"${upTo('[^"\\r\\n]')}"|'${upTo("[^'\\r\\n]")}'`;
const EMPHASIS = "(?:[ \\t*_\\u00a0\\ufeff]|`(?!``)|<answer>){0,200}";
const BULLET = "[-+•–](?![->\\d])";
const NUMBER = "\\(?\\d{1,9}[.):](?!\\d)|\\d{1,9}[ \\t](?=[ *]{0,9}move)";
const CAPTION = "(?:step|moves?|(?:final )?answer|solution) ?#?\\d{0,9}\\*{0,2}[:.)]";
/** With a capital it may be a sentence, as in "Moves = [2^n - 1]", so then a tuple or a string must follow. */
const ASSIGNED = `moves\\s{0,20}=\\s{0,20}\\[|M(?:oves|OVES) ?= ?\\[(?=\\s{0,20}[[("'])`;
/** A position, such as [[2, 1], [], []]. Its towers would read as moves. */
const TOWERS = "\\[(?=.{0,200}\\[\\])(?: ?\\[[\\d, ]{0,200}\\],?){3} ?\\]";
const MEMBER = '"moves"\\s{0,20}:\\s{0,20}\\[';

export const LINE = new RegExp(upTo("[^\\r\\n]"), "y");
/** A move in brackets or braces, unless it only opens a sentence: "[1, 0, 2] means …". */
export const GROUP = sticky(`(?:${TUPLE}|${OBJECT})(?![ *\`]{0,9}[a-z:=])`);
/** One entry of a list, or else a single character. */
export const ITEM = new RegExp(`${TUPLE}|${OBJECT}|${STRING}|[^,[\\](){#/\\r\\n]{1,${MAX_PIECE}}|[^]`, "y");
/** What may stand before a move: a bullet, a list number, a caption such as "Step 3:", bold marks. */
export const LABEL = sticky(
  `${[BULLET, NUMBER, CAPTION].map((part) => `${EMPHASIS}(?:${part})?`).join("")}${EMPHASIS}`,
);
/** What may follow a bracket on its line. An ellipsis may not. */
export const TRAILER = sticky("(?:[*_;]|`(?!``)|\\.(?!\\.)|</answer>|[^\\S\\r\\n]){1,200}");
/** A spreadsheet's empty row, or the rule under the header of a Markdown table. */
export const EMPTY_ROW = /^(?:[\s,;"]*|\s*\|[-:|\s]*)$/;
export const CSV_ROW = /^"?\w+"? ?[,;\t]/;
export const BROKEN_MOVE = /^\s*(?:\.\.|…|[[({]\s*["']?\w\b|"?\w"? ?(?:[,;\t]|->|→| to )|move ?(?:dis[kc] ?)?\d)/i;
export const COMMENT = sticky("#|//");
export const FENCE = sticky("`{3,20}(?:[\\w+-]{1,20}(?= {0,20}[\\r\\n]))?");
export const NAMED_LIST = new RegExp(`${ASSIGNED}|${MEMBER}`, "y");
/** A bracket opens a list only before something that could be a move, so that "(see above)" stays prose. */
export const BARE_LIST = sticky(
  `(?!${TOWERS})[[(](?=\\s{0,${MAX_PIECE}}(?:[[({"'#\\]]|//|\\w(?:[-=> →]{0,4}| to )\\w\\s{0,20}[,\\]]))`,
);

/** Where a comment or a fence cuts a line short. "disk #1" is no comment. */
export const CONTENT_END = new RegExp(`\`\`\`|//|#(?!\\d)|#(?<!(?:dis[kc]|${PEG_NOUN}) {0,9}#)`, "i");
export const MAX_LANDMARK = 50;
export const LIST_AHEAD = new RegExp(`${ASSIGNED}|${MEMBER}`);
export const LIST_OR_FENCE_AHEAD = new RegExp(`${ASSIGNED}|${MEMBER}|\`\`\``);
