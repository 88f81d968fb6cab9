import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LIFTING_SHARE, solvingPace } from "../../client/help.ts";
import { liftedPeg, type Screen } from "../../client/screen.ts";
import { PEGS } from "../../puzzle/peg.ts";
import { goalPegs } from "../../render/goal.ts";
import { describeTower } from "../../render/status.ts";
import { Board, type BoardView } from "../shared/board.tsx";
import { classesOf } from "../shared/controls.tsx";
import type { Point } from "../shared/geometry.ts";
import { Goal } from "../shared/goal.tsx";
import { Confetti } from "./confetti.tsx";
import { Listing } from "./listing.tsx";
import { usePointer } from "./use-pointer.ts";
import type { Visit } from "./visit.ts";

interface Props {
  readonly visit: Visit;
  readonly screen: Screen | undefined;
  readonly celebrates: boolean;
  /** It is called when the listing closes while it has the focus. */
  onFocusLost(): void;
}

/** The board, and what stands beside it. */
export function Stage({ visit, screen, celebrates, onFocusLost }: Props): JSX.Element {
  const pointer = usePointer(visit);
  const firstPeg = useRef<HTMLButtonElement>(null);
  const game = screen?.game;

  // The form in which the sitter typed their name has gone, and the focus with it.
  const hasSeat = screen?.hasSeat;
  useLayoutEffect(() => {
    if (hasSeat) firstPeg.current?.focus();
  }, [hasSeat]);

  return (
    <div
      id="stage"
      class={classesOf({ listed: Boolean(screen?.listing) })}
      style={{ "--disks": String(game?.disks ?? 3) }}
    >
      <Board view={screen && viewOf(screen, pointer.held)}>
        {PEGS.map((peg, column) => {
          const sizes = game?.towers[peg] ?? [];
          const isGoal = game && goalPegs(game).includes(peg);
          return (
            <button
              key={peg}
              ref={column === 0 ? firstPeg : undefined}
              type="button"
              class={classesOf({ peg: true, goal: isGoal, hinted: peg === screen?.hint?.move.to })}
              data-peg={peg}
              aria-label={describeTower(peg, sizes)}
              aria-pressed={screen !== undefined && peg === liftedPeg(screen)}
              // A click with no detail comes from the keyboard, or from a screen reader.
              onClick={({ detail }) => detail === 0 && visit.withSession((session) => session.act(peg))}
              {...pointer.handlersFor(peg, sizes.length > 0)}
            >
              <span>{peg}</span>
            </button>
          );
        })}
      </Board>
      {game && !screen.listing && <Goal terms={game} />}
      {screen?.listing && <Listing listing={screen.listing} game={screen.game} onFocusLost={onFocusLost} />}
      {screen?.link === "not-live" && <p id="not-live">Not live: other players' moves show late</p>}
      {celebrates && <Confetti />}
    </div>
  );
}

function viewOf(screen: Screen, dragged: Point | undefined): BoardView {
  const { game, mode, hint } = screen;
  const longestGlide = mode.kind === "solving" ? (1 - LIFTING_SHARE) * solvingPace(game) : undefined;
  const { disks, towers } = game;
  return { disks, towers, lifted: liftedPeg(screen), dragged, hintedDisk: hint?.move.disk, longestGlide };
}
