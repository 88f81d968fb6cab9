import { quote } from "../puzzle/error.ts";
import { PEG_WORDS } from "../puzzle/peg.ts";
import { remember } from "../puzzle/remember.ts";
import {
  diskOf,
  isNumbered,
  NO_DISK,
  sourceOf,
  targetOf,
  type WrittenMove,
  writtenDisk,
  writtenMove,
  writtenPeg,
} from "./written-move.ts";

/** A move, or else what was expected in its place. */
export type Reading = WrittenMove | string;

export const A_MOVE = 'a move such as AC, "A to C", [1, "A", "C"] or "Move disk 1 from A to C"';

const A_JSON_OBJECT =
  'a whole JSON object, with one move or one list of "moves" ("version" and "firstPeg" go in the query)';

const MAX_MOVE_LENGTH = 120;

export const PEG_NOUN = "(?:peg|rod|tower|pole|post|stack)";
const PEG = `(?:the )?(?:${PEG_NOUN} ?#?)?(\\d+|[a-z]|${PEG_WORDS.join("|")})(?: ${PEG_NOUN})?`;
const ARROW = "(?: ?(?:[-=–—]*>|[-–—→⇒⟶➔➜]) ?| to ?| ?to |(?<=\\d|peg ?[a-z])to|(?<=\\b[a-h])to(?=[a-h]$)| )";
const DISK = "(?:the )?(?:dis[kc]|ring) ?#?(\\d+)(?!\\d) ?[:,]? ?";

/** Each form captures a disk (or nothing), a source and a target, from lower-case text with single spaces. */
const SENTENCES = [
  "()([a-h])([a-h])",
  `()${PEG}${ARROW}${PEG}`,
  `()(?:move )?from ?${PEG}${ARROW}${PEG}`,
  // "Move 1 to 3" is left out: its 1 could be a disk or a peg.
  `()move (?!\\d)(?:(?:the )?(?:top )?dis[kc] from )?${PEG}${ARROW}${PEG}`,
  `(?:move ?)?${DISK}(?:from ?)?${PEG}${ARROW}${PEG}`,
  `(?:move ?)?(\\d+) ?from ?${PEG}${ARROW}${PEG}`,
  `(\\d+) ${PEG} ${PEG}`,
].map((form) => new RegExp(`^${form}$`));

const PEG_CELL = new RegExp(`^${PEG}$`);

export type Field = "disk" | "from" | "to";

const FIELDS = new Map<string, Field>([
  ["disk", "disk"],
  ["disc", "disk"],
  ["from", "from"],
  ["source", "from"],
  ["src", "from"],
  ["to", "to"],
  ["target", "to"],
  ["destination", "to"],
  ["dest", "to"],
  ["dst", "to"],
]);

/** Fields that say something about a move without changing it, such as those of a history. */
const REMARKS = /^(?:at|movesRemaining|step|index|notes?|comment|description|reason)$/i;

/** The field that a key or column heading means: `disk_id`, `From peg`, `toPeg`. */
export const fieldNamed: (name: string) => Field | undefined = remember((name) =>
  FIELDS.get(name.toLowerCase().replace(/[^a-z]|peg|rod|tower|(?:id|number|num|no|size)\W*$/g, "")),
);

/** Drops what carries no meaning: case, bold marks, extra spaces and closing punctuation. */
function tidy(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[*_`]|<\/?answer>/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/(?<![.,;])[.,;]$/, "")
    .trimEnd();
}

function withoutComments(text: string): string {
  if (!text.includes("#") && !text.includes("//")) return text;
  return text.replace(/("(?:[^"\\\n]|\\.)*"?)|(?:#|\/\/).*/g, "$1");
}

/** JSON as people and Python write it: also with comments, single quotes or a trailing comma. */
export function parseLooseJson(text: string): Record<string, unknown> | undefined {
  const json = text.includes('"') ? text : text.replaceAll("'", '"');
  try {
    return JSON.parse(
      withoutComments(json)
        .replace(/,\s*\}\s*$/, "}")
        .trim(),
    );
  } catch {
    return undefined;
  }
}

/** Python and Go write the arrows in a JSON string as escapes. */
function decodeEscapes(text: string): string {
  return text.replace(/\\u([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** A spreadsheet may write a whole number as 1.0. */
function cellValue(cell: string): string {
  return unquote(tidy(cell)).replace(/\.0+$/, "");
}

function unquote(text: string): string {
  return text.trim().replace(/^["'“‘](.*)["'”’]$/, (_, inner: string) => inner.trim());
}

// The rows of a history all differ in their time, but their cells repeat.
const pegIn = remember((cell) => writtenPeg(PEG_CELL.exec(cellValue(cell))?.[1] ?? ""));
const diskIn = remember((cell) => writtenDisk(cellValue(cell).replace(/^dis[kc] ?#?/, "")));

/** Reads one move from the values of its fields. */
export function readFields(disk: string | undefined, from: string, to: string): Reading {
  const size = disk === undefined ? NO_DISK : diskIn(disk);
  const source = pegIn(from);
  const target = pegIn(to);
  return size === undefined || source === undefined || target === undefined
    ? A_MOVE
    : writtenMove(size, source, target);
}

function readSentence(text: string): Reading {
  for (const form of SENTENCES) {
    const [, disk, from, to] = form.exec(text) ?? [];
    if (from && to) return readFields(disk || undefined, from, to);
  }
  return A_MOVE;
}

function readCells(text: string): Reading {
  const cells = text.replace(/^[,;\s]+|(?<![,;\s])[,;\s]+$/g, "").split(/[,;\t]/);
  const [first = "", second = "", third = ""] = cells;
  if (cells.length === 2) return readFields(undefined, first, second);
  return cells.length === 3 ? readFields(first, second, third) : A_MOVE;
}

function readEntries(entries: Iterable<[string, unknown]>): Reading {
  const values: Partial<Record<Field, string>> = {};
  for (const [key, value] of entries) {
    const field = fieldNamed(key);
    if (!field && (REMARKS.test(key) || (key === "move" && typeof value === "number"))) continue;
    if (!field || field in values) return `the fields "from", "to" and maybe "disk", once each, and not ${quote(key)}`;
    const text = typeof value === "string" || typeof value === "number" ? String(value) : "";
    if (field === "disk" && diskIn(text) === undefined) return 'a whole number in "disk"';
    if (field !== "disk" && pegIn(text) === undefined) return `a peg in "${field}"`;
    values[field] = text;
  }
  if (values.from === undefined || values.to === undefined) return 'both of the fields "from" and "to"';
  return readFields(values.disk, values.from, values.to);
}

function readObject(json: string): Reading {
  const object = parseLooseJson(json);
  if (!object) return 'valid JSON, such as {"from": "A", "to": "C"}';
  const isHint = "move" in object && !Object.keys(object).some((key) => fieldNamed(key));
  if ("moves" in object) return A_JSON_OBJECT;
  if (!isHint) return readEntries(Object.entries(object));
  const stray = Object.keys(object).find((key) => key !== "move" && !REMARKS.test(key));
  if (stray !== undefined) return `no field ${quote(stray)} beside "move"`;
  return object.move === null ? 'a move in "move"' : readMove(JSON.stringify(object.move));
}

/** Reads one move in any form: an object, a tuple, form fields, a row of cells or a sentence. */
export function readMove(written: string): Reading {
  const text = (written.includes("\n") ? withoutComments(written) : written).trim();
  if (text.startsWith("{")) return text.endsWith("}") ? readObject(text) : A_JSON_OBJECT;
  if (/^\w+=[^>]*&/.test(text)) return readEntries(new URLSearchParams(text));

  if (text.replace(/\s+/g, " ").length > MAX_MOVE_LENGTH) return A_MOVE;
  const inside = /^\[(.*)\]$|^\((.*)\)$/s.exec(text);
  const bare = decodeEscapes(inside ? (inside[1] ?? inside[2] ?? "") : text);
  const sentence = readSentence(tidy(unquote(tidy(bare))));
  return typeof sentence === "number" ? sentence : readCells(bare.normalize("NFKC"));
}

const BARE_VALUES = /^[[(]?[\s"']*\d+(?:[\s,;"']+\w\b)+[\s,;"']*[\])]?$/;

/** Whether a pair such as `2,0` could be the start of a triple like the one before it, cut off. */
export function isCutOff(move: WrittenMove, text: string, previous: WrittenMove, previousText: string): boolean {
  if (diskOf(move) !== undefined || diskOf(previous) === undefined) return false;
  const sameStyle = isNumbered(targetOf(move)) === isNumbered(sourceOf(previous));
  return sameStyle && BARE_VALUES.test(text) && BARE_VALUES.test(previousText);
}
