import { isLink, isOf, type Token, type TokenKind } from "./tokens.ts";

// Some words play two parts: "a" is a peg or an article, and "top" is a filler or speaks of several disks.

/** A token with its neighbours on the line. */
interface Context {
  readonly twoBefore: Token | undefined;
  readonly before: Token | undefined;
  readonly word: Token;
  readonly after: Token | undefined;
}

/** Gives each ambiguous token the kind that its neighbours call for. */
export function resolveAmbiguities(tokens: readonly Token[]): Token[] {
  return tokens.map((word, index) => {
    const context = { twoBefore: tokens[index - 2], before: tokens[index - 1], word, after: tokens[index + 1] };
    // In "disk one" and "peg one", the word is a number.
    if (word.text === "one" && isOf(context.before, "diskNoun", "pegNoun")) {
      return { ...word, kind: "number", text: "1" };
    }
    const kind = isFiller(context) ? "filler" : kindInContext(context);
    return kind === word.kind ? word : { ...word, kind };
  });
}

function isFiller(context: Context): boolean {
  const { before, word, after } = context;
  switch (word.text) {
    case "a":
      return isArticle(context);
    case "i": // "I move", but not "from I to III"
      return isOf(after, "verb", "filler", "unknown");
    case "one": // "the small one"
      return true;
    case "empty": // "to the empty peg B", but not "B is empty"
      return isOf(after, "pegNoun") || (isOf(after, "name") && before?.text === "the");
    case "is": // "disk 1 is moved", but not "disk 1 is on C"
      return isOf(after, "verb");
    default:
      return isIdlePunctuation(context) || isUncertainSize(context);
  }
}

/** The "a" in "move a disk" is an article. The one in "from b to a using c" is a peg. */
function isArticle({ twoBefore, before, word, after }: Context): boolean {
  if (word.isCapitalA || isOf(before, "pegNoun", "from")) return false;
  if (after === undefined || after.depth !== word.depth) return false;
  const endsMove = isOf(twoBefore, "letter") && isLink(before);
  if (endsMove && after.kind === "unknown") return false;
  return isOf(after, "diskNoun", "size", "name", "unknown") || after.text === "single";
}

/** The full stop in "disk no. 2" ends no sentence, and the colon in "from: A" starts no clause. */
function isIdlePunctuation({ before, word }: Context): boolean {
  if (word.kind === "stop") return before?.text === "no" || before?.text === "nr";
  return word.kind === "colon" && isOf(before, "from", "to");
}

/** "The second smallest disk" and "the next largest" name no disk for certain, so both of their words are dropped. */
function isUncertainSize({ before, word, after }: Context): boolean {
  if (word.kind === "size") return isOf(before, "ordinal") || before?.text === "next";
  return word.kind === "ordinal" && isOf(after, "size");
}

function kindInContext({ twoBefore, before, word, after }: Context): TokenKind {
  // "Disk n" and "the top 2" speak of the method, and not of one disk.
  if (word.text === "n" && isOf(before, "diskNoun")) return "several";
  if (word.text === "top" && isOf(after, "number") && after?.text !== "1") return "several";
  // A program's "1 disks" is one disk, but "n-1 disks" are several.
  if (word.kind === "several" && before?.text === "1" && twoBefore?.text !== "-") return "diskNoun";
  // "Moves" is a verb in "disk 1 moves to C", and a noun in "7 moves".
  if (word.text === "moves" && isOf(twoBefore, "diskNoun")) return "verb";
  return word.kind;
}
