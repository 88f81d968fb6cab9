import type { Exam, ExamPuzzle } from "../exams/exam.ts";
import { type Conduct, Game, NO_CONDUCT, type Sitting, type Status, type Stop } from "../games/game.ts";
import { setupOf } from "../games/setup.ts";
import { Board } from "../puzzle/board.ts";
import { positionOf } from "../puzzle/position.ts";

// A game's head is all of it but its history. It is a JSON array, since names would double its size.

/** Raise this, and keep reading the older formats, when the head or the layout of a history changes. */
const FORMAT = 4;

type Head = [
  format: number,
  id: string,
  version: number,
  puzzle: [disks: number, start: string, goal: string, optimalMoves: number, moveLimit: number | null],
  towers: [number[], number[], number[]],
  progress: [status: Status, moveCount: number, undoCount: number, movesRemaining: number],
  times: [createdAt: number, finishedAt: number | null, expiresAt: number],
  /** Format 1 ends before this. */
  help?: [exam: boolean, refusedCount: number, assistedCount: number],
  /** Only an exam game has these, and only from format 3 on. */
  conduct?: StoredConduct,
  sitting?: StoredSitting | null,
];

type StoredConduct = [
  refusals: string,
  firstWastedMove: number | null,
  firstActedAt: number | null,
  lastActedAt: number | null,
  /** Format 3 ends before this. */
  stop?: Stop | null,
];

type StoredSitting = [
  code: string,
  name: string,
  order: number,
  /** Format 3 ends before this. Each of its sittings is a whole attempt at an exam of one puzzle. */
  attemptKey?: string,
  puzzleNumber?: number,
  puzzleCount?: number,
];

export function encodeHead({ terms, towers, progress, status }: Game): string {
  const { puzzle, start, goal } = terms.setup;
  const { A, B, C } = towers.toJSON();
  const head: Head = [
    FORMAT,
    terms.id,
    progress.version,
    [puzzle.disks, start, goal, puzzle.optimalMoves, terms.moveLimit],
    [A, B, C],
    [status, progress.moveCount, progress.undoCount, progress.movesRemaining],
    [terms.createdAt, progress.finishedAt, progress.expiresAt],
    [terms.exam, progress.refusedCount, progress.assistedCount],
  ];
  if (terms.exam) head.push(encodeConduct(progress.conduct), terms.sitting && encodeSitting(terms.sitting));
  return JSON.stringify(head);
}

export function decodeHead(head: string): Game {
  const stored = JSON.parse(head) as Head;
  const [format, id, version, puzzle, towers, counts, times, help, storedConduct, storedSitting] = stored;
  checkFormat(format);
  const [A, B, C] = towers;
  // The shortest solution's length and the status are stored too, but follow from the rest.
  const [disks, start, goal, , moveLimit] = puzzle;
  const [exam, refusedCount, assistedCount] = help ?? [false, 0, 0];
  const [, moveCount, undoCount, movesRemaining] = counts;
  const [createdAt, finishedAt, expiresAt] = times;
  const conduct = storedConduct ? decodeConduct(storedConduct) : NO_CONDUCT;
  const sitting = storedSitting ? decodeSitting(storedSitting, id) : null;
  const terms = { id, setup: setupOf(disks, start, goal), moveLimit, exam, sitting, createdAt };
  const counters = { version, moveCount, undoCount, refusedCount, assistedCount, movesRemaining };
  return new Game(terms, Board.at(positionOf({ A, B, C })), { ...counters, finishedAt, expiresAt, conduct });
}

function encodeConduct({ refusals, firstWastedMove, firstActedAt, lastActedAt, stop }: Conduct): StoredConduct {
  return [btoa(refusals), firstWastedMove, firstActedAt, lastActedAt, stop];
}

function decodeConduct([refusals, firstWastedMove, firstActedAt, lastActedAt, stop = null]: StoredConduct): Conduct {
  return { refusals: atob(refusals), firstWastedMove, firstActedAt, lastActedAt, stop };
}

function encodeSitting({ code, name, order, attemptKey, puzzleNumber, puzzleCount }: Sitting): StoredSitting {
  return [code, name, order, attemptKey, puzzleNumber, puzzleCount];
}

function decodeSitting(stored: StoredSitting, id: string): Sitting {
  const [code, name, order, attemptKey = id, puzzleNumber = 1, puzzleCount = 1] = stored;
  return { code, name, order, attemptKey, puzzleNumber, puzzleCount };
}

/** In format 3 an exam has one puzzle. */
type ExamInFormat3 = Omit<Exam, "puzzles"> & { readonly terms: ExamPuzzle };

export function encodeExam(exam: Exam): string {
  return JSON.stringify([FORMAT, exam]);
}

export function decodeExam(text: string): Exam {
  const [format, exam] = JSON.parse(text) as [number, Exam | ExamInFormat3];
  checkFormat(format);
  if ("puzzles" in exam) return exam;
  const { terms, ...otherFields } = exam;
  return { ...otherFields, puzzles: [terms] };
}

function checkFormat(format: number): void {
  if (format > FORMAT) throw new Error(`A stored game has format ${format}, but this release reads up to ${FORMAT}.`);
}
