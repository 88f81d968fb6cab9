import { anyOf } from "../../1-text/patterns.ts";
import { entryOf, Remark } from "../entry.ts";
import type { Form } from "../line.ts";

const OUTPUT_FUNCTION = String.raw`\b(?:print\w*|puts|log|write\w*|append|push\w*)!?`;

/** These start a program's statement. Prose such as "which puts (3) on B" has a space before its bracket. */
const STATEMENT = anyOf("i", [
  // print(n, a, c), moves.append((a, c))
  String.raw`${OUTPUT_FUNCTION}\(`,
  // printf ("Move…"), Console.WriteLine ($"Move…")
  String.raw`${OUTPUT_FUNCTION} \( ?[f$@]?["'\x60]`,
  /\bdef \w+ ?\(/,
  // "return [(a, c)]" at the start of a line, or after an "if".
  /(?:^\s*|[:){] ?)return [[(]/,
  /cout ?<</,
]);

/** A format string has placeholders where its disk and pegs will be: "disk %d", "from {source}". LaTeX's braces are none. */
const PLACEHOLDER = /(?:\b(?:from|to|dis[kc]|peg|rod|tower)|[-=]>|→) ?['"$#]?(?:%[sdc]\b|\{[a-z_]{3,}\})/i;
/** What stands between the two pegs of a move. */
const LINK = / to |[-=]>|→/;

/** A line that makes a move and only then looks like code is no statement: its move must not be skipped. */
export function isSourceCode(written: string): boolean {
  const statementStart = written.search(STATEMENT);
  const isStatement = statementStart >= 0 && !LINK.test(written.slice(0, statementStart));
  return isStatement || PLACEHOLDER.test(written);
}

/** A program that prints moves is no list of moves. */
export const sourceCode: Form = {
  name: "source-code",
  read({ written }) {
    return isSourceCode(written) ? [entryOf(Remark, { isDescription: true })] : undefined;
  },
};
