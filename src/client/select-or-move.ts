import { PEGS } from "../puzzle/peg.ts";
import type { Game, Move } from "./api.ts";

export type PegName = (typeof PEGS)[number];

export function isPegName(name: string): name is PegName {
  return PEGS.includes(name as PegName);
}

export interface Choice {
  /** The move to try, if the choice is a drop. */
  readonly move?: Move;
  /** The peg whose top disk to lift now. If there is a move, lift this disk only if the move is refused. */
  readonly lifted: PegName | undefined;
}

/** What choosing a peg does. Whether a move is allowed is for the server to say. */
export function selectOrMove(towers: Game["towers"], lifted: PegName | undefined, peg: PegName): Choice {
  if (peg === lifted) return { lifted: undefined };
  const next = towers[peg].length ? peg : undefined;
  const disk = lifted && towers[lifted].at(-1);
  return lifted && disk ? { move: { disk, from: lifted, to: peg }, lifted: next } : { lifted: next };
}
