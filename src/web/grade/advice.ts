import type { Advice } from "../../puzzle/error.ts";
import type { Verdict } from "../../puzzle/grade.ts";
import { counted } from "../../render/status.ts";
import { labelOf } from "../shared/plain-words.ts";

/** The label of the button that follows the advice. `what` is "it", or stands for several files. */
export function describeAdvice({ option, value }: Advice, what: string): string {
  if (value === undefined) return `Fill in "${labelOf(option)}"`;
  if (option === "firstPeg") return `Grade ${what} with pegs counted from ${value}`;
  return `Grade ${what} for ${counted(value, option === "pegs" ? "peg" : "disk")}`;
}

/** The API's detail names a query's option. On the page, a button stands in its place. */
export function withoutAdvice(verdict: Verdict): Verdict {
  const { error } = verdict;
  if (!error?.summary) return verdict;
  // The detail of an unreadable answer starts with its line.
  const place = error.reason ? `Line ${error.line}: ` : "";
  return { ...verdict, error: { ...error, detail: place + error.summary } };
}
