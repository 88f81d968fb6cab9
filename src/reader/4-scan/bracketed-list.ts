import { endOfString } from "../../common/json-string.ts";
import { anyOf } from "../1-text/patterns.ts";
import { MAX_LINE_LENGTH } from "../1-text/text.ts";
import { isClosingBracket, isOpeningBracket } from "../2-words/tokens.ts";
import {
  amend,
  type Entry,
  entryOf,
  expectedAt,
  isMove,
  Layout,
  Remark,
  Unreadable,
  unreadable,
} from "../3-line/entry.ts";
import { readComment } from "./comments.ts";
import { itemParser } from "./list-items.ts";
import type { Scanner } from "./scanner.ts";

// A list in brackets is JSON, or what Python, Lisp or a careless writer makes of it. It may span many lines.

/** What the scanner finds next in a list: an item, a comment, or a bracket that opens or closes a list. */
interface Item {
  readonly text: string;
  readonly entries: readonly Entry[];
}

/** How many lists may lie within each other around a move. */
const MAX_LIST_DEPTH = 4;
/** How many brackets may lie within each other in one item. */
const MAX_ITEM_DEPTH = 9;
/** A longer bracket is no single move. */
const MAX_ITEM_LENGTH = 4 * MAX_LINE_LENGTH;

const SEPARATORS = /[ \t\r\n,]*/y;
const COMMENT = /(?:#|\/\/)[^\r\n]*|\/\*.{0,200}?\*\//sy;
/** An item that does not start with a bracket. */
const PLAIN_ITEM = anyOf("sy", [
  /"[^"\r\n]{0,1000}"/,
  /'[^'\r\n]{0,1000}'/,
  // A to C, or move(a, c)
  /[^,[\]()#/\r\n]{1,1000}(?:\([^()\r\n]{0,99}\))?/,
  // Any other character is an item of its own, and so a fault.
  /./,
]);
/** A bracket or a string that is still open where the text or its code block ends. */
const CUT_OFF_ITEM = /(?:[[({][^[\](){}`]{0,1000}|["'][^"'`]{0,1000})(?=$|```)/y;
/** More of a list that seemed to have ended: the next line of JSON Lines, or what follows a bracket too many. */
const CONTINUATION = /[\s,+]{1,20}(?=\{"|\[\s*\[|\[\d+,|\.\.\.|…)/y;
/** A whole bracket or string, whose end does not depend on what follows it. */
const ENCLOSED_ITEM = /^[[({].|^"[^"]*"$/s;

const FORM = "bracketed-list";
export const BRACKET: Entry = entryOf(Layout, { form: FORM });
const NEVER_CLOSED = entryOf(Remark, { form: FORM, suspicion: "cut-off", expected: "a closing bracket" });
const CUT_OFF = amend(unreadable("cut-off"), { form: FORM });

/** Reads the list that starts here. It stops at the list's end, or at an item that is broken, and returns that fault. */
export function scanBracketedList(scanner: Scanner): Entry | undefined {
  let depth = 0;
  let blanksStart = scanner.offset;
  do {
    scanner.skip(SEPARATORS);
    if (isAtEndOfBlock(scanner)) {
      scanner.add([NEVER_CLOSED]);
      return undefined;
    }
    const { text, entries } = readItem(scanner, depth);
    scanner.add(entries);
    if (isBroken(entries)) return entries[0];
    scanner.offset += text.length;

    depth += depthChangeOf(text);
    if (ENCLOSED_ITEM.test(text)) scanner.readRepeatedLines(contextAt(depth), blanksStart, text, entries);
    blanksStart = scanner.offset;
  } while (!scanner.isDone && (depth > 0 || scanner.skip(CONTINUATION)));
  return undefined;
}

function depthChangeOf(item: string): number {
  if (isOpeningBracket(item)) return 1;
  return isClosingBracket(item) ? -1 : 0;
}

/** The same characters are read in one way inside a list, and in another between the lines of JSON Lines. */
function contextAt(depth: number): string {
  return depth > 0 ? "in a list" : "between lists";
}

/** Whether the text ends here, or the block of code that holds the list. */
function isAtEndOfBlock({ text, offset }: Scanner): boolean {
  return offset === text.length || text[offset] === "`";
}

/** A string that is no move has a shape, and does not end the list. It may be a move in a wording that is learnt later. */
function isBroken([first]: readonly Entry[]): boolean {
  return first?.kind === "unreadable" && first.shape === "";
}

function readItem(scanner: Scanner, depth: number): Item {
  const character = scanner.text.charAt(scanner.offset);
  if (isClosingBracket(character)) return { text: character, entries: [BRACKET] };
  if (isOpeningBracket(character)) return readBracket(scanner, character, depth);
  const comment = scanner.peek(COMMENT);
  if (comment) return { text: comment, entries: [readComment(comment)] };
  const text = scanner.peek(PLAIN_ITEM);
  const entries = parseItem(scanner, text);
  const isCutOff = isBroken(entries) && scanner.peek(CUT_OFF_ITEM) !== "";
  return { text, entries: isCutOff ? [CUT_OFF] : entries };
}

function parseItem(scanner: Scanner, item: string): readonly Entry[] {
  return scanner.parse(itemParser(scanner.options.ownNames), item);
}

/** An opening bracket starts either one item, such as [1, 0, 2], or a list of items. */
function readBracket(scanner: Scanner, opener: string, depth: number): Item {
  const whole = wholeBracketAt(scanner.text, scanner.offset);
  const entries = whole === undefined ? [] : parseItem(scanner, whole);
  // Inside a list only a move is an item. Outside, so are printed towers and objects of other kinds.
  const isOneItem = depth === 0 ? entries.length > 0 : isMove(entries[0]);
  if (whole !== undefined && isOneItem) return { text: whole, entries };

  scanner.noteReadInVain(whole === undefined ? MAX_LINE_LENGTH : 0);
  if (depth > 0 && scanner.peek(CUT_OFF_ITEM)) return { text: opener, entries: [CUT_OFF] };
  if (opener !== "{" && depth < MAX_LIST_DEPTH) return { text: opener, entries: [BRACKET] };
  return { text: opener, entries: [entryOf(Unreadable, { form: FORM, expected: expectedAt(entries[0]) })] };
}

/** The bracket that opens at `start`, with all that it holds. Undefined if it is not closed within an item's limits. */
function wholeBracketAt(text: string, start: number): string | undefined {
  const ahead = text.slice(start, start + MAX_ITEM_LENGTH);
  let depth = 0;
  for (let at = 0; at < ahead.length && depth <= MAX_ITEM_DEPTH; at++) {
    const character = ahead.charAt(at);
    if (character === '"') at = endOfString(ahead, at) - 1;
    else if (isOpeningBracket(character)) depth++;
    else if (isClosingBracket(character)) depth--;
    if (depth === 0) return ahead.slice(0, at + 1);
  }
  return undefined;
}
