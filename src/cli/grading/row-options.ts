import type { VerifyOptions } from "../../library.ts";
import { invalid, quote } from "../../puzzle/error.ts";
import { pegLetter } from "../../puzzle/peg.ts";
import { Puzzle } from "../../puzzle/puzzle.ts";
import { fieldAt, isNull, parse, type RawFields, type RawJson } from "./raw-json.ts";

/** By an option's name, the path at which rows keep it. */
export type OptionPaths = Readonly<Record<string, string>>;

/** An option that a row may set for itself. These are checked by hand, since loading zod would slow the command's start. */
interface RowOption {
  readonly name: keyof VerifyOptions;
  /** The name that rows from Python give it, if that is another. */
  readonly snakeCase?: string;
  /** Gives the option's value, or undefined if the row's value is of the wrong kind. */
  read(value: unknown): unknown;
  readonly expected: string;
}

const OPTIONS: readonly RowOption[] = [
  { name: "disks", read: asWholeNumber, expected: "a whole number" },
  { name: "pegs", read: asWholeNumber, expected: "a whole number" },
  { name: "start", read: asPosition, expected: "a peg or a position" },
  { name: "goal", read: asPosition, expected: "a peg or a position" },
  { name: "firstPeg", snakeCase: "first_peg", read: asFirstPeg, expected: "0 or 1" },
  { name: "pegNames", snakeCase: "peg_names", read: asNames, expected: "a list of names" },
  { name: "answerTag", snakeCase: "answer_tag", read: asText, expected: "a tag's name" },
];

/** It matches "5", " 5 " and "5.0", which is how a column of numbers with gaps comes out of pandas. */
const WHOLE_NUMBER = /^\s*\d+(?:\.0+)?\s*$/;
/** It matches "disks=meta.n". */
const MAPPING = /^([^=]*)=(.+)$/;

/** Reads each `--map OPTION=PATH`. */
export function readOptionPaths(mappings: readonly string[]): OptionPaths {
  const names: string[] = OPTIONS.map(({ name }) => name);
  const entries = mappings.map((mapping) => {
    const [, name = "", path] = MAPPING.exec(mapping) ?? [];
    if (names.includes(name)) return [name, path];
    throw invalid("--map", `expected OPTION=FIELD with one of ${names.join(", ")}, but got ${quote(mapping)}.`);
  });
  return Object.fromEntries(entries);
}

/** The options for one row. What the row says overrides the flags. */
export function optionsIn(row: RawFields, paths: OptionPaths, flags: VerifyOptions): VerifyOptions {
  const options: Record<string, unknown> = { ...flags };
  for (const option of OPTIONS) {
    const { name } = option;
    const path = paths[name];
    const field = path ? fieldAt(row, path) : fieldNamedFor(option, row);
    if (path && !field && flags[name] === undefined) {
      throw invalid(name, `the row has no field ${quote(path)}, which --map names.`);
    }
    const value = field && parse(field);
    if (isEmpty(value)) continue;
    options[name] = option.read(value);
    if (options[name] === undefined) throw invalid(name, `expected ${option.expected}.`);
  }
  if (options.disks === undefined && !new Puzzle(options).isSizeGiven) {
    throw invalid("disks", "the row does not say how many. Give --disks N, or name its field with --map disks=FIELD.");
  }
  return options;
}

/** A table may have a column for each spelling, with null in one of them. */
function fieldNamedFor({ name, snakeCase = name }: RowOption, row: RawFields): RawJson | undefined {
  const field = row.get(name);
  return field && !isNull(field) ? field : row.get(snakeCase);
}

/** In rows that were once a spreadsheet, an empty cell is null, NaN or "". A NaN has been parsed as null. */
function isEmpty(value: unknown): boolean {
  return value === undefined || value === null || value === "";
}

function asText(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

function asWholeNumber(value: unknown): number | undefined {
  return WHOLE_NUMBER.test(String(value)) ? Number(value) : undefined;
}

function asFirstPeg(value: unknown): number | undefined {
  const number = asWholeNumber(value);
  return number === 0 || number === 1 ? number : undefined;
}

function asNames(value: unknown): unknown {
  const isListOfNames = Array.isArray(value) && value.every(asText);
  return isListOfNames ? value : asText(value);
}

/** A position is a peg's number, a text such as "ACC", or towers: `{"A": [3], "C": [2, 1]}` or `[[3], [], [2, 1]]`. */
function asPosition(value: unknown): unknown {
  if (typeof value !== "object") return Number.isInteger(value) ? value : asText(value);
  if (!Object.values(value as object).every(isTower)) return undefined;
  return Array.isArray(value) ? Object.fromEntries(value.map((tower, peg) => [pegLetter(peg), tower])) : value;
}

function isTower(value: unknown): boolean {
  return value === null || (Array.isArray(value) && value.every(Number.isInteger));
}
