import type { ComponentChildren, JSX } from "preact";
import { PEGS } from "../../puzzle/peg.ts";
import type { TowersByPeg } from "../../render/goal.ts";
import { Disk } from "./disk.tsx";
import { hoverHeightOf, type Point, pegHeightOf, placeOf, thicknessOf } from "./geometry.ts";

export interface BoardView {
  readonly disks: number;
  readonly towers: TowersByPeg;
  /** The peg whose top disk is in the air, and where the pointer holds that. */
  readonly lifted?: string | undefined;
  readonly dragged?: Point | undefined;
  readonly hintedDisk?: number | undefined;
  /** How long a disk may take to reach its place. */
  readonly longestGlide?: number | undefined;
}

const GLIDE_MS = 280;

/** The children are the pegs, and whatever else lies on the board. Without a view, it has no disks. */
export function Board({ view, children }: { view: BoardView | undefined; children: ComponentChildren }): JSX.Element {
  const style = view && {
    "--thickness": `${thicknessOf(view.disks)}cqh`,
    "--peg-height": `${pegHeightOf(view.disks)}cqh`,
  };
  return (
    <div id="board" style={style}>
      {children}
      {/* With another number of disks, the old ones do not glide into the new tower. */}
      <div key={view?.disks} aria-hidden="true">
        {view && disksOf(view)}
      </div>
    </div>
  );
}

/** They come in the order of their sizes, so that a move changes no element's place in the document. */
function disksOf({ disks, towers, lifted, dragged, hintedDisk, longestGlide = GLIDE_MS }: BoardView): JSX.Element[] {
  const bySize: JSX.Element[] = [];
  for (const [column, peg] of PEGS.entries()) {
    const sizes = towers[peg] ?? [];
    for (const [level, size] of sizes.entries()) {
      const isLifted = peg === lifted && level === sizes.length - 1;
      const resting = placeOf(column, level, disks);
      const inAir = dragged ? heldAt(dragged, disks) : { x: resting.x, y: hoverHeightOf(disks) };
      bySize[size - 1] = (
        <Disk
          key={size}
          size={size}
          disks={disks}
          place={isLifted ? inAir : resting}
          isLifted={isLifted}
          isHinted={size === hintedDisk}
          glideMs={isLifted && dragged ? 0 : Math.min(GLIDE_MS, longestGlide)}
        />
      );
    }
  }
  return bySize;
}

/** The pointer holds a disk by its middle. */
function heldAt({ x, y }: Point, disks: number): Point {
  return { x, y: y - thicknessOf(disks) / 2 };
}
