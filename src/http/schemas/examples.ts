import { runAtOnce } from "../../common/slices.ts";
import { codeOf } from "../../exams/exam.ts";
import { viewOfExam } from "../../exams/results.ts";
import { Game, type Sitting } from "../../games/game.ts";
import { setupOf } from "../../games/setup.ts";
import type { HistorySlice } from "../../games/store.ts";
import { packMoves } from "../../puzzle/packed-moves.ts";
import { readGameMoves } from "../../reader/read-game-moves.ts";

// The examples of the OpenAPI document come from the real code, so that they cannot drift from it.

const CREATED = Date.UTC(2027, 0, 1, 10);

export function exampleGame(moves = "", sitting: Sitting | null = null): HistorySlice {
  const setup = setupOf(3, "A", "any");
  const game = Game.start({
    id: "k7Qm2ZtVxR4nE9bLc0aHsw",
    setup,
    moveLimit: null,
    exam: sitting !== null,
    sitting,
    createdAt: CREATED,
  });
  const played = moves === "" ? packMoves([], () => 1) : readGameMoves(moves);
  const entries = runAtOnce(game.play(played, CREATED + 4000));
  game.progress.version = game.progress.moveCount;
  game.progress.expiresAt += 86_400_000;
  return { game, entries };
}

export const FRESH_GAME: Game = exampleGame().game;
export const STARTED_GAME: Game = exampleGame("AC").game;

const EXAM_ID = "Zt5hW8cKq1uYb3NfLx7aEg";
const code = codeOf(EXAM_ID);

const sitting = { code, name: "Ada", order: 0, attemptKey: FRESH_GAME.terms.id, puzzleNumber: 1, puzzleCount: 1 };

export const RUNNING_SITTING: Game = exampleGame("AC", sitting).game;
export const RESIGNED_GAME: Game = exampleGame("AC", sitting).game;
RESIGNED_GAME.noteRefusal({ from: 0, to: 2 }, "larger-on-smaller", CREATED + 9000);
RESIGNED_GAME.stop("resigned", CREATED + 30_000);

const puzzles = [{ disks: 3, start: "A", goal: "any", distance: null, moveLimit: null }] as const;
const exam = { code, title: "Week 3", puzzles, open: true, createdAt: CREATED, expiresAt: CREATED + 180 * 86_400_000 };
export const EXAM = runAtOnce(viewOfExam({ id: EXAM_ID, exam, sittings: [RESIGNED_GAME] }));
