import { withoutCounters } from "../2-words/counters.ts";
import type { OwnNames } from "../2-words/own-names.ts";
import { isOpeningBracket } from "../2-words/tokens.ts";
import { amend, DRAWING, type Entry, isMove, troubleWith, unreadable } from "../3-line/entry.ts";
import { isPosition } from "../3-line/forms/tuples.ts";
import { readLine } from "../3-line/read-line.ts";
import { readObject } from "./json-objects.ts";
import { parseLooseJson, withoutJsonComments } from "./loose-json.ts";
import type { Parser } from "./parse-cache.ts";

/** Reads one item of a list in brackets. A bracket that holds more than one move gives no entry: it is a list itself. */
export function itemParser(ownNames: OwnNames | undefined): Parser<readonly Entry[]> {
  return {
    name: `item ${ownNames?.key}`,
    simplify: ownNames?.needsWholeLines ? (item) => item : withoutCounters,
    parse: (item) => parseItem(item, ownNames),
  };
}

function parseItem(item: string, ownNames: OwnNames | undefined): readonly Entry[] {
  if (item.startsWith("{")) return readBraces(item, ownNames).map((entry) => amend(entry, { form: "json-object" }));
  return isOpeningBracket(item.charAt(0)) ? readTuple(item, ownNames) : readPlainItem(item, ownNames);
}

const STRING = /^["']./;

/** Reads a string, or words without quotes. In a list, anything but moves is a fault. */
function readPlainItem(item: string, ownNames: OwnNames | undefined): readonly Entry[] {
  const entries = readLine(item, ownNames);
  const [first] = entries;
  if (!first || entries.every(isMove)) return entries;
  const isGap = entries.some((entry) => troubleWith(entry) === "elided");
  const fault = amend(unreadable(isGap ? "elided" : "not-understood"), { form: "bracketed-list" });
  // A string keeps its shape, so that its wording can be learnt.
  return [STRING.test(item) ? amend(fault, { shape: first.shape, values: first.values }) : fault];
}

const INNERMOST_BRACKET = /[[({][^[\](){}]*[\])}]/g;
const BLANKS = /\s+/g;

/** Reads an item in square or round brackets: [1, 0, 2] is a move, and [[3, 2], [], [1]] is a position. */
function readTuple(item: string, ownNames: OwnNames | undefined): readonly Entry[] {
  const text = withoutJsonComments(item);
  const innerBrackets = text.slice(1, -1).match(INNERMOST_BRACKET);
  if (innerBrackets) return isPosition(innerBrackets) ? [amend(DRAWING, { form: "bracketed-list" })] : [];
  const entries = readLine(text.replace(BLANKS, " "), ownNames);
  const isOneMove = entries.length === 1 && isMove(entries[0]) && entries[0].prose === "none";
  return isOneMove ? entries : [];
}

/** It matches {"A": [3, 2], "B": [], "C": [1]}, also with commas or quotes missing. */
const TOWERS_BY_NAME = /^\{(?:[\s,]*["']?\w+(?: \w+)?["']?\s*:\s*\[[\d\s,]*\]){3,}[\s,]*\}$/;
/** A list of lists, objects or strings. */
const ANY_LIST = /\[\s*[[({"']/;
/** A list under a key such as "moves". */
const LIST_OF_MOVES = /(?:moves|steps|solution|answer)["']?\s*:\s*\[/i;

function readBraces(json: string, ownNames: OwnNames | undefined): Entry[] {
  if (TOWERS_BY_NAME.test(json)) return [DRAWING];
  const object = parseLooseJson(json);
  if (!object) return [unreadable("not-understood", 'valid JSON, such as {"from": "A", "to": "C"}')];
  const entry = readObject(Object.entries(object), ownNames);
  // An object around a list gives no entry. It is then read line by line, which finds the list.
  const innerList = entry.kind === "remark" ? ANY_LIST : LIST_OF_MOVES;
  return innerList.test(json) ? [] : [entry];
}
