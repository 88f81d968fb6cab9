import { hasNoRepeat } from "../../../common/lists.ts";
import type { Peg } from "../../../puzzle/peg.ts";
import type { Position } from "../../../puzzle/position.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import type { Span } from "../../1-text/text.ts";
import type { OwnNames } from "../../2-words/own-names.ts";
import { type Shaped, shapeOf } from "../../2-words/shape.ts";
import { choosePegNaming } from "../../5-list/peg-naming.ts";

/** A text that is searched for pictures from the offset `start` on, and what the caller has said about it. */
export interface Search {
  readonly text: string;
  readonly start: number;
  readonly puzzle: Puzzle;
  readonly ownNames: OwnNames | undefined;
}

/** One view of all the towers, whether they are drawn upright or printed on their sides. */
export interface Picture {
  /** Where its rows or its towers stand in the text, in order. There is at least one. */
  readonly parts: readonly Span[];
  /** It is "broken" if a disk is missing or shown twice. */
  readonly position: Position | "broken";
  /** Whether some disk lies on a smaller one. */
  readonly isMisstacked?: boolean;
  /** Whether we are sure of the position. Only then is a leap to that position blamed on the writer. */
  readonly isCertain?: boolean;
}

/** Takes a label such as "Tower A" apart. The caller's own name for a peg is a value, as the A is. */
export function readLabel(label: string, { ownNames }: Search): Shaped {
  return shapeOf(ownNames?.translate(label) ?? label);
}

/** The pegs that some labels name, or undefined unless each names a peg of its own. */
export function pegsNamedBy(labels: readonly string[], { puzzle, ownNames }: Search): Peg[] | undefined {
  const names = labels.map((label) => label.toLowerCase());
  const { pegsByName } = choosePegNaming(names, { puzzle, ownNames });
  const pegs = names.map((name) => pegsByName.get(name));
  return hasNoRepeat(pegs) && pegs.every((peg) => peg !== undefined) ? pegs : undefined;
}
