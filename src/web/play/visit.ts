import type { ApiError, Game } from "../../client/api.ts";
import { Session, type SessionOptions } from "../../client/session.ts";
import { api, fieldInAddress, idInAddress, untilAnswered } from "../shared/address.ts";
import { storageNamed } from "../shared/storage.ts";
import { type Enrolment, enrol, forgetSitter, noteSitting, resume, sitterBeforeReload } from "./enrolment.ts";
import { exerciseInAddress, showInAddress } from "./game-address.ts";

export type State =
  | { readonly kind: "loading"; readonly notice: string }
  | { readonly kind: "enrolling"; readonly suggestedName: string }
  | { readonly kind: "playing"; readonly session: Session }
  | { readonly kind: "failed"; readonly error: ApiError };

const LOADING = "Loading the game…";

/** Decides which game the page shows, and loads it. The page is drawn from `state`. */
export class Visit {
  /** The exam that the address names, if any. */
  readonly examCode: string | undefined = fieldInAddress("sit");
  state: State = { kind: "loading", notice: LOADING };
  readonly #draw: () => void;
  /** Input waits for this, so that no key is lost while a game loads. */
  #loaded: Promise<void> = Promise.resolve();
  /** Only the last game that was asked for is shown, however slowly the earlier ones load. */
  #loadsBegun = 0;

  constructor(draw: () => void) {
    this.#draw = draw;
  }

  get session(): Session | undefined {
    return this.state.kind === "playing" ? this.state.session : undefined;
  }

  /** Opens what the address names. After a reload, a sitter goes on without being asked for their name. */
  begin(): void {
    const { examCode } = this;
    const namesOnlyExam = examCode !== undefined && !idInAddress();
    const sitter = namesOnlyExam ? sitterBeforeReload(examCode) : undefined;
    if (sitter) this.#load(async () => this.#sessionFor(await resume(sitter)));
    else this.open(idInAddress(), fieldInAddress("name"));
  }

  /** Opens the game with this id. Without one, it starts the exercise or the exam that the address names. */
  open(id: string, suggestedName = ""): void {
    if (id || this.examCode === undefined) {
      this.#load(async () => this.#sessionAt(await (id ? api.read(id) : api.create(exerciseInAddress()))));
      return;
    }
    this.#loadsBegun++;
    forgetSitter(this.examCode);
    this.#enter({ kind: "enrolling", suggestedName });
  }

  /** The next attempt may be another student's, so the form starts empty. */
  askForName(): void {
    history.replaceState(null, "", location.pathname + location.search);
    this.open("");
  }

  /** It rejects if the server refuses the name, and the form then stays. */
  async sitAs(name: string): Promise<void> {
    const form = this.state;
    const enrolment = await enrol(this.examCode as string, name);
    if (this.state === form) this.#play(this.#sessionFor(enrolment));
  }

  async withSession(use: (session: Session) => unknown): Promise<void> {
    if (this.state.kind === "loading") await this.#loaded;
    if (this.session) await use(this.session);
  }

  /** A browser allows six connections to a server, so hidden tabs hold none. */
  watchIfVisible(): void {
    this.session?.watch(!document.hidden);
  }

  #load(start: () => Promise<Session>): void {
    const load = ++this.#loadsBegun;
    const isWanted = (): boolean => load === this.#loadsBegun;
    const say = (notice: string): void => {
      if (isWanted()) this.#enter({ kind: "loading", notice });
    };
    say(LOADING);
    this.#loaded = untilAnswered(async () => (isWanted() ? start() : undefined), say).then(
      (session) => {
        if (session && isWanted()) this.#play(session);
      },
      (error) => {
        if (isWanted()) this.#enter({ kind: "failed", error });
      },
    );
  }

  #sessionAt(game: Game, options: SessionOptions = { canGoBack: true }): Session {
    const sitAgain = this.examCode === undefined ? undefined : (): void => this.askForName();
    // Help that one tab has shown counts in all.
    return new Session(api, game, { items: storageNamed("localStorage"), sitAgain, ...options });
  }

  #sessionFor({ game, isNew, seat }: Enrolment): Session {
    const session = this.#sessionAt(game, { seat });
    noteSitting(seat, game);
    session.subscribe(() => noteSitting(seat, session.screen.game));
    if (!isNew) session.tell("Welcome back. You are going on with the attempt that you began.");
    return session;
  }

  #play(session: Session): void {
    let shown = session.screen.game;
    showInAddress(shown, undefined);
    session.subscribe(() => {
      const { game } = session.screen;
      if (game.id !== shown.id) showInAddress(game, shown);
      shown = game;
      this.#draw();
    });
    this.#enter({ kind: "playing", session });
    this.watchIfVisible();
  }

  #enter(state: State): void {
    this.session?.close();
    this.state = state;
    this.#draw();
  }
}
