import {
  agree,
  amend,
  entryOf,
  intern,
  isMove,
  isWordedAlike,
  LAYOUT,
  Mention,
  type Move,
  wordingOf,
} from "../../3-line/entry.ts";
import type { Transcript } from "../../4-scan/transcript.ts";
import { forEachMoveThatStandsOut, type Pass } from "../../5-list/pass.ts";

/** A heading stands at most this many entries above its move. */
const MAX_DISTANCE = 4;
/** A disk's name such as "large", as against "3" or "c". */
const SIZE_IN_WORDS = /^\D{2}/;
/** In a shape: the words that name the spare peg when a whole tower moves. */
const NAMES_SPARE_PEG = /using|via/;

/**
 * The same move twice in a row is never legal. So if it stands twice in different words, the vaguer line is a heading
 * or an echo of the other, as "Step 1: A → C" is above "Move disk 1 from A to C".
 */
export const retellings: Pass = {
  name: "retellings",
  apply(transcript) {
    // Two moves in the same words are never a heading and its move, so only a change of wording matters.
    forEachMoveThatStandsOut(transcript, (index, previous) => {
      if (previous === undefined || index - previous > MAX_DISTANCE) return;
      if (areSeparateSteps(transcript, previous, index)) return;
      const above = transcript.moveAt(previous);
      const below = transcript.moveAt(index);
      if (previous === index - 1 && isEcho(above, below)) transcript.revise(index, LAYOUT);
      else if (isHeading(above, below) || announcesTask(transcript, previous, index)) {
        transcript.revise(previous, asHeading(above));
      }
    });
  },
};

/** Two moves are both real if they are numbered one after the other, or if they go on with a plain list. */
function areSeparateSteps(transcript: Transcript, previous: number, index: number): boolean {
  const earlier = transcript.entries[previous - 1];
  const above = transcript.moveAt(previous);
  const below = transcript.moveAt(index);
  const isInList = isMove(earlier) && isWordedAlike(earlier, above);
  if (isInList && isPlain(above) && isPlain(below)) return true;
  return above.isTitle === below.isTitle && transcript.isNextStep(previous, index);
}

/** A whole move with no label and no other words. */
function isPlain({ isTitle, step, prose, from }: Move): boolean {
  return !isTitle && !step && prose === "none" && from !== undefined;
}

/** "A → C" is an echo below "Move disk 1 from A to C". */
function isEcho(above: Move, below: Move): boolean {
  if (!isSameMove(above, below) || below.step || below.isTitle) return false;
  if (vagueness(below) > vagueness(above)) return true;
  const isInOtherWords = below.from !== undefined && !isWordedAlike(above, below);
  return vagueness(below) === vagueness(above) && isInOtherWords;
}

/** "Plan: A to B" is a heading above "Move disk 1 from A to B", since it is the same move, and names no disk. */
function isHeading(above: Move, below: Move): boolean {
  const isTitleOfBelow = above.isTitle && !below.isTitle;
  if (isSameMove(above, below)) return isTitleOfBelow || vagueness(above) > vagueness(below);
  // A title may also stand for a whole phase, as "Step 1: A → B" does above "Move disk 1 from A to C".
  const lacksSource = !above.from && below.from !== undefined;
  const lacksDisk = !above.disk && (below.disk !== undefined || NAMES_SPARE_PEG.test(above.shape));
  return isTitleOfBelow && (lacksSource || lacksDisk);
}

/** "We will move from A to C using B" is no first move, if it stands apart from moves that name no spare peg. */
function announcesTask(transcript: Transcript, previous: number, index: number): boolean {
  const { disk, prose, shape } = transcript.moveAt(previous);
  const speaksOfTask = !disk && prose === "within" && NAMES_SPARE_PEG.test(shape);
  if (!speaksOfTask || NAMES_SPARE_PEG.test(transcript.at(index).shape)) return false;
  const isFirstMove = transcript.moveBefore(previous) === undefined;
  const standsApart = index > previous + 1 || transcript.hasBlankLineBefore(index);
  return isFirstMove && standsApart;
}

/** A heading is a mention. If it names no disk, it may speak of several. */
function asHeading(move: Move): Mention {
  const isAboutSeveralDisks = !move.disk;
  const mention = entryOf(Mention, wordingOf(move));
  return intern(amend(mention, { isAboutSeveralDisks, prose: "within", shape: "", values: [] }));
}

function isSameMove(one: Move, other: Move): boolean {
  return one.to === other.to && agree(one.from, other.from) && agree(exactDiskOf(one), exactDiskOf(other));
}

/** A word such as "large" cannot be compared with a number. */
function exactDiskOf({ disk }: Move): string | undefined {
  return disk && SIZE_IN_WORDS.test(disk) ? undefined : disk;
}

/** Counts the ways in which a move is less than plain: no source, no exact disk, or other words in its sentence. */
function vagueness(move: Move): number {
  const ways = [move.from === undefined, exactDiskOf(move) === undefined, move.prose === "within"];
  return ways.filter(Boolean).length;
}
