import { anyOf } from "../../1-text/patterns.ts";
import { MAX_LINE_LENGTH } from "../../1-text/text.ts";
import { hasLetterOrDigit, isBare, shapeOf } from "../../2-words/shape.ts";
import { DRAWING, type Entry, isBareNumbers, isMove } from "../../3-line/entry.ts";
import type { Transcript } from "../../4-scan/transcript.ts";
import type { Pass } from "../../5-list/pass.ts";
import type { PassContext } from "../context.ts";
import type { Steps } from "../pictures/steps.ts";

/** It matches the shape of a line that may be a move in a wording that we do not know. */
export const MAY_BE_MOVE = anyOf("u", [
  // Two values at the start. The counter "t1" and the time "12:30" do not count.
  /^\W*(?:_\W*_|0\W*_|0[^\w:]*0)/,
  // A word between two names, or words between three numbers.
  /_\p{L}+_/u,
  /0\p{L}+0\p{L}+0/u,
]);

/** By itself, the row "3 2 1" reads as a move. In a picture of the towers it is none. */
export const pictureLines: Pass<PassContext> = {
  name: "picture-lines",
  apply(transcript, { steps }) {
    if (!steps) return;
    let part = 0;
    let rest: string | undefined;
    for (const [index, entry] of transcript.entries.entries()) {
      const start = transcript.offsetOf(index);
      while ((steps.partEnds.at(part) ?? Number.POSITIVE_INFINITY) <= start) part++;
      const startsLine = start !== transcript.offsetOf(index - 1);
      if (startsLine) rest = besidePictures(transcript, index, steps, part);
      const isInPicture = rest !== undefined && !hasMoveBeside(rest, entry);
      if (isInPicture || isEmptyRow(entry)) transcript.revise(index, DRAWING);
    }
  },
};

/** Above the disks, "0 0 0" is a row of empty places. */
function isEmptyRow(entry: Entry): boolean {
  return isBare(entry) && entry.values.every((value) => value === "0") && entry.values.length > 1;
}

/** What an entry's text has beside the parts of pictures from `firstPart` on. Undefined if it has no such part. */
function besidePictures(
  transcript: Transcript,
  index: number,
  { partStarts, partEnds }: Steps,
  firstPart: number,
): string | undefined {
  const end = Math.min(transcript.endOf(index), transcript.offsetOf(index) + MAX_LINE_LENGTH);
  const pieces: string[] = [];
  let at = transcript.offsetOf(index);
  for (let part = firstPart; (partStarts.at(part) ?? end) < end; part++) {
    pieces.push(transcript.text.slice(at, partStarts.at(part)));
    at = partEnds.at(part) as number;
  }
  return pieces.length > 0 ? [...pieces, transcript.text.slice(at, end)].join(" ") : undefined;
}

/** A line may have both a move and the towers after it, as in "A to C: [3, 2] [] [1]". */
function hasMoveBeside(rest: string, entry: Entry): boolean {
  if (!hasLetterOrDigit(rest)) return false;
  const isMoveInWords = isMove(entry) && !isBareNumbers(entry);
  return isMoveInWords || MAY_BE_MOVE.test(shapeOf(rest).shape);
}
