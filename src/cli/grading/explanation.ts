import type { VerifyOptions } from "../../library/verify.ts";
import { printable } from "../../puzzle/error.ts";
import { Puzzle } from "../../puzzle/puzzle.ts";
import { textOf } from "../../reader/1-text/text.ts";
import { explain } from "../../reader/explain.ts";
import { readAnswer } from "../../reader/read-answer.ts";

const MAX_TEXT_LENGTH = 60;

/** The lines that `--explain` prints before the verdict. */
export function* explanationOf(answer: Uint8Array, options: VerifyOptions): Generator<string> {
  const text = textOf(answer);
  yield rowOf("Line", "Read as", "Rule", "Text");
  for (const note of explain(text, readAnswer(text, new Puzzle(options), options))) {
    yield rowOf(String(note.line), note.readAs, note.rule, shortened(note.text));
  }
  yield "\n";
}

/** The columns have fixed widths, so that a long text is printed as it is explained. */
function rowOf(line: string, readAs: string, rule: string, text: string): string {
  const row = [line.padStart(4), readAs.padEnd(31), rule.padEnd(27), text].join("  ");
  return `${printable(row).trimEnd()}\n`;
}

function shortened(line: string): string {
  const text = line.trim().replaceAll("\t", " ");
  return text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH)}…` : text;
}
