import { runInTurns } from "../common/slices.ts";
import { Turns } from "../common/turns.ts";
import type { Config } from "../config.ts";
import { ServerError } from "../errors.ts";
import type { DiskMove } from "../puzzle/move.ts";
import type { PackedMoves } from "../puzzle/packed-moves.ts";
import { Game } from "./game.ts";
import { NO_ENTRIES, unpackEntry, viewEntries } from "./history.ts";
import { newId } from "./id.ts";
import { playList } from "./play-list.ts";
import { readSetup, type SetupOptions } from "./setup.ts";
import { type Change, type Changed, type GameStore, type HistorySlice, WriteConflict } from "./store.ts";
import { viewOf } from "./view.ts";
import { type Watcher, watchGame } from "./watch.ts";

export interface NewGame extends SetupOptions {
  readonly moveLimit?: number | null | undefined;
  readonly exam?: boolean | undefined;
}

type GameSettings = Pick<Config, "maxDisks" | "ttlSeconds">;

export interface Condition {
  /** Make the change only if the game is still at this version. */
  readonly version?: number | undefined;
}

export interface PlayOptions extends Condition {
  readonly assisted?: boolean | undefined;
}

const NO_SUCH_GAME =
  "No game has this id. Check that the URL holds the id, which has 22 characters. The game may also have expired.";

/** How long a change keeps trying while other servers keep getting in first. */
const CONTENTION_MS = 3000;

/** All that can be done with games. */
export class GameService {
  readonly #store: GameStore;
  readonly #settings: GameSettings;
  /** This server's changes to a game take turns. */
  readonly #turns = new Turns();

  constructor(store: GameStore, settings: GameSettings) {
    this.#store = store;
    this.#settings = settings;
  }

  async create(options: NewGame): Promise<Game> {
    const setup = readSetup(options, this.#settings.maxDisks);
    const { moveLimit = null, exam = false } = options;
    const game = Game.start({ id: newId(), setup, moveLimit, exam, sitting: null, createdAt: Date.now() });
    game.progress.expiresAt = this.#expiryAfter(game.terms.createdAt);
    await this.#store.create(game);
    return game;
  }

  async read(id: string): Promise<Game> {
    return found(await this.find(id));
  }

  /** Reads a game in order to help with it. */
  async readForHelp(id: string): Promise<Game> {
    const game = await this.read(id);
    if (game.terms.sitting) throw new ServerError("not-in-exam", "A sitting gives no hint or solution.");
    if (game.isRunningExam) throw new ServerError("not-in-exam", "An exam gives no hint or solution until it is over.");
    return game;
  }

  async history(id: string, start: number, end: number): Promise<HistorySlice> {
    const { game, entries } = found(await this.#store.history(id, start, end));
    return { game: found(await this.#underItsExam(game)), entries };
  }

  async watch(id: string, watcher: Watcher): Promise<() => void> {
    const source = { read: this.find.bind(this), listen: this.#store.listen.bind(this.#store) };
    return found(await watchGame(source, id, watcher));
  }

  async play(id: string, moves: PackedMoves, options: PlayOptions): Promise<Game> {
    const { game, refusal } = await this.#change(id, options, (current) =>
      runInTurns(playList(current, moves, options.assisted ?? false)),
    );
    if (refusal) throw new ServerError(refusal.code, refusal.message, { ...refusal.facts, game: viewOf(game) });
    return game;
  }

  async undo(id: string, condition: Condition): Promise<Game> {
    const { game } = await this.#change(id, condition, async (current) => {
      refuseInExam(current, "undo");
      const undone = current.copy();
      undone.undo(await this.#lastMoveOf(current));
      return withoutNewMoves(undone);
    });
    return game;
  }

  async reset(id: string, condition: Condition): Promise<Game> {
    const { game } = await this.#change(id, condition, (current) => {
      refuseInExam(current, "reset");
      return withoutNewMoves(Game.start(current.terms));
    });
    return game;
  }

  async resign(id: string, condition: Condition): Promise<Game> {
    const { game } = await this.#change(id, condition, (current) => {
      const { terms, status } = current;
      if (!terms.exam) throw new ServerError("not-in-exam", "Only an exam can be resigned. Reset or delete this game.");
      if (status !== "playing") throw new ServerError("game-over", `The exam is already ${status}.`);
      const resigned = current.copy();
      resigned.stop("resigned", Date.now());
      return withoutNewMoves(resigned);
    });
    return game;
  }

  /** Stores a sitting as its closed exam has left it, which tells its watchers. It waits for any move under way. */
  async storeClosedSitting(id: string): Promise<void> {
    await this.#inTurn(id, () =>
      this.#store.update(id, async (stored) => withoutNewMoves(found(await this.#underItsExam(stored)))),
    );
  }

  async delete(id: string, condition: Condition): Promise<void> {
    await this.#inTurn(id, async () => {
      const game = await this.read(id);
      if (game.terms.sitting) {
        throw new ServerError("not-in-exam", "A sitting is deleted only with its exam. Resign it to give up.");
      }
      checkCondition(game, condition);
      await this.#store.delete(game);
      return game;
    });
  }

  /** Resolves to undefined if no game has this id. */
  async find(id: string): Promise<Game | undefined> {
    const game = await this.#store.read(id);
    return game?.terms.sitting ? this.#underItsExam(game) : game;
  }

  /**
   * An exam is closed or deleted by one write to its own record, so that no failure can leave that half done. Every
   * look at a sitting, and every change to one, therefore goes by that record. Any other game is returned as it is.
   */
  async #underItsExam(game: Game): Promise<Game | undefined> {
    const { sitting } = game.terms;
    if (!sitting) return game;
    const exam = await this.#store.exams.read(sitting.code);
    if (!exam) return undefined;
    return exam.open ? game : game.afterClosing();
  }

  async #lastMoveOf(game: Game): Promise<DiskMove | undefined> {
    const { moveCount, version } = game.progress;
    if (moveCount === 0) return undefined;
    const slice = await this.history(game.terms.id, moveCount - 1, moveCount);
    // Another server has changed the game since we read it, so this may not be its last move.
    if (slice.game.progress.version !== version) throw new WriteConflict();
    return unpackEntry(viewEntries(slice.entries), 0);
  }

  /**
   * Makes a player's change. `change` is given the current game, which it must leave as it is, and returns a new one.
   * This checks the player's condition before that, and gives the new game its version and its expiry afterwards.
   */
  #change<Result extends Changed>(id: string, condition: Condition, change: Change<Result>): Promise<Result> {
    const changeStored = async (stored: Game): Promise<Result> => {
      const current = stored.terms.sitting ? found(await this.#underItsExam(stored)) : stored;
      checkCondition(current, condition);
      const changed = await change(current);
      const { progress } = changed.game;
      progress.version = current.progress.version + 1;
      // A sitting lasts as long as its exam.
      if (!current.terms.sitting) progress.expiresAt = this.#expiryAfter(Date.now());
      return changed;
    };
    return this.#inTurn(id, () => this.#store.update(id, changeStored));
  }

  /** Waits for this server's earlier writes to the game, and tries again if another server gets in first. */
  #inTurn<Result>(id: string, write: () => Promise<Result | undefined>): Promise<Result> {
    return this.#turns.run(id, () => retryOnConflict(write));
  }

  #expiryAfter(time: number): number {
    return time + this.#settings.ttlSeconds * 1000;
  }
}

/** A conflict is the only failure after which it is certain that nothing was written, so no other is tried again. */
async function retryOnConflict<Result>(write: () => Promise<Result | undefined>): Promise<Result> {
  let deadline: number | undefined;
  for (;;) {
    try {
      return found(await write());
    } catch (error) {
      if (!(error instanceof WriteConflict)) throw error;
    }
    deadline ??= Date.now() + CONTENTION_MS;
    if (Date.now() > deadline) throw new ServerError("server-busy", "Others keep changing this game. Try again.");
  }
}

function withoutNewMoves(game: Game): Changed {
  return { game, entries: NO_ENTRIES };
}

function found<Value>(value: Value | undefined): Value {
  if (value !== undefined) return value;
  throw new ServerError("game-not-found", NO_SUCH_GAME);
}

function checkCondition(game: Game, { version }: Condition): void {
  if (version === undefined || version === game.progress.version) return;
  const detail = `The game is at version ${game.progress.version}, not ${version}. Look at it again before you change it.`;
  throw new ServerError("version-conflict", detail, { game: viewOf(game) });
}

function refuseInExam({ terms }: Game, change: string): void {
  if (terms.exam) throw new ServerError("not-in-exam", `An exam has no ${change}. To try again, start another.`);
}
