import { anyOf, sequence } from "../1-text/patterns.ts";
import { WORDS } from "../2-words/vocabulary.ts";
import { type Entry, entryOf, Layout } from "../3-line/entry.ts";

/** A line that starts with # or //, but not with a spreadsheet's error such as #N/A or #REF!. */
const COMMENT_LINE = /^\s*(?:#(?!N\/A|[A-Z/0]{3,6}[!?])|\/\/)/;

/** These look like comments, but may be a step of the answer, or give the size of an exercise. */
const STEP_OR_SIZE = anyOf("i", [
  // "## Move disk 1 from A to C"
  /^\s*##+ /,
  // "# Step 3: A to C", "#3. A to C"
  /^\s*# ?(?:step )?\d+[.:) ]/,
  // "# n = 4"
  /^\s*(?:#|\/\/) ?n ?=/,
]);

const NUMBERED_NOUN = [...WORDS.diskNoun, ...WORDS.pegNoun, "move", "step"].join("|");
/** Here the # only means "number", and starts no comment. */
const NUMBER_SIGN = anyOf("u", [
  // "disk #1", "| #1 |"
  /(?<=\p{L}{3} ?|[|(] ?)#\d/u,
  // "disk # 1"
  String.raw`(?<=(?:${NUMBERED_NOUN}) )# \d`,
]);
/** A # or // that follows something else on its line, and the rest of that line. */
const TRAILING_COMMENT = sequence("isu", [/(?=#|\/\/)/, /(?<=[^\s#]\s*)/, `(?!${NUMBER_SIGN.source})`, /.*/]);
const SIGN_OF_GAP = /\.\.\.|…|omitted|and so on/i;

const COMMENT = entryOf(Layout, { form: "comment" });
const COMMENT_ON_GAP = entryOf(Layout, { form: "comment", suspicion: "elided" });

export function isCommentLine(line: string): boolean {
  return COMMENT_LINE.test(line);
}

export function mayBeStepOrSize(commentLine: string): boolean {
  return STEP_OR_SIZE.test(commentLine);
}

export function withoutTrailingComment(line: string): string {
  const mayHaveComment = line.includes("#") || line.includes("//");
  return mayHaveComment ? line.replace(TRAILING_COMMENT, "").trimEnd() : line;
}

export function endsInComment(line: string): boolean {
  return isCommentLine(line) || withoutTrailingComment(line).length < line.trimEnd().length;
}

/** A comment holds no move, but it may say that some are left out. */
export function readComment(comment: string): Entry {
  return SIGN_OF_GAP.test(comment) ? COMMENT_ON_GAP : COMMENT;
}
