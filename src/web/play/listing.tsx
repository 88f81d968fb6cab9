import { cloneElement, type JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Game } from "../../client/api.ts";
import type { Listing as Solution } from "../../client/help.ts";
import { type Peg, parsePeg } from "../../puzzle/peg.ts";
import { positionOf, samePosition } from "../../puzzle/position.ts";

interface Props {
  readonly listing: Solution;
  readonly game: Game;
  onFocusLost(): void;
}

/** The listing stays while the player plays along, with their next move marked. */
export function Listing({ listing, game, onFocusLost }: Props): JSX.Element {
  const section = useRef<HTMLElement>(null);
  const nextLine = useRef<HTMLDivElement>(null);
  const followed = useMemo(() => movesFollowed(listing, game), [listing, game]);

  // An outline may have 100,000 lines. Preact passes over each line that is the same object as last time.
  const lines = useMemo(() => linesOf(listing.text), [listing]);
  const shown = useMemo(() => {
    const draw = (line: Line): JSX.Element => {
      const isNext = line.move !== undefined && line.move === followed;
      return isNext ? cloneElement(line.element, { "aria-current": "step", ref: nextLine }) : line.element;
    };
    return <div id="solution">{lines.map(draw)}</div>;
  }, [lines, followed]);

  useLayoutEffect(() => {
    const element = section.current;
    element?.focus({ preventScroll: true });
    return () => {
      if (element?.contains(document.activeElement)) onFocusLost();
    };
  }, [onFocusLost]);

  useLayoutEffect(() => {
    if (followed === undefined || !section.current || !nextLine.current) return;
    section.current.scrollTop = nextLine.current.offsetTop - section.current.clientHeight / 2;
  }, [followed]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section id="listing" ref={section} aria-label="The solution from here" tabIndex={0}>
      {followed === undefined && (
        <p id="strayed" data-tone="bad">
          You have left this solution. Undo, or list it again.
        </p>
      )}
      {shown}
    </section>
  );
}

/** How many of a listing's moves the player has made since. Returns undefined once they have left it. */
function movesFollowed({ from, moves }: Solution, game: Game): number | undefined {
  const made = game.moveCount - from.moveCount;
  if (made < 0) return undefined;
  const position = [...positionOf(from.towers)];
  for (const { disk, to } of moves.slice(0, made)) position[disk - 1] = parsePeg(to, 1) as Peg;
  return samePosition(position, positionOf(game.towers)) ? made : undefined;
}

interface Line {
  readonly element: JSX.Element;
  /** How many moves come before it. A line with a task has none. */
  readonly move: number | undefined;
}

const LINE = /.+\n/g;
const SPACES_PER_LEVEL = 2;

/** A line's indent is a margin, so that a line that wraps on a narrow screen keeps it. */
function linesOf(outline: string): Line[] {
  let moveCount = 0;
  return (outline.match(LINE) ?? []).map((line, index) => {
    const text = line.trimStart();
    const depth = (line.length - text.length) / SPACES_PER_LEVEL;
    const isTask = text.startsWith("#");
    const element = (
      <div key={index} class={isTask ? "task" : "move"} style={{ "--depth": String(depth) }}>
        {text}
      </div>
    );
    return { element, move: isTask ? undefined : moveCount++ };
  });
}
