import { PEGS } from "../puzzle/peg.ts";

/** The sizes on each peg, bottom first. */
export type TowersByPeg = Readonly<Record<string, readonly number[]>>;

export interface Ends {
  readonly start: string;
  readonly goal: string;
}

/** Marks a peg on which the tower is to stand. */
export const GOAL_MARK = "★";

/** The pegs on which the whole tower wins. None, if the goal is another position. */
export function goalPegs({ start, goal }: Ends): string[] {
  return PEGS.filter((peg) => (goal === "any" ? peg !== start[0] : peg === goal));
}

/** The goal as towers, unless it is one whole tower. */
export function goalTowers({ goal }: Ends): TowersByPeg | undefined {
  return goal === "any" || goal.length === 1 ? undefined : towersOf(goal, goal.length);
}

/** Takes a position as a game writes it: one peg for the whole tower, or a peg for each disk, largest first. */
export function towersOf(position: string, disks: number): TowersByPeg {
  const pegsOfDisks = position.length === 1 ? position.repeat(disks) : position;
  const towers: Record<string, number[]> = { A: [], B: [], C: [] };
  for (const [index, peg] of [...pegsOfDisks].entries()) towers[peg]?.push(disks - index);
  return towers;
}

/** How many disks the tallest tower has. */
export function tallestOf(towers: TowersByPeg): number {
  return Math.max(...Object.values(towers).map((sizes) => sizes.length));
}
