import { isDiskPhrase, isPegPhrase, type Phrase } from "../../2-words/phrases.ts";
import { isLink, isOf } from "../../2-words/tokens.ts";

/**
 * The part of a line that speaks of one move. It ends with the move's second peg. "Move disk 1 from A to C" has the
 * pegs A and C, and the words "move", "disk 1", "from" and "to".
 */
export interface Statement {
  from?: Phrase;
  to?: Phrase;
  /** All of its phrases but the two pegs. */
  readonly words: Phrase[];
  /** How many of the words come before its first peg. It is undefined until a peg has been found. */
  wordsBeforePegs?: number;
}

export interface Sentence {
  /** Each has a source, a target or both. */
  readonly statements: readonly Statement[];
  /** The words after the last statement. */
  readonly tail: readonly Phrase[];
}

type Side = "from" | "to";

/** A phrase of a line, seen while the line is being split. */
interface Cursor {
  readonly line: readonly Phrase[];
  readonly index: number;
  /** The index of the last phrase that is not closing punctuation. */
  readonly lastIndex: number;
}

/** Splits a line into one statement for each move that it speaks of. */
export function splitStatements(line: readonly Phrase[]): Sentence {
  const lastIndex = line.findLastIndex((phrase) => phrase.kind !== "stop" && phrase.text !== "|");
  const closed: Statement[] = [];
  let open: Statement = { words: [] };
  for (const [index, phrase] of line.entries()) {
    const cursor = { line, index, lastIndex };
    const side = sideOf(cursor, open);
    // A second source, or a second target, belongs to the next move.
    const startsNextMove = side ? open[side] !== undefined : endsHalfMove(cursor, open);
    if (startsNextMove) open = close(open, closed);

    if (side) addPeg(open, side, phrase);
    else addWord(cursor, open, closed.at(-1));
    if (open.from && open.to) open = close(open, closed);
  }
  if (open.from ?? open.to) open = close(open, closed);
  return { statements: closed, tail: open.words };
}

/** Adds the statement to those that are closed, and returns a new, empty one. */
function close(statement: Statement, closed: Statement[]): Statement {
  closed.push(statement);
  return { words: [] };
}

function addPeg(statement: Statement, side: Side, peg: Phrase): void {
  statement[side] = peg;
  statement.wordsBeforePegs ??= statement.words.length;
}

/** A word belongs to the open statement, except for a disk that is named after its move. */
function addWord(cursor: Cursor, open: Statement, previous: Statement | undefined): void {
  const word = cursor.line[cursor.index] as Phrase;
  if (previous && isDiskOf(previous, cursor, open)) {
    previous.words.push(word);
    // The words that led up to the disk, such as "with", say nothing more.
    open.words.length = 0;
  } else open.words.push(word);
}

/** Tells whether the phrase is the source or the target of the open statement, or neither. */
function sideOf(cursor: Cursor, open: Statement): Side | undefined {
  const isPlace = isPegPhrase(cursor.line[cursor.index]) || isDiskAsPlace(cursor, open);
  if (!isPlace) return undefined;
  return sideByWordBefore(cursor, open) ?? sideByLinkAfter(cursor) ?? (isLoneTarget(cursor) ? "to" : undefined);
}

/** In "put disk 1 on disk 2" the second disk is a place. In "on disk 2 at C" it is not, as the peg is named too. */
function isDiskAsPlace({ line, index }: Cursor, open: Statement): boolean {
  const isSecondDisk = isDiskPhrase(line[index] as Phrase) && open.words.some(isDiskPhrase);
  const isItsPegNamed = isPegPhrase(line[index + 2]) && !isOf(line[index + 1], "to");
  return isSecondDisk && !isItsPegNamed;
}

/** Finds the A of "from A" and of "C ← A", and the C of "from A to C" and of "put disk 1 on C". */
function sideByWordBefore({ line, index, lastIndex }: Cursor, open: Statement): Side | undefined {
  const before = line[index - 1];
  if (isOf(before, "from") || (open.to && isOf(before, "backArrow"))) return "from";
  if (open.from && isOf(before, "to", "arrow", "dash", "on")) return "to";
  // Without a source, "on C" is a target only at the end of a command. "Disk 1 lies on C" is no move.
  const endsWithOn = isOf(before, "on") && index === lastIndex;
  return endsWithOn && startsWithVerb(line) ? "to" : undefined;
}

function startsWithVerb(line: readonly Phrase[]): boolean {
  const firstWord = line.find((phrase) => phrase.kind !== "comma");
  return isOf(firstWord, "verb");
}

/** Finds the first peg of "A to C" and of "C ← A", where no "from" tells that it is a peg. */
function sideByLinkAfter({ line, index }: Cursor): Side | undefined {
  const [peg, link, otherPeg, nextLink, nextValue] = line.slice(index, index + 5);
  if (!peg || !otherPeg || !isLink(link) || !arePegsOfOneKind(peg, otherPeg)) return undefined;
  // In "1 - 2 - 3" and "1 → 2 → 3" the first number is the disk.
  const opensTriple = peg.kind === "number" && isLink(nextLink) && isOf(nextValue, "number");
  if (opensTriple) return undefined;
  return isOf(link, "backArrow") ? "to" : "from";
}

/** In "1 to C" and "1 to peg 3" the 1 is a disk, since a writer names both pegs in the same way. */
function arePegsOfOneKind(first: Phrase, second: Phrase): boolean {
  const isOnlySecondCalledPeg = first.kind === "number" && !first.names && second.names !== undefined;
  return first.kind === second.kind && isPegPhrase(second) && !isOnlySecondCalledPeg;
}

/** Finds the C of "disk 1 to C" and of "disk 1 → C", where no source has come yet. */
function isLoneTarget({ line, index }: Cursor): boolean {
  const before = line[index - 1];
  if (before?.kind !== "arrow") return isOf(before, "to");
  // An arrow may also lead from a move to the towers after it: "→ A: [3, 2]" or "→ A [3, 2]".
  const [peg, after] = line.slice(index, index + 2);
  const opensBracket = Math.max(peg?.depth ?? 0, after?.depth ?? 0) > before.depth;
  return !isOf(after, "colon") && !opensBracket;
}

/** Whether the phrase shows that a statement with one peg will get no second peg. */
function endsHalfMove({ line, index }: Cursor, open: Statement): boolean {
  const phrase = line[index] as Phrase;
  if (open.to && isOf(phrase, "stop", "verb", "colon", "comma")) {
    // "To C, from A" gets its source after the comma. In "to C, from A to B" that source belongs to the next move.
    const [nextWord, _source, afterSource] = line.slice(index + 1, index + 4);
    const sourceFollows = isOf(nextWord, "from") && !isLink(afterSource);
    return !sourceFollows;
  }
  // In "disk 1 to C disk 2 to B" the second disk starts the next move.
  const hasPeg = (open.from ?? open.to) !== undefined;
  const isSecondDisk = isDiskPhrase(phrase) && open.words.some(isDiskPhrase);
  return hasPeg && isSecondDisk;
}

const WORDS_BEFORE_TRAILING_DISK = ["moves", "with", "using"];

/** Whether the phrase is a disk that belongs to the move before it: "A → C (disk 1)", "A → C: move disk 1". */
function isDiskOf(previous: Statement, { line, index, lastIndex }: Cursor, open: Statement): boolean {
  const disk = line[index] as Phrase;
  if (!isDiskPhrase(disk) || open.from || open.to) return false;
  if (!previous.to || previous.words.some(isDiskPhrase)) return false;
  const followsDirectly = open.words.every(
    (word) => isOf(word, "verb", "colon", "comma", "dash") || WORDS_BEFORE_TRAILING_DISK.includes(word.text),
  );
  const isInBrackets = disk.depth > previous.to.depth;
  return followsDirectly && (index >= lastIndex || isInBrackets);
}
