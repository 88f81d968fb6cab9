import type { JSX, Ref } from "preact";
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

  // An outline may have 100,000 lines. Preact passes over each block of them that is the same object as last time.
  const blocks = useMemo(() => blocksOf(linesOf(listing.text)), [listing]);
  const shown = blocks.map(({ lines, element }) => {
    const hasNextMove = followed !== undefined && lines.some(({ move }) => move === followed);
    if (!hasNextMove) return element;
    return <Block key={element.key} lines={lines} nextMove={followed} nextLine={nextLine} />;
  });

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
      <div id="solution">{shown}</div>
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
  readonly text: string;
  readonly depth: number;
  /** How many moves come before it. A line with a task has none. */
  readonly move: number | undefined;
}

const LINE = /.+\n/g;
const SPACES_PER_LEVEL = 2;
const LINES_PER_BLOCK = 500;

function linesOf(outline: string): Line[] {
  let moveCount = 0;
  return (outline.match(LINE) ?? []).map((line) => {
    const text = line.trimStart();
    const depth = (line.length - text.length) / SPACES_PER_LEVEL;
    return { text, depth, move: text.startsWith("#") ? undefined : moveCount++ };
  });
}

function blocksOf(allLines: readonly Line[]): { lines: Line[]; element: JSX.Element }[] {
  return Array.from({ length: Math.ceil(allLines.length / LINES_PER_BLOCK) }, (_, index) => {
    const lines = allLines.slice(index * LINES_PER_BLOCK, (index + 1) * LINES_PER_BLOCK);
    return { lines, element: <Block key={index} lines={lines} /> };
  });
}

interface BlockProps {
  readonly lines: readonly Line[];
  readonly nextMove?: number;
  readonly nextLine?: Ref<HTMLDivElement>;
}

/** A line's indent is a margin, so that a line that wraps on a narrow screen keeps it. */
function Block({ lines, nextMove, nextLine }: BlockProps): JSX.Element {
  return (
    <>
      {lines.map(({ text, depth, move }, index) => {
        const isNext = move !== undefined && move === nextMove;
        return (
          <div
            key={index}
            ref={isNext ? nextLine : undefined}
            class={move === undefined ? "task" : "move"}
            style={{ "--depth": String(depth) }}
            aria-current={isNext ? "step" : undefined}
          >
            {text}
          </div>
        );
      })}
    </>
  );
}
