import pLimit from "p-limit";
import { useRef, useState } from "preact/hooks";
import { textOf } from "./files.ts";
import { type Graded, gradeFile, gradeText, type LineRange, type Row } from "./grading.ts";
import { type Fields, FRESH_FIELDS, queryOf } from "./query.ts";

/** All that the user has given. Several files take the place of the text. */
export interface Input {
  readonly fields: Fields;
  readonly text: string;
  readonly files: readonly File[];
}

export type Outcome =
  | { readonly kind: "editing" }
  | { readonly kind: "grading" }
  | { readonly kind: "failed"; readonly error: unknown }
  | { readonly kind: "graded"; readonly graded: Graded }
  | { readonly kind: "table"; readonly rows: readonly Row[] };

export interface Grading {
  readonly input: Input;
  readonly outcome: Outcome;
  /** Any edit takes the outcome away, so that no verdict stands beside another text. */
  edit(changes: Partial<Input>): void;
  grade(changes?: Partial<Input>, range?: LineRange): void;
  takeFiles(files: readonly File[]): void;
}

const FILES_AT_ONCE = 4;
const EDITING: Outcome = { kind: "editing" };

export function useGrading(): Grading {
  const [input, setInput] = useState<Input>({ fields: FRESH_FIELDS, text: "", files: [] });
  const [outcome, setOutcome] = useState(EDITING);
  /** After an edit, or another grading, the work that is under way is no longer wanted. */
  const work = useRef(new AbortController());

  function edit(changes: Partial<Input>): void {
    work.current.abort();
    setInput((before) => ({ ...before, ...changes }));
    setOutcome(EDITING);
  }

  async function run(task: (signal: AbortSignal) => Promise<Outcome>): Promise<void> {
    work.current.abort();
    const controller = new AbortController();
    const { signal } = controller;
    work.current = controller;
    setOutcome({ kind: "grading" });
    const result = await task(signal).catch((error): Outcome => ({ kind: "failed", error }));
    if (!signal.aborted) setOutcome(result);
    // If one file has failed, those that are still waiting need no verdict.
    controller.abort();
  }

  function grade(changes: Partial<Input> = {}, range?: LineRange): void {
    edit(changes);
    void run((signal) => outcomeOf({ ...input, ...changes }, signal, range));
  }

  function takeFiles(files: readonly File[]): void {
    const [file] = files;
    if (files.length > 1) grade({ text: "", files });
    else if (file) void run((signal) => gradeAsText(file, signal));
  }

  /** A single file goes into the text area, where it can be corrected. */
  async function gradeAsText(file: File, signal: AbortSignal): Promise<Outcome> {
    const changes = { text: await textOf(file), files: [] };
    signal.throwIfAborted();
    setInput((before) => ({ ...before, ...changes }));
    return outcomeOf({ ...input, ...changes }, signal);
  }

  return { input, outcome, edit, grade, takeFiles };
}

async function outcomeOf({ fields, text, files }: Input, signal: AbortSignal, range?: LineRange): Promise<Outcome> {
  const query = queryOf(fields);
  if (files.length === 0) return { kind: "graded", graded: await gradeText(text, query, range) };
  const rows = await pLimit(FILES_AT_ONCE).map(files.toSorted(byName), (file) => {
    signal.throwIfAborted();
    return gradeFile(file, query);
  });
  return { kind: "table", rows };
}

function byName(one: File, other: File): number {
  return one.name.localeCompare(other.name, undefined, { numeric: true });
}
