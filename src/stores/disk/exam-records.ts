import type { Exam, ExamPuzzle } from "../../games/exam.ts";
import type { Game } from "../../games/game.ts";
import { decodeExam } from "../head.ts";
import { kindOf } from "./keys.ts";
import { isWhole, type StoredRecord } from "./records.ts";

/** The exam that its records make, or undefined if none of them is whole. They must be sorted newest first. */
export function examIn(records: readonly StoredRecord[]): Exam | undefined {
  const newestWhole = records.find(isWhole);
  if (!newestWhole) return undefined;
  const exam = decodeExam(newestWhole.value);
  return hasLostItsClosing(records, newestWhole) ? { ...exam, open: false } : exam;
}

/**
 * Any record that is newer than the newest whole one is damaged. An exam is written again only when it is closed, so
 * that record must have closed it. This matters only in format 2, which had no spare to hold the same change.
 */
function hasLostItsClosing(records: readonly StoredRecord[], newestWhole: StoredRecord): boolean {
  const hasSpare = records.some(({ key }) => kindOf(key) === "spare");
  // In a later format, damage to the spare's key can hide that it is the spare. Its order, which is the next, shows it.
  const orderOfSpare = newestWhole.order + 1;
  const hasLaterChange = records.some(({ order }) => order > orderOfSpare);
  return hasLaterChange && !hasSpare;
}

/** Stands in for an exam whose records are all lost, so that its id still finds the results. Its title cannot be known. */
export function examMadeFrom(code: string, sittings: readonly [Game, ...Game[]]): Exam {
  const [{ terms, progress }] = sittings;
  const puzzleCount = terms.sitting?.puzzleCount ?? 1;
  const [first, ...others] = Array.from({ length: puzzleCount }, (_, index) => puzzleMadeFrom(sittings, index + 1));
  return {
    code,
    title: "",
    puzzles: [first as ExamPuzzle, ...others],
    // If it had been closed, opening it again would let the marks change.
    open: false,
    createdAt: sittings.reduce((earliest, game) => Math.min(earliest, game.terms.createdAt), terms.createdAt),
    expiresAt: progress.expiresAt,
  };
}

/** A puzzle that nobody has reached cannot be known. It still counts in each score, so another stands in for it. */
function puzzleMadeFrom(sittings: readonly [Game, ...Game[]], puzzleNumber: number): ExamPuzzle {
  const games = sittings.filter((game) => game.terms.sitting?.puzzleNumber === puzzleNumber);
  const { setup, moveLimit } = (games[0] ?? sittings[0]).terms;
  const isScrambled = games.some((game) => game.terms.setup.start !== setup.start);
  const start = isScrambled ? "random" : setup.start;
  return { disks: setup.puzzle.disks, start, goal: setup.goal, distance: null, moveLimit };
}
