import { inSlices, type Sliced } from "../common/slices.ts";
import { ServerError } from "../errors.ts";
import type { Board } from "../puzzle/board.ts";
import type { MoveErrorCode } from "../puzzle/error.ts";
import { MAX_LIST_MOVES } from "../puzzle/limits.ts";
import { blameMove, type DiskMove, hasWastedMove, type Move } from "../puzzle/move.ts";
import { moveAt, type PackedMoves } from "../puzzle/packed-moves.ts";
import type { Position } from "../puzzle/position.ts";
import { ENTRY_BYTES, packEntry, viewEntries } from "./history.ts";
import { awaitsNextPuzzle, type Standing } from "./next-puzzle.ts";
import { withRefusal } from "./refusals.ts";
import type { GameView } from "./schemas.ts";
import type { Setup } from "./setup.ts";

export type Status = GameView["status"];
export type Ending = NonNullable<GameView["ending"]>;
/** The endings that the towers and the counts do not show. */
export type Stop = Extract<Ending, "resigned" | "closed">;

/** What is settled when a game starts. Times are in milliseconds since 1970. */
export interface Terms {
  readonly id: string;
  readonly setup: Setup;
  readonly moveLimit: number | null;
  /** An exam gives no help, and counts the moves that it refuses. */
  readonly exam: boolean;
  readonly sitting: Sitting | null;
  readonly createdAt: number;
}

/** A game's place in an exam that someone has set. */
export interface Sitting {
  readonly code: string;
  readonly name: string;
  /** It sorts the sittings that one server started in the same millisecond. */
  readonly order: number;
  /** All the sittings of an attempt share it. It is the id of the first. */
  readonly attemptKey: string;
  /** The first puzzle is number 1. */
  readonly puzzleNumber: number;
  readonly puzzleCount: number;
}

/** What an exam game keeps for its examiner, who then needs no history. An act is a move or a refusal. */
export interface Conduct {
  /** The refused moves, packed as `refusals.ts` describes. */
  readonly refusals: string;
  readonly firstWastedMove: number | null;
  readonly firstActedAt: number | null;
  readonly lastActedAt: number | null;
  readonly stop: Stop | null;
}

export const NO_CONDUCT: Conduct = {
  refusals: "",
  firstWastedMove: null,
  firstActedAt: null,
  lastActedAt: null,
  stop: null,
};

/** All that changes in a game, beside its towers and its history. */
export interface Progress {
  version: number;
  moveCount: number;
  undoCount: number;
  refusedCount: number;
  assistedCount: number;
  movesRemaining: number;
  finishedAt: number | null;
  expiresAt: number;
  conduct: Conduct;
}

/** Three stacks and their record. A stored game never changes: a change is made on a copy, which takes its place. */
export class Game {
  readonly terms: Terms;
  readonly towers: Board;
  readonly progress: Progress;

  constructor(terms: Terms, towers: Board, progress: Progress) {
    this.terms = terms;
    this.towers = towers;
    this.progress = progress;
  }

  static start(terms: Terms): Game {
    const { startingTowers, puzzle } = terms.setup;
    return new Game(terms, startingTowers.copy(), {
      version: 0,
      moveCount: 0,
      undoCount: 0,
      refusedCount: 0,
      assistedCount: 0,
      movesRemaining: puzzle.optimalMoves,
      finishedAt: null,
      expiresAt: terms.createdAt,
      conduct: NO_CONDUCT,
    });
  }

  get status(): Status {
    if (this.progress.movesRemaining === 0) return "won";
    return this.#isOutOfMoves || this.progress.finishedAt !== null ? "lost" : "playing";
  }

  /** It is null while the game runs, and for a game that was stopped before format 4 kept the cause. */
  get ending(): Ending | null {
    if (this.progress.movesRemaining === 0) return "won";
    return this.#isOutOfMoves ? "out-of-moves" : this.progress.conduct.stop;
  }

  get standing(): Standing {
    const { puzzleNumber = null, puzzleCount = null } = this.terms.sitting ?? {};
    return { status: this.status, ending: this.ending, puzzleNumber, puzzleCount };
  }

  /** Whether the distance to the goal must be kept from the player. */
  get isRunningExam(): boolean {
    return this.terms.exam && this.status === "playing";
  }

  copy(): Game {
    return new Game(this.terms, this.towers.copy(), { ...this.progress });
  }

  /** Returns the new entries of the history. If it throws, the game is half played and must be thrown away. */
  *play(moves: PackedMoves, now: number): Sliced<Buffer> {
    const entries = Buffer.allocUnsafe(moves.length * ENTRY_BYTES);
    const view = viewEntries(entries);
    const elapsed = this.#elapsedAt(now);
    // Reading the position from the stacks takes longer than a move, so it is read once and then kept up to date.
    const position = this.towers.position();
    yield* inSlices(moves.length, (index) => {
      try {
        this.#checkPlayable(index);
        const move = moveAt(moves, index);
        const disk = this.towers.move(move);
        position[disk - 1] = move.to;
        this.#countMove(position);
        const { movesRemaining } = this.progress;
        packEntry(view, index, { disk, from: move.from, to: move.to, movesRemaining, elapsed });
      } catch (error) {
        throw blameMove(error, index, moves.lines[index] as number);
      }
    });
    if (this.status !== "playing") this.progress.finishedAt = this.terms.createdAt + elapsed;
    if (this.terms.exam) this.#noteAct(elapsed);
    return entries;
  }

  /** In an exam, a move that breaks a rule uses up one move of the limit. */
  noteRefusal({ from, to }: Move, code: MoveErrorCode, now: number): void {
    const { moveCount: afterMoves, conduct } = this.progress;
    const elapsed = this.#elapsedAt(now);
    this.#changeConduct({ refusals: withRefusal(conduct.refusals, { afterMoves, from, to, code, elapsed }) });
    this.#noteAct(elapsed);
    this.progress.refusedCount++;
    if (this.#isOutOfMoves) this.#finish(now);
  }

  /** Ends a running game as lost. */
  stop(cause: Stop, now: number): void {
    this.#changeConduct({ stop: cause });
    this.#finish(now);
  }

  /**
   * This sitting as it stands once its exam is closed. It depends on nothing but the sitting, so it is the same before
   * and after it has been stored.
   */
  afterClosing(): Game {
    if (this.status !== "playing") return this;
    const ended = this.copy();
    ended.progress.version++;
    ended.stop("closed", this.#lastActivityAt);
    return ended;
  }

  undo(last: DiskMove | undefined): void {
    if (!last) throw new ServerError("nothing-to-undo");
    if (this.#isOutOfMoves) {
      throw new ServerError("game-over", "The move limit is used up, and an undo gives no move back. Reset the game.");
    }
    const { progress } = this;
    this.towers.move({ disk: last.disk, from: last.to, to: last.from });
    progress.moveCount--;
    progress.undoCount++;
    progress.movesRemaining = this.terms.setup.puzzle.distanceFrom(this.towers.position()) as number;
    progress.finishedAt = null;
  }

  get #isOutOfMoves(): boolean {
    const { moveLimit } = this.terms;
    const { moveCount, undoCount, refusedCount } = this.progress;
    return moveLimit !== null && moveCount + undoCount + refusedCount >= moveLimit;
  }

  get #lastActivityAt(): number {
    return this.progress.conduct.lastActedAt ?? this.terms.createdAt;
  }

  /** Another server may have started the game, and its clock may be ahead of ours. So this is never below 0. */
  #elapsedAt(now: number): number {
    return Math.max(0, now - this.terms.createdAt);
  }

  /** `position` is the position after the move. */
  #countMove(position: Position): void {
    const { progress, terms } = this;
    const { puzzle } = terms.setup;
    progress.moveCount++;
    progress.movesRemaining = puzzle.distanceFrom(position) as number;
    const isWatchedForWaste = terms.exam && progress.conduct.firstWastedMove === null;
    if (isWatchedForWaste && hasWastedMove(progress.moveCount, progress.movesRemaining, puzzle.optimalMoves)) {
      this.#changeConduct({ firstWastedMove: progress.moveCount });
    }
  }

  #finish(now: number): void {
    this.progress.finishedAt ??= Math.max(now, this.#lastActivityAt);
  }

  #noteAct(elapsed: number): void {
    const time = this.terms.createdAt + elapsed;
    this.#changeConduct({ firstActedAt: this.progress.conduct.firstActedAt ?? time, lastActedAt: time });
  }

  /** Copies of a game share their conduct, so it is replaced and never changed in place. */
  #changeConduct(changes: Partial<Conduct>): void {
    this.progress.conduct = { ...this.progress.conduct, ...changes };
  }

  /** `index` is the move's place in its list. */
  #checkPlayable(index: number): void {
    if (this.status !== "playing") {
      throw new ServerError("game-over", index === 0 ? describeGameOver(this) : describeOverrun(this));
    }
    if (this.progress.moveCount === MAX_LIST_MOVES) {
      throw new ServerError("history-full", `A game holds at most ${MAX_LIST_MOVES} moves. Undo some, or reset it.`);
    }
  }
}

/** Why a game that is over takes no move, and what the player can do. */
function describeGameOver({ terms, ending, standing }: Game): string {
  const reasons: Record<Ending, string> = {
    won: "The game is already won.",
    "out-of-moves": `The limit of ${terms.moveLimit} moves is used up.`,
    resigned: "The game was given up.",
    closed: "The exam was closed.",
  };
  const reason = ending ? reasons[ending] : "The exam has ended.";
  if (!terms.sitting) return `${reason} ${terms.exam ? "Start another exam" : "Reset the game, or start another"}.`;
  return awaitsNextPuzzle(standing) ? `${reason} Go on to the next puzzle.` : reason;
}

/** A list is played wholly or not at all, so the game that it would have ended is still running. */
function describeOverrun({ terms, ending }: Game): string {
  const end = ending === "won" ? "The game would be won" : `The limit of ${terms.moveLimit} moves would be used up`;
  return `${end} before this move, so none of the list was played. Send only the moves before this one.`;
}
