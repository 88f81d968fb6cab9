import type { Exam } from "../../exams/exam.ts";
import type { Game } from "../../games/game.ts";
import { printable } from "../../puzzle/error.ts";
import { encodeExam, encodeHead } from "../head.ts";
import type { ExamRow, GameRow } from "./schema.ts";

// A title and a name are made printable, since the `sqlite3` shell sends them to a terminal, and the driver would cut
// them at a NUL. The record and the head keep them as they were written.

export function rowOfExam(exam: Exam): ExamRow {
  return [exam.code, printable(exam.title), Number(exam.open), exam.createdAt, exam.expiresAt, encodeExam(exam)];
}

export function rowOfGame(game: Game, pagesChecksum: number): GameRow {
  const { id, sitting, setup, createdAt } = game.terms;
  const { moveCount, refusedCount, finishedAt, expiresAt } = game.progress;
  return [
    id,
    sitting?.code ?? null,
    sitting ? printable(sitting.name) : null,
    sitting?.puzzleNumber ?? null,
    setup.puzzle.optimalMoves,
    createdAt,
    game.status,
    moveCount,
    refusedCount,
    finishedAt,
    expiresAt,
    encodeHead(game),
    pagesChecksum,
  ];
}
