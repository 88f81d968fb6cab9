import { endsAttempt } from "../games/next-puzzle.ts";
import type { Api, ApiError, Game, Hint, Move, NewGame, Outcome } from "./api.ts";
import { moving, RESETTING, RESIGNING, UNDOING } from "./changes.ts";
import { Clock } from "./clock.ts";
import { Help, LIFTING_SHARE, type Listing, solvingPace } from "./help.ts";
import { HelpNotes, type Items, itemsInMemory } from "./help-notes.ts";
import { InputQueue } from "./input-queue.ts";
import { type Action, actionFor, type Command } from "./keys.ts";
import { LiveGame, meansGameIsGone, pause } from "./live-game.ts";
import { describeResult, isOffered, isUseful, type Mode, type Notice, needsConsent, type Screen } from "./screen.ts";
import type { Seat } from "./seat.ts";
import { isPegName, type PegName, selectOrMove } from "./select-or-move.ts";

/** What a pointer does at a peg. A drag is a `lift` and then a `drop`. */
export type Gesture = "tap" | "lift" | "drop";

export interface SessionOptions {
  /** The attempt that a sitting belongs to. Without it, the player cannot go on to the next puzzle. */
  readonly seat?: Seat | undefined;
  /** Whether the next puzzle comes without being asked for. */
  readonly goesOnAtOnce?: boolean;
  /** Asks who is to sit the exam next. It may be someone else, so the session never starts an attempt itself. */
  readonly sitAgain?: (() => void) | undefined;
  /** Whether the player can return to a game that they leave for another. */
  readonly canGoBack?: boolean;
  /** Where to note that help was shown. */
  readonly items?: Items;
}

type Solving = Extract<Mode, { kind: "solving" }>;

const IDLE: Mode = { kind: "idle" };

/** For these errors, the API's own message would not help a player. */
const FAILURES: Partial<Record<ApiError["code"], string>> = {
  unreachable: "The server did not answer, so that was not done.",
  "version-conflict": "The game changed elsewhere, so that was not done.",
};

function noticeOfOthersChange(mode: Mode): Notice {
  if (mode.kind !== "lifting") return { text: "The game changed elsewhere.", tone: "plain" };
  return { text: `The game changed elsewhere, so disk ${mode.disk} is no longer lifted.`, tone: "bad" };
}

/** One player at one game: carries out their input, and says what to draw. */
export class Session {
  readonly #api: Api;
  readonly #options: SessionOptions;
  readonly #clock: Clock;
  readonly #help: Help;
  readonly #helpNotes: HelpNotes;
  readonly #listeners = new Set<() => void>();
  readonly #input = new InputQueue({ failed: (error) => this.#failed(error as ApiError), done: () => this.#done() });
  #live: LiveGame;
  #mode = IDLE;
  #hint: Hint | undefined;
  #listing: Listing | undefined;
  #message: Notice | undefined;
  #outcome: Outcome | undefined;
  #madeLastChange = false;
  #hasDroppedInput = false;

  constructor(api: Api, game: Game, options: SessionOptions = {}) {
    this.#api = api;
    this.#options = options;
    this.#clock = new Clock(api);
    this.#helpNotes = new HelpNotes(options.items ?? itemsInMemory());
    this.#help = new Help(api, this.#helpNotes);
    this.#live = this.#join(game);
    this.#goOnIfDue();
  }

  get screen(): Screen {
    const { game, link, isUnsure } = this.#live;
    return {
      game,
      link,
      isUnsure,
      mode: this.#mode,
      hint: this.#hint,
      listing: this.#listing,
      message: this.#message,
      time: this.#clock.read(link === "gone"),
      isHelped: game.assistedCount > 0 || this.#helpNotes.has(game),
      isPlayer: this.#madeLastChange,
      hasSeat: this.#options.seat !== undefined,
      outcome: this.#outcome,
      canSitAgain: this.#options.sitAgain !== undefined,
    };
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Starts or stops following changes made elsewhere. */
  watch(isWatched: boolean): void {
    this.#live.watch(isWatched);
  }

  /** While the solution plays, or a question is open, a key does nothing but end that. */
  press(key: string): void {
    const action = actionFor(key);
    this.#enqueue(() => {
      const { kind } = this.#mode;
      const declines = kind === "confirming" && action !== "confirm";
      if (kind === "solving" || declines) return this.#enter(IDLE);
      return action && this.#perform(action);
    });
  }

  act(action: Action): void {
    this.#enqueue(() => this.#perform(action));
  }

  point(gesture: Gesture, peg: PegName): void {
    this.#enqueue(() => {
      // The disk of a drag may have been put back meanwhile.
      if (gesture === "drop" && this.#mode.kind !== "lifting") return;
      if (gesture === "lift") this.#mode = IDLE;
      return this.#choose(peg, "pointer");
    });
  }

  /** Tells the player something until their next action. */
  tell(text: string): void {
    this.#enqueue(() => this.#enter(this.#mode, { text, tone: "plain" }));
  }

  /** Call this on learning that the exam is closed. A sitting that had already ended gets no event for that. */
  examClosed(): void {
    if (this.#options.seat) this.#input.add(() => this.#goOn());
  }

  settled(): Promise<void> {
    return this.#input.settled();
  }

  close(): void {
    this.#listeners.clear();
    this.#mode = IDLE;
    this.watch(false);
  }

  async #perform(action: Action): Promise<void> {
    if (isPegName(action)) return this.#choose(action, "key");
    const { screen } = this;
    if (!isOffered(screen, action) && screen.game.exam) {
      return this.#enter(this.#mode, { text: "An exam does not allow that.", tone: "plain" });
    }
    if (!isUseful(screen, action)) return;
    if (needsConsent(screen, action, this.#options.canGoBack)) {
      return this.#enter({ kind: "confirming", command: action });
    }
    const before = this.#mode;
    this.#enter(IDLE);
    const isConfirmation = action === "confirm" && before.kind === "confirming";
    await this.#run(isConfirmation ? before.command : action, before);
  }

  async #run(command: Command, before: Mode): Promise<void> {
    const { disks } = this.#live.game;
    switch (command) {
      case "more":
      case "fewer":
        return this.#start({ disks: disks + (command === "more" ? 1 : -1) });
      case "scramble":
        return this.#start({ disks, start: "random", goal: "C" });
      case "undo":
        return this.#live.change(UNDOING);
      case "resign":
        return this.#live.change(RESIGNING);
      case "restart":
        return this.#restart();
      case "next":
        return this.#goOn();
      case "cancel":
        if (before.kind === "idle") this.#listing = undefined;
        return;
      case "hint":
        this.#hint = await this.#help.hint(this.#live);
        return;
      case "outline":
        this.#listing = this.#listing ? undefined : await this.#help.listing(this.#live);
        return;
      case "solve":
        return before.kind === "solving" ? undefined : this.#solveOn({ kind: "solving" }, 0);
    }
  }

  async #choose(peg: PegName, by: "key" | "pointer"): Promise<void> {
    const { game, link } = this.#live;
    if (game.status !== "playing" || link === "gone") return;
    const liftedBefore = this.#mode.kind === "lifting" ? this.#mode.peg : undefined;
    const { move, lifted } = selectOrMove(game.towers, liftedBefore, peg);
    const next: Mode = lifted ? { kind: "lifting", peg: lifted, disk: game.towers[lifted].at(-1) as number } : IDLE;
    if (!move) return this.#enter(next);
    try {
      await this.#play(move);
    } catch (error) {
      if ((error as ApiError).code !== "larger-on-smaller") throw error;
      // A key on a smaller disk most likely means "lift that one instead". A pointer's drop does not.
      const mayLift = by === "key" && this.#live.game.status === "playing";
      this.#enter(mayLift ? next : IDLE, { text: (error as ApiError).message, tone: "bad" });
    }
  }

  #play(move: Move): Promise<void> {
    const isAssisted = this.#helpNotes.has(this.#live.game);
    return this.#live.change(moving(move, isAssisted));
  }

  async #restart(): Promise<void> {
    const { game, link } = this.#live;
    const { disks, start, goal, moveLimit, exam, name } = game;
    if (name !== null) return this.#options.sitAgain?.();
    if (exam || link === "gone") return this.#start({ disks, start, goal, moveLimit, exam });
    this.#listing = undefined;
    await this.#live.change(RESETTING);
  }

  /** Each step of the solver is a task of its own, so that the player's input can come between two steps. */
  #solveOn(mode: Solving, delay: number): void {
    this.#enter(mode);
    void pause(delay).then(() => this.#enqueue(() => this.#takeSolvingStep(mode)));
  }

  /** If the mode has a move, its disk is in the air, and this drops it. Otherwise this lifts the disk of the next move. */
  async #takeSolvingStep(mode: Solving): Promise<void> {
    const wasInterrupted = this.#mode !== mode;
    if (wasInterrupted) return;
    const pace = solvingPace(this.#live.game);
    if (mode.move) await this.#play(mode.move);
    const nextMove = mode.move ? undefined : (await this.#help.hint(this.#live))?.move;
    const hasStopped = this.#mode.kind !== "solving";
    if (hasStopped) return;
    if (nextMove) this.#solveOn({ kind: "solving", move: nextMove }, pace * LIFTING_SHARE);
    else this.#solveOn({ kind: "solving" }, pace * (1 - LIFTING_SHARE));
  }

  async #start(puzzle: NewGame): Promise<void> {
    this.#switchTo(await this.#live.ask(() => this.#api.create(puzzle)));
  }

  /** The next puzzle waits to be asked for, since its clock starts with it. The exam's result need not wait. */
  #goOnIfDue(): void {
    const isDue = this.#options.goesOnAtOnce || endsAttempt(this.#live.game);
    if (isDue && isOffered(this.screen, "next")) this.#input.add(() => this.#goOn());
  }

  async #goOn(): Promise<void> {
    const { seat, goesOnAtOnce } = this.#options;
    const result = describeResult(this.screen);
    const { game, outcome } = await this.#live.ask(() => this.#api.sit(seat as Seat));
    this.#outcome = outcome;
    if (game.id === this.#live.game.id) return;
    // What was typed ahead was meant for the last puzzle.
    this.#input.clear();
    this.#switchTo(game);
    if (goesOnAtOnce && !outcome) this.#enter(IDLE, { text: `${result} Here is the next.`, tone: "plain" });
  }

  #switchTo(game: Game): void {
    const { isWatched } = this.#live;
    this.#live.close();
    this.#live = this.#join(game);
    this.watch(isWatched);
    this.#hint = undefined;
    this.#listing = undefined;
    this.#madeLastChange = false;
    this.#enter(IDLE);
  }

  #join(game: Game): LiveGame {
    void this.#clock.follow(game).then(() => this.#draw());
    return new LiveGame(this.#api, game, {
      changed: (isOwn) => this.#changed(isOwn),
      traced: (text, isMade) => this.#traced(text, isMade),
      linked: () => this.#linked(),
    });
  }

  #changed(isOwn: boolean): void {
    const { game } = this.#live;
    const mode = this.#mode;
    void this.#clock.follow(game).then(() => this.#draw());
    this.#hint = undefined;
    this.#madeLastChange = isOwn;
    // A restart elsewhere voids the note of help, but a listing that is still on screen goes on helping.
    if (this.#listing) this.#helpNotes.add(game);
    // What was typed ahead was meant for another position.
    if (!isOwn) this.#input.clear();
    this.#goOnIfDue();
    const isStillLifted = mode.kind === "lifting" && game.towers[mode.peg].at(-1) === mode.disk;
    if (game.status !== "playing") this.#enter(IDLE);
    else if (isStillLifted) this.#enter(mode);
    else if (isOwn) this.#enter(mode.kind === "solving" ? { kind: "solving" } : IDLE);
    else this.#enter(IDLE, noticeOfOthersChange(mode));
  }

  #traced(text: string, isMade: boolean): void {
    this.#madeLastChange = isMade;
    this.#enter(this.#mode, { text, tone: "bad" });
  }

  #linked(): void {
    const { link } = this.#live;
    if (link === "waiting" && this.#input.clear()) this.#dropInput();
    if (link === "gone") this.#mode = IDLE;
    this.#draw();
  }

  #failed({ code, message }: ApiError): void {
    // The first two need no message, since the screen describes a game that is gone and a connection that is lost. If
    // the change has been traced meanwhile, the message about that stays.
    if (meansGameIsGone(code)) this.#enter(IDLE);
    else if (code === "unanswered") this.#enter(IDLE, this.#live.isUnsure ? undefined : this.#message);
    else this.#enter(IDLE, { text: FAILURES[code] ?? message, tone: "bad" });
  }

  #done(): void {
    if (this.#hasDroppedInput) this.#message ??= { text: "What you pressed meanwhile was ignored.", tone: "plain" };
    this.#hasDroppedInput = false;
    this.#draw();
  }

  #enqueue(task: () => Promise<void> | void): void {
    if (this.#live.link === "waiting") this.#dropInput();
    else this.#input.add(task);
  }

  /** Input must not pile up behind a slow server, but it does stop the solver. */
  #dropInput(): void {
    if (this.#mode.kind === "solving") this.#enter(IDLE);
    else this.#hasDroppedInput = true;
  }

  #enter(mode: Mode, message?: Notice): void {
    this.#mode = mode;
    this.#message = message;
    this.#draw();
  }

  #draw(): void {
    for (const listener of this.#listeners) listener();
  }
}
