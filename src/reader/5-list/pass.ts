import { isMove } from "../3-line/entry.ts";
import type { Transcript } from "../4-scan/transcript.ts";

/** A pass revises the entries of a transcript by what only several lines together can show. */
export interface Pass<Context = unknown> {
  /** `hanoi verify --explain` prints this name beside each line that the pass has revised. */
  readonly name: string;
  apply(transcript: Transcript, context: Context): void;
}

export function runPasses<Context>(passes: readonly Pass<Context>[], transcript: Transcript, context: Context): void {
  for (const pass of passes) {
    transcript.startPass(pass.name);
    pass.apply(transcript, context);
  }
}

/**
 * Calls `visit` with the index of each move that stands out, and with the index of the move before it. A move stands
 * out unless it looks like a move directly above it: it has the same shape, and both or neither are titles. So in a
 * plain list only the first move stands out. `visit` may revise entries.
 */
export function forEachMoveThatStandsOut(
  transcript: Transcript,
  visit: (index: number, previous: number | undefined) => void,
): void {
  const { entries } = transcript;
  let previous: number | undefined;
  for (let index = 0; index < entries.length; index++) {
    const entry = transcript.at(index);
    if (!isMove(entry)) continue;
    const above = previous === index - 1 ? transcript.at(previous) : undefined;
    if (above?.shape !== entry.shape || above.isTitle !== entry.isTitle) visit(index, previous);
    if (isMove(entries[index])) previous = index;
  }
}
