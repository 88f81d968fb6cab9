import { readTowers } from "../../puzzle/board.ts";
import { invalid } from "../../puzzle/error.ts";
import { MAX_PEGS } from "../../puzzle/limits.ts";
import { pegLetter } from "../../puzzle/peg.ts";

export interface TypedPosition {
  /** As the API takes it. */
  readonly written: string;
  /** It is undefined if only a peg was named. */
  readonly disks?: number | undefined;
}

/** One peg's disks, as our pages print them: "A [3, 2]" or "Peg A: 3, 2". The label is all since the last tower. */
const TOWER = /(?<label>[^:[\]]{1,80})(?::\s?\[?|\[)(?<sizes>[\d,\s]*)/g;
/** A peg for each disk, such as "ACC". */
const PEG_FOR_EACH_DISK = /^[A-H\d]{2,}$/i;
const LAST_WORD = /\S*$/;

export function ownNamesIn(field: string): string[] {
  return field.trim() === "" ? [] : field.split(",").map((name) => name.trim());
}

/** Reads a peg or its own name, a peg for each disk, or towers. It leaves anything else for the API to judge. */
export function readTypedPosition(field: string, typed: string, ownNames: readonly string[]): TypedPosition {
  const text = typed.trim();
  const namedPeg = ownNames.findIndex((name) => isSameName(name, text));
  if (namedPeg >= 0) return { written: letterOfNamedPeg(field, namedPeg, ownNames) };

  const towers: Record<string, number[]> = {};
  for (const { groups: { label = "", sizes = "" } = {} } of text.matchAll(TOWER)) {
    const disks = (sizes.match(/\d+/g) ?? []).map(Number);
    const peg = pegAtEndOf(label.trim(), ownNames);
    if (disks.length > 0) towers[peg] = [...(towers[peg] ?? []), ...disks];
  }
  if (Object.keys(towers).length === 0) {
    return { written: text, disks: PEG_FOR_EACH_DISK.test(text) ? text.length : undefined };
  }
  const position = readTowers(field, towers, MAX_PEGS, 1);
  return { written: position.map(pegLetter).reverse().join(""), disks: position.length };
}

function isSameName(one: string, other: string): boolean {
  return one.localeCompare(other, "en", { sensitivity: "accent" }) === 0;
}

/** Goal starts as "C", which among the names L, C and R could mean two pegs. */
function letterOfNamedPeg(field: string, peg: number, ownNames: readonly string[]): string {
  const name = ownNames[peg] as string;
  const isLetterOfAnother = ownNames.some((_, other) => other !== peg && isSameName(pegLetter(other), name));
  if (!isLetterOfAnother) return pegLetter(peg);
  throw invalid(field, `${name} is the name of one peg, and the letter of another. Type left, middle or right.`);
}

/** It finds the peg in "Peg A", and in "from the bottom. New York". */
function pegAtEndOf(label: string, ownNames: readonly string[]): string {
  const endsIn = (name: string): boolean => isSameName(` ${label}`.slice(-name.length - 1), ` ${name}`);
  const [longest] = ownNames.filter(endsIn).sort((one, other) => other.length - one.length);
  return longest === undefined ? (LAST_WORD.exec(label)?.[0] ?? "") : pegLetter(ownNames.indexOf(longest));
}
