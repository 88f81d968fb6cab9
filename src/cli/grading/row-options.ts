import { checkOption } from "../../library/options.ts";
import type { VerifyOptions } from "../../library/verify.ts";
import { invalid, quote } from "../../puzzle/error.ts";
import { pegLetter } from "../../puzzle/peg.ts";
import { Puzzle } from "../../puzzle/puzzle.ts";
import { fieldAt, isNull, parse, type RawFields, type RawJson } from "./raw-json.ts";

/** By an option's name, the path at which rows keep it. */
export type OptionPaths = Readonly<Record<string, string>>;

/** An option that a row may set for itself. */
interface RowOption {
  readonly name: keyof VerifyOptions;
  /** The name that rows from Python give it, if that is another. */
  readonly snakeCase?: string;
  /** Turns the ways in which datasets write the value into the one that the library takes. */
  convert?(value: unknown): unknown;
}

const OPTIONS: readonly RowOption[] = [
  { name: "disks", convert: asNumber },
  { name: "pegs", convert: asNumber },
  { name: "start", convert: asPosition },
  { name: "goal", convert: asPosition },
  { name: "firstPeg", snakeCase: "first_peg", convert: asNumber },
  { name: "pegNames", snakeCase: "peg_names" },
  { name: "answerTag", snakeCase: "answer_tag" },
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
  // On Node 20, a copy that is made by spreading is many times as slow to add to.
  const options = Object.assign({}, flags) as Record<string, unknown>;
  for (const option of OPTIONS) {
    const { name } = option;
    const path = paths[name];
    const field = path ? fieldAt(row, path) : fieldNamedFor(option, row);
    if (path && !field && flags[name] === undefined) {
      throw invalid(name, `the row has no field ${quote(path)}, which --map names.`);
    }
    const value = field && parse(field);
    if (isEmpty(value)) continue;
    options[name] = option.convert ? option.convert(value) : value;
    checkOption(name, options[name]);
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

function asNumber(value: unknown): unknown {
  return typeof value === "string" && WHOLE_NUMBER.test(value) ? Number(value) : value;
}

/** Towers may be a list, as `[[3], [], [2, 1]]`, in place of `{"A": [3], "C": [2, 1]}`. */
function asPosition(value: unknown): unknown {
  return Array.isArray(value) ? Object.fromEntries(value.map((tower, peg) => [pegLetter(peg), tower])) : value;
}
