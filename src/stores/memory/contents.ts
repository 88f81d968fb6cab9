import type { Exam } from "../../games/exam.ts";
import type { Game } from "../../games/game.ts";
import type { PagedHistory } from "./paged-history.ts";

/** A game in memory. */
export interface HeldGame {
  game: Game;
  readonly history: PagedHistory;
  /** While a change is under way, the game must not be removed as expired. */
  isChanging: boolean;
}

/** All that the memory store holds: the games by their id, and the exams by their code. */
export interface Contents {
  readonly games: Map<string, HeldGame>;
  readonly exams: Map<string, Exam>;
}

export function emptyContents(): Contents {
  return { games: new Map(), exams: new Map() };
}

/** Whether a game is a sitting whose exam has been deleted. Such a game is only waiting to be removed. */
export function isOrphan({ exams }: Contents, game: Game): boolean {
  const { sitting } = game.terms;
  return sitting !== null && !exams.has(sitting.code);
}
