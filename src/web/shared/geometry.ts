// All lengths are in percent of the board, so that it scales with the window.

/** It counts from the board's bottom left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

const FLOOR = 11;
const GAP_ABOVE_PEG = 1.5;

/** The largest disk nearly fills its third of the board. With three disks or fewer it is narrower. */
export function widthOf(size: number, disks: number): number {
  return 7 + (23.5 * size) / Math.max(disks, 3.5);
}

/** The disks get thinner once the tower and a lifted disk would no longer fit. */
export function thicknessOf(disks: number): number {
  return Math.min(10, 86 / (disks + 2));
}

export function pegHeightOf(disks: number): number {
  return Math.max(55, (disks + 0.7) * thicknessOf(disks));
}

/** How high a lifted disk is. */
export function hoverHeightOf(disks: number): number {
  return FLOOR + pegHeightOf(disks) + GAP_ABOVE_PEG;
}

/** Where a disk rests. Both the column and the level count from 0. */
export function placeOf(column: number, level: number, disks: number): Point {
  return { x: ((column + 0.5) * 100) / 3, y: FLOOR + level * thicknessOf(disks) };
}
