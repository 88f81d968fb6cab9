import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hexColor } from "../../render/palette.ts";
import { classesOf } from "./controls.tsx";
import { hoverHeightOf, type Point, widthOf } from "./geometry.ts";

interface Props {
  readonly size: number;
  readonly disks: number;
  readonly place: Point;
  readonly isLifted: boolean;
  readonly isHinted: boolean;
  /** How long it takes to reach a place on another peg. */
  readonly glideMs: number;
}

export function Disk({ size, disks, place, isLifted, isHinted, glideMs }: Props): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const lastPlace = useRef(place);
  useLayoutEffect(() => {
    const from = lastPlace.current;
    lastPlace.current = place;
    const hasMoved = from.x !== place.x || from.y !== place.y;
    if (hasMoved && element.current) glide(element.current, { from, to: place, hover: hoverHeightOf(disks) }, glideMs);
  });

  const style = {
    translate: translation(place),
    "--width": `${widthOf(size, disks)}cqw`,
    "--color": hexColor(size, disks),
  };
  return (
    <div ref={element} class={classesOf({ disk: true, lifted: isLifted, hinted: isHinted })} style={style}>
      {size}
    </div>
  );
}

interface Way {
  readonly from: Point;
  readonly to: Point;
  readonly hover: number;
}

/** A disk that changes peg goes up, across and down, never through a peg. */
function glide(disk: HTMLElement, { from, to, hover }: Way, duration: number): void {
  const unfinished = disk.getAnimations();
  const start = unfinished.length > 0 ? getComputedStyle(disk).translate : translation(from);
  for (const animation of unfinished) animation.cancel();
  if (duration === 0 || !mayAnimate()) return;
  const changesPeg = from.x !== to.x;
  const endsBelowHover = [from, to].filter(({ y }) => y < hover);
  const corners = changesPeg ? endsBelowHover.map(({ x }) => ({ x, y: hover })) : [];
  const path = [start, ...[...corners, to].map(translation)];
  disk.animate({ translate: path }, { duration: corners.length ? duration : duration / 2, easing: "ease-in-out" });
}

function translation({ x, y }: Point): string {
  return `${x}cqw ${-y}cqh`;
}

export function mayAnimate(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
