import type { Game } from "../games/game.ts";
import type { GameStore } from "../games/store.ts";
import type { Exam } from "./exam.ts";

export type ExamRefusal = "missing" | "closed" | "full";
export type Enrolment = "enrolled" | "enrolled-before" | ExamRefusal;

/** Exams by their code, until their `expiresAt`. */
export interface ExamStore {
  create(exam: Exam): Promise<void>;
  read(code: string): Promise<Exam | undefined>;
  /**
   * Creates a sitting and lists it, unless the exam refuses, as it always does once `close` has resolved. It is safe
   * to repeat: a sitting that has the same id already stays as it is.
   */
  enrol(game: Game): Promise<Enrolment>;
  countSittings(code: string): Promise<number>;
  sittingsOf(code: string): Promise<Game[]>;
  /** Takes the exam as it is when closed. */
  close(exam: Exam): Promise<void>;
  /**
   * Deletes the exam in one write, and resolves to whether there was one. If the sittings take further writes, it
   * resolves even if those fail, since a sitting counts as gone once its exam is.
   */
  delete(code: string): Promise<boolean>;
}

/** All that a server keeps. */
export interface Store extends GameStore {
  readonly exams: ExamStore;
}
