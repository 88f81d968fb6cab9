import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { hexColor } from "../../render/palette.ts";
import { mayAnimate } from "../shared/disk.tsx";

const PIECES = 90;
const COLOURS = 16;

/** It falls once, when it appears. */
export function Confetti(): JSX.Element {
  const pieces = useMemo(() => (mayAnimate() ? Array.from({ length: PIECES }, (_, index) => pieceOf(index)) : []), []);
  return (
    <div id="confetti" aria-hidden="true">
      {pieces}
    </div>
  );
}

function pieceOf(index: number): JSX.Element {
  const style = {
    left: `${between(0, 100)}%`,
    background: hexColor(1 + (index % COLOURS), COLOURS),
    animationDuration: `${between(1.5, 3)}s`,
    animationDelay: `${between(0, 0.7)}s`,
    "--drift": `${between(-100, 100)}px`,
    "--spin": `${between(2, 5)}turn`,
  };
  return <i key={index} style={style} />;
}

function between(least: number, most: number): number {
  return least + Math.random() * (most - least);
}
