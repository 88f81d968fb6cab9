import { isLoneNumber, isPegPhrase, type Phrase } from "../../2-words/phrases.ts";
import { hasKind, isOf } from "../../2-words/tokens.ts";
import { ROLE_NAMES } from "../../2-words/vocabulary.ts";
import { amend, asMove, entryOf, Mention, type Move, placeNameOf, Remark } from "../entry.ts";
import type { Statement } from "./statements.ts";
import { subjectOf } from "./subject.ts";

/** A statement, with the words of its own clause and what they name. */
interface Clause {
  readonly statement: Statement;
  /** The statement's words, without a prompt or an earlier sentence on the line. */
  readonly words: readonly Phrase[];
  /** The disk and the pegs, as an entry that is a mention until it proves to be a move. */
  readonly mention: Mention;
}

/**
 * Tells a move from talk about a move. `earlierMove` is the first move on the line if one has come before this
 * statement, and `next` is the statement after this one.
 */
export function readStatement(
  statement: Statement,
  earlierMove?: Statement,
  next?: Statement,
): Move | Mention | Remark {
  const clause = clauseOf(statement);
  const { mention } = clause;
  // The "so that disk 3 can go to C" after a move only gives the reason for that move.
  const isReason = earlierMove !== undefined && !statement.from && hasKind(clause.words, "because");
  if (isReason || isNotCarriedOut(statement) || isRangeOfSteps(clause)) {
    return entryOf(Remark, { isDescription: true });
  }
  if (earlierMove && explains(clause, earlierMove)) return amend(mention, { prose: "within" });

  if (mention.from && mention.to && (isAboutOneMove(clause) || continuesList(next))) {
    return asMove(mention, { isDoubtful: mayStartWithDisk(clause) });
  }
  if (!isCommand(clause)) return amend(mention, { prose: "within" });
  return readMoveWithoutSource(clause) ?? mention;
}

function clauseOf(statement: Statement): Clause {
  const words = ownWordsOf(statement);
  const mention = entryOf(Mention, {
    from: placeNameOf(statement.from),
    to: placeNameOf(statement.to),
    link: hasKind(words, "to", "on") ? "words" : "sign",
    isDescription: hasKind(words, "state"),
    prose: proseIn(statement, words),
    ...subjectOf(statement, words),
  });
  return { statement, words, mention };
}

/** Drops a prompt such as "Enter a number:" and any earlier sentence. A plain "Disk 1:" belongs to the move. */
function ownWordsOf({ words, wordsBeforePegs }: Statement): readonly Phrase[] {
  const end = words.slice(0, wordsBeforePegs).findLastIndex((word) => word.text === ":" || word.kind === "stop");
  const opening = words.slice(0, end + 1);
  // In "Rings to move: Move a disk", each part has a verb of its own.
  const hasTwoVerbs = hasKind(opening.slice(1), "verb") && isOf(words[end + 1], "verb");
  const isSeparate = isOf(words[end], "stop") || hasKind(opening, "unknown") || hasTwoVerbs;
  return isSeparate ? words.slice(end + 1) : words;
}

function proseIn(statement: Statement, ownWords: readonly Phrase[]): Mention["prose"] {
  const hasThirdPeg = ownWords.some((word) => isPegPhrase(word) && word.kind !== "number");
  if (hasThirdPeg || hasKind(ownWords, "unknown", "because", "gap")) return "within";
  return hasKind(statement.words, "unknown") ? "beside" : "none";
}

/** "We cannot move disk 3 to C" and "To move disk 3 to C, …" make no move. */
function isNotCarriedOut({ words, wordsBeforePegs }: Statement): boolean {
  const lastPunctuation = words.slice(0, wordsBeforePegs).findLastIndex((word) => isOf(word, "stop", "comma", "colon"));
  const opening = words.slice(lastPunctuation + 1);
  const statesPurpose = isOf(opening[0], "to") && isOf(opening[1], "verb");
  return statesPurpose || hasKind(opening, "not");
}

/** In "steps 1-3 clear the way" the numbers are no pegs. */
function isRangeOfSteps({ statement, words, mention }: Clause): boolean {
  const startsWithNumber = statement.from !== undefined && isLoneNumber(statement.from);
  return startsWithNumber && hasKind(words, "dash") && mention.prose === "within";
}

/** After a move, a line may go on with a reason, a remark in brackets, or the towers. These are no further move. */
function explains({ statement, words }: Clause, earlierMove: Statement): boolean {
  const { from, to } = statement;
  if (!to || hasKind(words, "because")) return true;
  const isInBrackets = (from ?? to).depth > (earlierMove.to as Phrase).depth;
  if (isInBrackets) return true;
  // In "A → C, 3 - 2" the numbers are disks on a tower, since this line names its pegs by letters.
  if (from) return isLoneNumber(from) && !isOf(earlierMove.from, "number");
  // "From A to C, and then to B" does go on to another move.
  const namesNextTarget = to.kind === earlierMove.to?.kind && isOnlyTo(words);
  return earlierMove.from !== undefined && !namesNextTarget;
}

function isOnlyTo(words: readonly Phrase[]): boolean {
  const afterComma = isOf(words[0], "comma") ? words.slice(1) : words;
  return afterComma.length === 1 && isOf(afterComma[0], "to");
}

/** Whether the clause has a verb such as "move", or speaks of a disk. */
function hasAction({ words, mention }: Clause): boolean {
  return mention.disk !== undefined || hasKind(words, "verb", "diskNoun");
}

/** Among other words, two pegs are a move only if something is moved. "The way from A to C is long" is no move. */
function isAboutOneMove(clause: Clause): boolean {
  const { statement, mention } = clause;
  if (mention.isAboutSeveralDisks) return false;
  if (mention.prose !== "within") return true;
  // "Each call shifts a disk from the source to the target" tells of the method.
  const tellsOfMethod = mention.disk === undefined && ROLE_NAMES.has(statement.from?.text ?? "");
  return hasAction(clause) && !tellsOfMethod;
}

/** In "The answer is A to C, A to B" the bare second move shows that the first is a move too. */
function continuesList(next: Statement | undefined): boolean {
  if (!next?.from || !next.to) return false;
  return next.words.every((word) => isOf(word, "comma", "from", "to", "arrow", "dash"));
}

/** In "Move 1 to 3" the 1 may be a disk, and not a peg. */
function mayStartWithDisk({ statement, words, mention }: Clause): boolean {
  const isOnlyMoveTo = words.length === 2 && isOf(words[0], "verb") && isOf(words[1], "to");
  return isOnlyMoveTo && !mention.disk && isLoneNumber(statement.from as Phrase);
}

/** Whether the clause says what to do, as "Move the tower to C" and "Disk 2 to B" do. */
function isCommand(clause: Clause): boolean {
  const { words, mention } = clause;
  if (isOf(words[0], "verb")) return true;
  if (mention.isAboutSeveralDisks || mention.isDescription) return false;
  return hasAction(clause) || mention.prose === "none";
}

/** Reads "Move disk 2 to B" and "Move 2 to B". The position will tell where the disk comes from. */
function readMoveWithoutSource({ statement, mention }: Clause): Move | undefined {
  const { to, words } = statement;
  // After a "from", there is a source that we could not read, and it must not go unchecked.
  if (!to || hasKind(words, "from") || mention.isAboutSeveralDisks || mention.prose === "within") return undefined;
  const numberAsDisk = to.kind === "number" ? undefined : mention.looseNumber?.toString();
  const disk = mention.disk ?? numberAsDisk;
  return disk ? asMove(mention, { disk }) : undefined;
}
