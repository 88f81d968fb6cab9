import { ApiError } from "../../client/api.ts";
import type { Verdict } from "../../puzzle/grade.ts";
import { api } from "../shared/address.ts";
import { inPlainWords } from "../shared/plain-words.ts";
import { textOf } from "./files.ts";

export interface LineRange {
  readonly first: number;
  readonly last: number;
}

export interface Graded {
  readonly text: string;
  readonly verdict: Verdict;
  /** The lines that were graded, if not all were. */
  readonly range?: LineRange | undefined;
}

/** One of several files. It has either a verdict, or the reason why it has none. */
export interface Row {
  readonly name: string;
  readonly graded?: Graded;
  readonly trouble?: string;
}

export async function gradeText(text: string, query: URLSearchParams, range?: LineRange): Promise<Graded> {
  return { text, range, verdict: await api.verify(range ? onlyLines(text, range) : text, query) };
}

/** The other lines become empty, so that each line keeps its number. */
function onlyLines(text: string, { first, last }: LineRange): string {
  const kept = text.split("\n").slice(first - 1, last);
  return "\n".repeat(first - 1) + kept.join("\n");
}

/** What is wrong with one file goes into its row. A fault of the form or of the server stops all grading. */
export async function gradeFile(file: File, query: URLSearchParams): Promise<Row> {
  try {
    return { name: file.name, graded: await gradeText(await textOf(file), query) };
  } catch (error) {
    if (!isFaultOfFile(error)) throw error;
    return { name: file.name, trouble: inPlainWords(error) };
  }
}

function isFaultOfFile(error: unknown): boolean {
  if (!(error instanceof ApiError)) return true;
  return error.code === "too-large" || (error.code === "invalid-request" && error.facts.field === undefined);
}
