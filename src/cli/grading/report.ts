import type { Result } from "./result.ts";

/** Turns results into output. Each method returns the text to print now. */
export interface Report {
  add(result: Result): string;
  end(): Iterable<string>;
}
