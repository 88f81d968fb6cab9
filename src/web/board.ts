import { PEGS } from "../puzzle/peg.ts";
import type { TowersByPeg } from "../render/goal.ts";
import { hexColor } from "../render/palette.ts";
import { describeTower } from "../render/status.ts";
import { byId, element, mayAnimate } from "./dom.ts";

/** In percent of the board, from its bottom left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface BoardView {
  readonly disks: number;
  readonly towers: TowersByPeg;
  /** The peg whose top disk is in the air, and where the pointer holds that. */
  readonly lifted?: string | undefined;
  readonly dragged?: Point | undefined;
  /** A disk and a peg to point out. */
  readonly marked?: { readonly disk: number | undefined; readonly to?: string } | undefined;
  /** How long a disk may take to reach its place. */
  readonly longestGlide?: number | undefined;
}

const FLOOR = 11;
const GLIDE_MS = 280;

/** Where each disk was last put, by size. */
const places = new Map<number, Point>();

export const pegElements = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(".peg")];

/** The largest disk nearly fills its third of the board. With three disks or fewer it is narrower. */
function widthOf(size: number, disks: number): number {
  return 7 + (23.5 * size) / Math.max(disks, 3.5);
}

/** The disks get thinner once the tower and a lifted disk would no longer fit. All sizes are in percent of the board. */
function thicknessOf(disks: number): number {
  return Math.min(10, 86 / (disks + 2));
}

function pegHeightOf(disks: number): number {
  return Math.max(55, (disks + 0.7) * thicknessOf(disks));
}

function translation({ x, y }: Point): string {
  return `${x}cqw ${-y}cqh`;
}

function createDisks(disks: number): void {
  places.clear();
  byId("stage").style.setProperty("--disks", String(disks));
  byId("board").style.setProperty("--thickness", `${thicknessOf(disks)}cqh`);
  byId("board").style.setProperty("--peg-height", `${pegHeightOf(disks)}cqh`);
  const created = Array.from({ length: disks }, (_, index) => {
    const disk = element("div", String(index + 1));
    disk.className = "disk";
    disk.style.setProperty("--width", `${widthOf(index + 1, disks)}cqw`);
    disk.style.setProperty("--color", hexColor(index + 1, disks));
    return disk;
  });
  byId("disks").replaceChildren(...created);
}

/** A disk that changes peg goes up, across and down, never through a peg. */
function put(disk: HTMLElement, size: number, to: Point, hover: number, duration: number): void {
  const from = places.get(size);
  if (from?.x === to.x && from.y === to.y) return;
  const current = getComputedStyle(disk).translate;
  places.set(size, to);
  for (const animation of disk.getAnimations()) animation.cancel();
  disk.style.translate = translation(to);
  if (!from || duration === 0) return;
  const changesPeg = from.x !== to.x;
  const endsBelowHover = [from, to].filter(({ y }) => y < hover);
  const corners = changesPeg ? endsBelowHover.map(({ x }) => ({ x, y: hover })) : [];
  const path = [current, ...[...corners, to].map(translation)];
  disk.animate({ translate: path }, { duration: corners.length ? duration : duration / 2, easing: "ease-in-out" });
}

export function clearBoard(): void {
  byId("disks").replaceChildren();
  for (const button of pegElements()) button.classList.remove("goal", "hinted");
}

export function drawBoard({ disks, towers, lifted, dragged, marked, longestGlide = GLIDE_MS }: BoardView): void {
  if (byId("disks").childElementCount !== disks) createDisks(disks);
  const thickness = thicknessOf(disks);
  const hover = FLOOR + pegHeightOf(disks) + 1.5;
  const duration = mayAnimate() ? Math.min(GLIDE_MS, longestGlide) : 0;

  PEGS.forEach((peg, column) => {
    const sizes = towers[peg] ?? [];
    const button = pegElements()[column] as HTMLElement;
    button.ariaLabel = describeTower(peg, sizes);
    if (button instanceof HTMLButtonElement) button.ariaPressed = String(peg === lifted);
    button.dataset.empty = String(sizes.length === 0);
    button.classList.toggle("hinted", peg === marked?.to);

    sizes.forEach((size, level) => {
      const disk = byId("disks").children[size - 1] as HTMLElement;
      const isLifted = peg === lifted && level === sizes.length - 1;
      disk.classList.toggle("lifted", isLifted);
      disk.classList.toggle("hinted", size === marked?.disk);
      const place = { x: ((column + 0.5) * 100) / 3, y: isLifted ? hover : FLOOR + level * thickness };
      if (isLifted && dragged) put(disk, size, { x: dragged.x, y: dragged.y - thickness / 2 }, hover, 0);
      else put(disk, size, place, hover, duration);
    });
  });
}
