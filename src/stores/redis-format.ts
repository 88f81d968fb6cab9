import type { GameState, Status } from "../games/game.ts";

/** Raise this, and read the older formats in `decodeHead`, when `Head` or the history's layout changes. */
const FORMAT = 1;

/** The braces put both keys in one cluster slot. The head's key is also the name of the game's channel. */
export function keysOf(id: string): [head: string, history: string] {
  return [`hanoi:{${id}}:head`, `hanoi:{${id}}:moves`];
}

/** A JSON array, because every move sends two heads and names would double their size. */
export function encodeHead(game: GameState): string {
  const { A, B, C } = game.towers;
  return JSON.stringify([
    FORMAT,
    game.id,
    game.version,
    [game.disks, game.start, game.goal, game.optimalMoves, game.moveLimit],
    [A, B, C],
    [game.status, game.moveCount, game.undoCount, game.movesRemaining],
    [game.createdAt, game.finishedAt, game.expiresAt],
  ] satisfies Head);
}

type Head = [
  format: number,
  id: string,
  version: number,
  puzzle: [disks: number, start: string, goal: string, optimalMoves: number, moveLimit: number | null],
  towers: [number[], number[], number[]],
  progress: [status: Status, moveCount: number, undoCount: number, movesRemaining: number],
  times: [createdAt: number, finishedAt: number | null, expiresAt: number],
];

export function decodeHead(head: string): GameState {
  const [format, id, version, puzzle, towers, progress, times] = JSON.parse(head) as Head;
  if (format !== FORMAT) throw new Error(`A stored game has format ${format}, but this release reads ${FORMAT}.`);
  const [disks, start, goal, optimalMoves, moveLimit] = puzzle;
  const [A, B, C] = towers;
  const [status, moveCount, undoCount, movesRemaining] = progress;
  const [createdAt, finishedAt, expiresAt] = times;
  return {
    id,
    version,
    disks,
    start,
    goal,
    towers: { A, B, C },
    status,
    moveCount,
    optimalMoves,
    movesRemaining,
    undoCount,
    moveLimit,
    createdAt,
    finishedAt,
    expiresAt,
  };
}
