import type { Exam } from "../../exams/exam.ts";
import type { Game } from "../../games/game.ts";
import type { Contents } from "./contents.ts";
import type { HistoryUpdate } from "./paged-history.ts";

/**
 * Keeps a copy of the memory store's contents that outlasts the process. The store saves each change here first, and
 * makes it in memory only once the promise has resolved.
 */
export interface Persistence {
  /** What was loaded at the start. The store takes these maps over, and keeps them up to date. */
  readonly contents: Contents;
  addGame(game: Game): Promise<void>;
  changeGame(before: Game, after: Game, update: HistoryUpdate): Promise<void>;
  removeGame(game: Game): Promise<void>;
  putExam(exam: Exam): Promise<void>;
  /** Removes the exam together with its sittings. */
  removeExam(code: string): Promise<void>;
  /** Throws unless a change could be saved now. */
  check(): void;
  close(): Promise<void>;
}
