import type { GameState } from "../games/game.ts";

/** Raise this, and read the older formats in `decodeHead`, when `GameState` or the history's layout changes. */
const FORMAT = 1;

/** The braces put both keys in one cluster slot. The head's key is also the name of the game's channel. */
export function keysOf(id: string): [head: string, history: string] {
  return [`hanoi:{${id}}:head`, `hanoi:{${id}}:moves`];
}

export function encodeHead(state: GameState): string {
  return `{"format":${FORMAT},"game":${JSON.stringify(state)}}`;
}

export function decodeHead(head: string): GameState {
  const { format, game } = JSON.parse(head) as { format: unknown; game: GameState };
  if (format !== FORMAT) throw new Error(`A stored game has format ${format}, but this release reads ${FORMAT}.`);
  return game;
}
