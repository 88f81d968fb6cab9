import { shortestCrossing } from "./distance.ts";
import { MIN_PEGS } from "./limits.ts";
import type { DiskMove } from "./move.ts";
import { type Peg, thirdPeg } from "./peg.ts";
import { isWholeTower, type Position, pegOf } from "./position.ts";
import { countMoves, hanoi, type Page, type Transfer } from "./transfer.ts";

// `hanoi` in transfer.ts is the recursion that moves one tower. This file finds which towers to move between any two
// positions.

/** A solution in short form: at most a few transfers per disk, however many moves they stand for. */
export interface Solution {
  readonly plan: readonly Transfer[];
  readonly total: number;
}

function single(disk: number, from: Peg, to: Peg): Transfer {
  return { disks: 1, smallest: disk, from, to, spares: [] };
}

function tower(disks: number, from: Peg, to: Peg, pegs: number = MIN_PEGS): Transfer[] {
  const spares: Peg[] = [];
  for (let peg = 0; peg < pegs; peg++) if (peg !== from && peg !== to) spares.push(peg);
  return disks === 0 || from === to ? [] : [{ disks, smallest: 1, from, to, spares }];
}

/** Stacks the smallest `disks` disks on `to`. */
function gather(position: Position, disks: number, to: Peg): Transfer[] {
  if (disks === 0) return [];
  const from = pegOf(position, disks);
  if (from === to) return gather(position, disks - 1, to);
  if (isWholeTower(position.slice(0, disks))) return tower(disks, from, to);
  const via = thirdPeg(from, to);
  const plan = gather(position, disks - 1, via);
  plan.push(single(disks, from, to), ...tower(disks - 1, via, to));
  return plan;
}

/** Spreads a tower on `from` into a position: gathering, run backwards. */
function scatter(position: Position, disks: number, from: Peg): Transfer[] {
  return gather(position, disks, from)
    .reverse()
    .map((transfer) => ({ ...transfer, from: transfer.to, to: transfer.from }));
}

function planOnThreePegs(start: Position, goal: Position): Transfer[] {
  const { disk, twice } = shortestCrossing(start, goal);
  if (disk === 0) return [];
  const from = pegOf(start, disk);
  const to = pegOf(goal, disk);
  if (isWholeTower(start.slice(0, disk)) && isWholeTower(goal.slice(0, disk))) return tower(disk, from, to);
  const via = thirdPeg(from, to);
  const smaller = disk - 1;
  if (!twice) return [...gather(start, smaller, via), single(disk, from, to), ...scatter(goal, smaller, via)];
  return [
    ...gather(start, smaller, to),
    single(disk, from, via),
    ...tower(smaller, to, from),
    single(disk, via, to),
    ...scatter(goal, smaller, from),
  ];
}

/** With more than three pegs, both positions must be whole towers. */
export function findSolution(start: Position, goal: Position, pegs: number = MIN_PEGS): Solution {
  const plan =
    pegs === MIN_PEGS ? planOnThreePegs(start, goal) : tower(start.length, pegOf(start, 1), pegOf(goal, 1), pegs);
  return { plan, total: plan.reduce((moves, transfer) => moves + countMoves(transfer), 0) };
}

export function* transfersOn(page: Page, { plan }: Solution): Generator<Transfer> {
  let movesBefore = 0;
  for (const transfer of plan) {
    yield* hanoi(transfer, movesBefore, page);
    movesBefore += countMoves(transfer);
  }
}

export function* movesOf(solution: Solution, offset = 0): Generator<DiskMove> {
  const singleMoves = transfersOn({ start: offset, end: solution.total, maxDisks: 1 }, solution);
  for (const { smallest, from, to } of singleMoves) yield { disk: smallest, from, to };
}
