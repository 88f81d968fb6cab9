import { createHash } from "node:crypto";

/** One puzzle of an exam: what its sittings are started with. */
export interface ExamPuzzle {
  readonly disks: number;
  /** A position, or "random" for a fresh scramble each time. */
  readonly start: string;
  readonly goal: string;
  readonly distance: number | null;
  readonly moveLimit: number | null;
}

/**
 * An exam is stored just as it is here, so a new field needs a new format. The examiner's secret id is stored nowhere.
 * The code is a hash of that id, which is how the id finds the exam.
 */
export interface Exam {
  readonly code: string;
  readonly title: string;
  readonly puzzles: readonly [ExamPuzzle, ...ExamPuzzle[]];
  readonly open: boolean;
  readonly createdAt: number;
  readonly expiresAt: number;
}

/** What a row of an exam's results stands for, in the CSV or the text. The JSON has every kind. */
export const KINDS_OF_ROW = ["sittings", "attempts", "students"] as const;
export type KindOfRow = (typeof KINDS_OF_ROW)[number];

export const MAX_SITTINGS = 10_000;

/** Sittings are counted by whole attempts, so that an exam never fills up in the middle of one. */
export function maxAttempts(puzzleCount: number): number {
  return Math.floor(MAX_SITTINGS / puzzleCount);
}

/** Without the letters that pass for digits, since people read a code out and type it. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH = 16;

/** Stored exams are found by this, so do not change it. */
export function codeOf(id: string): string {
  const digest = createHash("sha256").update(id).digest().subarray(0, CODE_LENGTH);
  return Array.from(digest, (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}
