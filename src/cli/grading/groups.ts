import { detach } from "../../common/memoize.ts";
import { quote } from "../../puzzle/error.ts";
import type { Verdict } from "../../puzzle/grade.ts";
import { type Cell, cellAt, cellOfField, textOfCell } from "./cell.ts";
import { fieldAt, type RawFields } from "./raw-json.ts";
import { Tally } from "./tally.ts";

/** The answers that have the same values in the fields that `--by` names. */
export interface Group {
  readonly values: readonly Cell[];
  readonly tally: Tally;
}

/** It matches "1.0" and "-0.50", but not "12345678901234567890". */
const DECIMAL_FRACTION = /^-?\d+\.\d+$/;
/** It matches "12", "-0.5" and "1e-3". */
const NUMBER = /^-?\d+(?:\.\d+)?(?:e[-+]?\d+)?$/i;
const ROW_PREFIX = /^row\./;

/** Sorts verdicts into groups by the values at some paths. */
export class Groups {
  readonly #paths: readonly string[];
  readonly #groups = new Map<string, Group>();
  /** A path that no answer has is likely misspelt. */
  readonly #unseenPaths: Set<string>;

  constructor(paths: readonly string[]) {
    this.#paths = paths;
    this.#unseenPaths = new Set(paths);
    // The error of an illegal move has no reason, so every answer may lack this field although it is spelt right.
    this.#unseenPaths.delete("error.reason");
  }

  add(verdict: Verdict, fields: RawFields): void {
    const values = this.#paths.map((path) => {
      const value = valueAt(path, verdict, fields);
      if (value !== undefined) this.#unseenPaths.delete(path);
      return normalized(value ?? null);
    });
    // Values that look the same in a table are one group, such as 5 and "5".
    const key = JSON.stringify(values.map(textOfCell));
    const group = this.#groups.get(key) ?? { values, tally: new Tally() };
    this.#groups.set(key, group);
    group.tally.add(verdict);
  }

  /** Throws if there are answers, and none of them has one of the paths. */
  sorted(): Group[] {
    const [unseenPath] = this.#unseenPaths;
    if (this.#groups.size > 0 && unseenPath !== undefined) {
      throw new Error(`--by: no answer has a field named ${quote(unseenPath)}.`);
    }
    const keyed = Array.from(this.#groups.values(), (group) => ({ group, keys: group.values.map(sortKeyOf) }));
    const collator = new Intl.Collator("en", { numeric: true });
    keyed.sort((one, other) => compareKeys(one.keys, other.keys, collator));
    return keyed.map(({ group }) => group);
  }
}

/** Looks in the verdict, then in the row, and then in the puzzle that was graded. "row.score" is the row's own `score`. */
function valueAt(path: string, verdict: Verdict, fields: RawFields): Cell | undefined {
  const inVerdict = cellAt(verdict, path);
  if (inVerdict !== undefined) return inVerdict;
  const inRow = fieldAt(fields, path) ?? fieldAt(fields, path.replace(ROW_PREFIX, ""));
  return inRow ? cellOfField(inRow) : cellAt(verdict.puzzle, path);
}

/** 1.0 and 1 are one group, but a long id keeps its digits. A value that is kept must not keep its whole row in memory. */
function normalized(value: Cell): Cell {
  if (value === null || typeof value !== "object") return value;
  return DECIMAL_FRACTION.test(value.source) ? Number(value.source) : { source: detach(value.source) };
}

interface SortKey {
  /** A value that is no number gets the highest, so that it comes after all the numbers. */
  readonly number: number;
  readonly text: string;
}

function sortKeyOf(value: Cell): SortKey {
  const text = textOfCell(value);
  return { number: NUMBER.test(text) ? Number(text) : Number.MAX_VALUE, text };
}

/** Compares field by field. Numbers go by their value, as 0.25 before 0.5, and text as people count: "v9", "v10". */
function compareKeys(keys: readonly SortKey[], otherKeys: readonly SortKey[], collator: Intl.Collator): number {
  for (const [field, key] of keys.entries()) {
    const other = otherKeys[field] as SortKey;
    const order = key.number - other.number || collator.compare(key.text, other.text);
    if (order !== 0) return order;
  }
  return 0;
}
