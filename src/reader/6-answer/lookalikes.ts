import { MAX_LINE_LENGTH } from "../1-text/text.ts";
import { withoutNoise } from "../2-words/noise.ts";
import { isBare } from "../2-words/shape.ts";
import {
  agree,
  type Entry,
  isAboutSeveralDisks,
  isDescription,
  isLayout,
  type Mention,
  type Move,
  troubleWith,
} from "../3-line/entry.ts";
import { HEDGE, isHedgedBy } from "../3-line/forms/hedge.ts";
import type { Transcript } from "../4-scan/transcript.ts";
import type { Fault } from "../5-list/faults.ts";
import type { Names } from "../5-list/names.ts";
import { isCutFrom, lacksPeg } from "./broken-moves.ts";

// A line in or beside the answer that looks like a move is never skipped. If it were, a wrong step could go unseen.

/** An entry that is no move, and where it stands in the answer. */
export interface Surroundings {
  readonly transcript: Transcript;
  readonly names: Names;
  readonly index: number;
  /** The index of the answer's last move before it, if there is one. */
  readonly previous: number | undefined;
  /** Whether more of the answer's moves follow it. */
  readonly isBeforeLastMove: boolean;
}

/** A heading may speak of any of the next this many moves. */
const HEADING_REACH = 16;

/** The fault of an entry that is no move, or undefined if the entry can be skipped. */
export function faultInOtherEntry(surroundings: Surroundings): Fault | undefined {
  const { transcript, index, previous } = surroundings;
  const entry = transcript.at(index);
  if (isLayout(entry) || entry.kind === "fence") return undefined;
  const before = previous === undefined ? undefined : transcript.moveAt(previous);
  const [after] = movesAfter(surroundings, 1);
  const neighbour = before ?? after;
  if (!neighbour) return undefined;

  if (before && !isDescription(entry) && isCutFrom(entry, before)) return { index, reason: "cut-off" };
  if (lacksPeg(entry, neighbour)) return { index, reason: "no-such-peg" };
  if (hedgesMoveOnItsLine(surroundings)) return { index, expected: HEDGE.expected };
  if (entry.kind === "unreadable" || entry.kind === "leap") return { index, reason: troubleWith(entry) };
  if (isNumberedStep(surroundings, after !== undefined) || mayBeMove(surroundings, neighbour, after !== undefined)) {
    return { index, reason: isAboutSeveralDisks(entry) ? "elided" : troubleWith(entry) };
  }
  return undefined;
}

/** The words after a JSON object or a list are an entry of their own: {"from": "A", "to": "C"} (B also works). */
function hedgesMoveOnItsLine({ transcript, index, previous }: Surroundings): boolean {
  if (previous === undefined) return false;
  const moveStart = transcript.offsetOf(previous);
  const start = transcript.offsetOf(index);
  const isNear = moveStart < start && start - moveStart < MAX_LINE_LENGTH;
  if (!isNear || transcript.text.slice(moveStart, start).includes("\n")) return false;
  return isHedgedBy(transcript.moveAt(previous), withoutNoise(transcript.textAt(index)));
}

function movesAfter({ transcript, index, isBeforeLastMove }: Surroundings, count: number): Move[] {
  return isBeforeLastMove ? transcript.movesFrom(index, count) : [];
}

/** In a shape: "disk 3". */
const NUMBERED_DISK = /dis[kc]0/;

/** Whether the entry has its own number in the answer's numbering, as "4. Now the big one" has between 3 and 5. */
function isNumberedStep({ transcript, index, previous }: Surroundings, hasMoveAfter: boolean): boolean {
  const entry = transcript.at(index);
  if (entry.step === undefined || isDescription(entry)) return false;
  // At either end of the list, a step such as "8. Done!" is harmless unless it speaks of a disk.
  const isBetweenMoves = previous !== undefined && hasMoveAfter;
  const speaksOfDisk = entry.kind === "mention" || troubleWith(entry) !== undefined || NUMBERED_DISK.test(entry.shape);
  if (!isBetweenMoves && !speaksOfDisk) return false;
  const followsPrevious = previous === undefined || transcript.isNextStep(previous, index);
  return followsPrevious && (!hasMoveAfter || transcript.isNextStep(index, transcript.moveAfter(index) as number));
}

function mayBeMove(surroundings: Surroundings, neighbour: Move, hasMoveAfter: boolean): boolean {
  const entry = surroundings.transcript.at(surroundings.index);
  if (entry.kind === "mention" && isDefinite(entry)) return mentionsOtherMove(entry, surroundings);
  const isHeading = entry.isTitle && hasMoveAfter;
  return !isHeading && !isDescription(entry) && namesTwoPegs(entry, neighbour, surroundings.names);
}

function isDefinite({ disk, from, to, prose }: Mention): boolean {
  return disk !== undefined || Boolean(from && to) || prose !== "within";
}

/** Whether a mention may be a move of its own. It is harmless if it heads the moves below, or sums up the move above. */
function mentionsOtherMove(mention: Mention, surroundings: Surroundings): boolean {
  const { transcript, names, previous } = surroundings;
  const isPlainCommand = mention.prose !== "within";
  if (isPlainCommand && !mention.isAboutSeveralDisks && !mention.isTitle) return true;

  const from = names.peg(mention.from);
  const to = names.peg(mention.to);
  if (from === undefined && to === undefined) return false;
  const disk = mention.isAboutSeveralDisks ? undefined : names.disk(mention);
  const hasSameSource = (move: Move): boolean => agree(from, names.peg(move.from));
  const isSameMove = (move: Move): boolean => {
    const hasSameTarget = agree(to, names.peg(move.to));
    return hasSameTarget && (disk === undefined || (hasSameSource(move) && agree(disk, names.disk(move))));
  };

  // A heading for several disks starts where the next move does. A heading for one disk names a move that comes soon.
  const upcoming = movesAfter(surroundings, HEADING_REACH);
  const isHeading = disk === undefined ? upcoming.slice(0, 1).some(hasSameSource) : upcoming.some(isSameMove);
  const isSummary = previous !== undefined && isSameMove(transcript.moveAt(previous));
  if (isHeading || isSummary) return false;
  if (isPlainCommand) return true;
  // Within other words, it must be about one disk, and name that disk's source or tell it to move.
  return !mention.isAboutSeveralDisks && (from !== undefined || (disk !== undefined && !mention.isDescription));
}

/** In a shape: a word, a name, and a colon or bracket with no word after it, as in "Turm A: 3 2". */
const LABELLED_TOWER = /.{3}[_0][:=|[](?!\p{L})/u;
/** In a shape: "peg 1". */
const NUMBERED_PEG = /(?:peg|rod|tower)0/g;

/** Words or signs that we do not know may well be a move, if they stand around two of the list's pegs. */
function namesTwoPegs(entry: Entry, move: Move, names: Names): boolean {
  // Among rows such as "1,0,2", the row "1,0,?" starts in the same way.
  if (isBare(entry) && isBare(move) && entry.values.length > 1) return entry.shape.startsWith(move.shape.slice(0, 2));
  if (entry.kind === "drawing" || isAboutSeveralDisks(entry) || LABELLED_TOWER.test(entry.shape)) return false;
  if (move.link === "learnt" && entry.shape.includes(move.shape)) return true;

  const style = styleOf(move.to ?? "");
  const pegs = entry.values.filter((name) => styleOf(name) === style && names.peg(name.toLowerCase()) !== undefined);
  const differentPegs = new Set(pegs.map((name) => name.toLowerCase())).size;
  if (style === "number") {
    // Numbers are too common to go by, unless they follow a word such as "peg", or we know no word of the wording.
    const numberedPegs = entry.shape.match(NUMBERED_PEG) ?? [];
    return differentPegs >= 2 && (move.link === "learnt" || numberedPegs.length >= 2);
  }
  // A small "a" beside one other peg is an article. A line with all three pegs is a caption or a call.
  const hasArticle = pegs.length === 2 && pegs.includes("a");
  return differentPegs === 2 && !hasArticle;
}

const NUMBER = /^\d/;

function styleOf(name: string): "number" | "letter" | "word" {
  if (NUMBER.test(name)) return "number";
  return name.length === 1 ? "letter" : "word";
}
