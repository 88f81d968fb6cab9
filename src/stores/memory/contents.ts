import type { Exam } from "../../exams/exam.ts";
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
  /** When each exam expires whose saved copy is damaged. It cannot be read, but its names must still go in the end. */
  readonly lostExams: Map<string, number>;
}

export function emptyContents(): Contents {
  return { games: new Map(), exams: new Map(), lostExams: new Map() };
}
