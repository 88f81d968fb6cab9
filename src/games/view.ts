import { memoize } from "../common/memoize.ts";
import { legalMoves } from "../puzzle/board.ts";
import { pegLetter } from "../puzzle/peg.ts";
import type { Game } from "./game.ts";
import { unpackRefusals } from "./refusals.ts";
import type { GameView, Refusals } from "./schemas.ts";

const CACHED_TIMES = 16_384;

/** Writing a game's times takes longer than all the rest of its view, and the same times come again with each move. */
export const isoTime: (time: number) => string = memoize((time: number) => new Date(time).toISOString(), CACHED_TIMES);

export function viewOf(game: Game): GameView {
  const { terms, progress, status } = game;
  const { puzzle, start, goal } = terms.setup;
  const towers = game.towers.toJSON();
  return {
    id: terms.id,
    disks: puzzle.disks,
    start,
    goal,
    towers,
    status,
    moveCount: progress.moveCount,
    optimalMoves: puzzle.optimalMoves,
    movesRemaining: game.isRunningExam ? null : progress.movesRemaining,
    legalMoves: status === "playing" ? legalMoves(towers) : [],
    undoCount: progress.undoCount,
    moveLimit: terms.moveLimit,
    exam: terms.exam,
    name: terms.sitting?.name ?? null,
    refusedCount: progress.refusedCount,
    assistedCount: progress.assistedCount,
    version: progress.version,
    createdAt: isoTime(terms.createdAt),
    finishedAt: progress.finishedAt === null ? null : isoTime(progress.finishedAt),
    expiresAt: isoTime(progress.expiresAt),
    ending: game.ending,
    puzzleNumber: terms.sitting?.puzzleNumber ?? null,
    puzzleCount: terms.sitting?.puzzleCount ?? null,
  };
}

export function viewOfRefusals({ terms, progress }: Game): Refusals {
  const refusals = unpackRefusals(progress.conduct.refusals).map(({ afterMoves, from, to, code, elapsed }) => ({
    afterMoves,
    from: pegLetter(from),
    to: pegLetter(to),
    code,
    at: isoTime(terms.createdAt + elapsed),
  }));
  return { total: progress.refusedCount, refusals };
}
