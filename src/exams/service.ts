import { inGroups, runInTurns, type Sliced } from "../common/slices.ts";
import type { Config } from "../config.ts";
import { ServerError } from "../errors.ts";
import { Game, type Sitting } from "../games/game.ts";
import { idMadeFrom, newId } from "../games/id.ts";
import { awaitsNextPuzzle, endsAttempt } from "../games/next-puzzle.ts";
import type { GameService, NewGame } from "../games/service.ts";
import { readSetup } from "../games/setup.ts";
import { viewOf } from "../games/view.ts";
import { HanoiError, invalid } from "../puzzle/error.ts";
import { MAX_GAME_DISKS } from "../puzzle/limits.ts";
import { isWord } from "../puzzle/puzzle.ts";
import { codeOf, type Exam, type ExamPuzzle, MAX_SITTINGS } from "./exam.ts";
import { type Results, resultsOf } from "./results.ts";
import type { ExamCover } from "./schemas.ts";
import { resultOfAttempt } from "./scores.ts";
import { keyOfName, readCode } from "./sitter.ts";
import type { ExamRefusal, ExamStore } from "./store.ts";

type ExamSettings = Pick<Config, "maxDisks" | "examDays">;

export interface GivenSitting {
  readonly game: Game;
  /** False if the sitting was running already. */
  readonly isNew: boolean;
}

const DAY_MS = 86_400_000;

const REFUSALS: Record<ExamRefusal, () => ServerError> = {
  missing: () =>
    new ServerError("exam-not-found", "No exam has this id or code. Check it: the exam may also have expired."),
  closed: () => new ServerError("exam-closed"),
  full: () =>
    new ServerError("exam-full", `An exam takes at most ${MAX_SITTINGS} sittings. Ask for another to be set.`),
};

const NEEDS_TICKET =
  "this exam has several puzzles. Make up a secret of 16 to 100 characters, and send it as the ticket each time that you ask for a puzzle.";
const CLOSED_BUT_UNREAD = "The exam is closed, but the store could not give its results. Read them again in a moment.";

/** All that can be done with exams. Their sittings are games like any other. */
export class ExamService {
  readonly #store: ExamStore;
  readonly #games: GameService;
  readonly #settings: ExamSettings;
  #sittingsStarted = 0;

  constructor(store: ExamStore, games: GameService, settings: ExamSettings) {
    this.#store = store;
    this.#games = games;
    this.#settings = settings;
  }

  /** Takes one puzzle, or a list of one or more. */
  async create(title: string, options: NewGame | NewGame[]): Promise<Results> {
    const puzzles: Exam["puzzles"] = Array.isArray(options)
      ? await runInTurns(this.#readPuzzles(options))
      : [readPuzzle(options, this.#settings.maxDisks)];
    const id = newId();
    const createdAt = Date.now();
    const expiresAt = createdAt + this.#settings.examDays * DAY_MS;
    const exam = { code: codeOf(id), title, puzzles, open: true, createdAt, expiresAt };
    await this.#store.create(exam);
    return { id, exam, sittings: [] };
  }

  /** All that a sitter may know of an exam before sitting it. */
  async readCover(typedCode: string): Promise<ExamCover> {
    const { title, open, puzzles } = await this.#find(readCode(typedCode));
    return { title, open, puzzleCount: puzzles.length };
  }

  /**
   * Gives the sitting that the attempt has come to, and starts it if need be. The ids of an attempt's sittings are made
   * from its ticket. So they are found without an index, and the ticket is stored nowhere.
   */
  async sit(typedCode: string, name: string, givenTicket: string | undefined): Promise<GivenSitting> {
    const exam = await this.#find(readCode(typedCode));
    const { code } = exam;
    const puzzleCount = exam.puzzles.length;
    if (exam.open && givenTicket === undefined && puzzleCount > 1) throw invalid("ticket", NEEDS_TICKET);
    const ticket = givenTicket ?? newId();
    const idOfPuzzle = (puzzleNumber: number): string => idMadeFrom(code, keyOfName(name), ticket, puzzleNumber);

    const begun = await this.#sittingsBegun(idOfPuzzle);
    const last = begun.at(-1);
    // The exam may have been closed since we read it.
    const isClosed = !exam.open || last?.ending === "closed";
    if (isClosed) throw refusalWithResult("exam-closed", begun, puzzleCount);
    if (last && endsAttempt(last.standing)) throw refusalWithResult("exam-done", begun, puzzleCount);
    // It is enrolled again, since the request that created it may have failed before it was listed.
    if (last?.status === "playing") return this.#enrol(last);

    const puzzleNumber = begun.length + 1;
    const sitting = {
      code,
      name,
      order: this.#sittingsStarted++,
      attemptKey: idOfPuzzle(1),
      puzzleNumber,
      puzzleCount,
    };
    return this.#enrol(startSitting(idOfPuzzle(puzzleNumber), sitting, exam));
  }

  countSittings(id: string): Promise<number> {
    return this.#store.countSittings(codeOf(id));
  }

  /** It writes nothing, so results can be read while the store is full. */
  async read(id: string): Promise<Results> {
    const exam = await this.#find(codeOf(id));
    const stored = await this.#store.sittingsOf(exam.code);
    // If the exam was deleted meanwhile, some of its sittings are missing, and the rest must not pass for all of them.
    await this.#find(exam.code);
    return resultsOf(id, exam, stored);
  }

  /** One write to the exam's record closes it, whatever fails afterwards. Resolves to whether it was still open. */
  async close(id: string): Promise<boolean> {
    const exam = await this.#find(codeOf(id));
    if (exam.open) await this.#store.close({ ...exam, open: false });
    return exam.open;
  }

  /** Ends the running sittings of an exam that has been closed, and gives its results. */
  async finishClosing(id: string): Promise<Results> {
    try {
      await this.#endRunningSittings(codeOf(id));
      return await this.read(id);
    } catch (error) {
      const isOutage = error instanceof ServerError && error.code === "store-unavailable";
      throw isOutage ? new ServerError("store-unavailable", CLOSED_BUT_UNREAD) : error;
    }
  }

  async delete(id: string): Promise<void> {
    const wasThere = await this.#store.delete(codeOf(id));
    if (!wasThere) throw REFUSALS.missing();
  }

  /** A large scramble takes a few milliseconds to check, so other requests get a turn after each puzzle. */
  *#readPuzzles(allOptions: readonly NewGame[]): Sliced<Exam["puzzles"]> {
    const puzzles: ExamPuzzle[] = [];
    for (const [index, options] of allOptions.entries()) {
      if (index > 0) yield;
      try {
        puzzles.push(readPuzzle(options, this.#settings.maxDisks));
      } catch (error) {
        if (!(error instanceof HanoiError)) throw error;
        const { field, summary = error.message, advice } = error.facts;
        throw invalid(`puzzles.${index}.${field}`, summary, advice);
      }
    }
    return puzzles as [ExamPuzzle, ...ExamPuzzle[]];
  }

  /** The sittings of one attempt so far, in order. */
  async #sittingsBegun(idOfPuzzle: (puzzleNumber: number) => string): Promise<Game[]> {
    const begun: Game[] = [];
    for (;;) {
      const game = await this.#games.find(idOfPuzzle(begun.length + 1));
      if (game) begun.push(game);
      if (!game || !awaitsNextPuzzle(game.standing)) return begun;
    }
  }

  async #enrol(game: Game): Promise<GivenSitting> {
    const enrolment = await this.#store.enrol(game);
    if (enrolment !== "enrolled" && enrolment !== "enrolled-before") throw REFUSALS[enrolment]();
    // The same request may have been made twice at once, each time with a scramble of its own. Only one is stored.
    return { game: await this.#games.read(game.terms.id), isNew: enrolment === "enrolled" };
  }

  /** This tells the sitters' watchers. A sitting that cannot be written is over all the same, since its exam is closed. */
  async #endRunningSittings(code: string): Promise<void> {
    const running = (await this.#store.sittingsOf(code)).filter((game) => game.status === "playing");
    await inGroups(running, ({ terms }) => this.#games.storeClosedSitting(terms.id).catch(ignoreStoreFailure));
  }

  async #find(code: string): Promise<Exam> {
    const exam = await this.#store.read(code);
    if (!exam) throw REFUSALS.missing();
    return exam;
  }
}

/** An attempt that has begun is told its last game and its result. */
function refusalWithResult(
  code: "exam-closed" | "exam-done",
  begun: readonly Game[],
  puzzleCount: number,
): ServerError {
  const last = begun.at(-1);
  const facts = last && { game: viewOf(last), attempt: resultOfAttempt(begun, puzzleCount) };
  return new ServerError(code, undefined, facts);
}

function readPuzzle(options: NewGame, maxDisks: number): ExamPuzzle {
  const { puzzle, start, goal } = readSetup(options, maxDisks);
  const { distance = null, moveLimit = null } = options;
  const isFreshEachTime = isWord(options.start, "random") && options.seed === undefined;
  return { disks: puzzle.disks, start: isFreshEachTime ? "random" : start, goal, distance, moveLimit };
}

function startSitting(id: string, sitting: Sitting, { puzzles, expiresAt }: Exam): Game {
  const { disks, start, goal, distance, moveLimit } = puzzles[sitting.puzzleNumber - 1] as ExamPuzzle;
  // Only a random start is scrambled for each sitting. A start that came from a seed is fixed already, and its
  // distance is kept only to be shown.
  const scrambleDistance = start === "random" ? (distance ?? undefined) : undefined;
  const setup = readSetup({ disks, start, goal, distance: scrambleDistance }, MAX_GAME_DISKS);
  const game = Game.start({ id, setup, moveLimit, exam: true, sitting, createdAt: Date.now() });
  game.progress.expiresAt = expiresAt;
  return game;
}

function ignoreStoreFailure(error: unknown): void {
  if (!(error instanceof ServerError)) throw error;
}
