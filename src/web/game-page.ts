import type { ApiError } from "../client/api.ts";
import { LIFTING_SHARE, solvingPace } from "../client/help.ts";
import type { Command } from "../client/keys.ts";
import { liftedPeg, type Screen } from "../client/screen.ts";
import { Session } from "../client/session.ts";
import { api, exerciseInAddress, fieldInAddress, showInAddress, untilAnswered } from "./address.ts";
import { drawBoard, pegElements } from "./board.ts";
import { type Card, CardView, cardOf } from "./card.ts";
import { throwConfetti } from "./confetti.ts";
import { setText } from "./dom.ts";
import { type EnrolmentOptions, enrol, noteSitting } from "./enrolment.ts";
import { drawPage, drawWithoutGame } from "./page.ts";
import { inPlainWords } from "./plain-words.ts";
import { Pointer } from "./pointer.ts";
import { storageNamed } from "./storage.ts";

interface Loading {
  readonly kind: "loading";
  /** Keys wait for this, so that none is lost. An exam's form does not set it, since the keys typed there are a name. */
  loaded?: Promise<void>;
}

interface Playing {
  readonly kind: "playing";
  readonly session: Session;
  /** What is on the page now. */
  drawn?: Screen;
}

type State = Loading | Playing | { readonly kind: "failed" };

// Help that one tab has shown counts in all, but only the tab that made the moves has played.
const MEMORY = { sharedItems: storageNamed("localStorage"), ownItems: storageNamed("sessionStorage") };

/** The page on which a game is played. It shows one game at a time. */
export class GamePage {
  /** The exam that the address names, if any. */
  readonly examCode: string | undefined = fieldInAddress("sit");
  readonly card: CardView = new CardView();
  readonly #pointer = new Pointer(this.withSession.bind(this), this.#draw.bind(this));
  #state: State = { kind: "loading" };

  /** Opens the game with this id. Without one, it starts the exercise or the exam that the address names. */
  open(id: string, enrolment: EnrolmentOptions = {}): void {
    const loading: Loading = { kind: "loading" };
    this.#session?.close();
    this.#state = loading;
    this.#say(loading, "Loading the game…");
    this.card.show(undefined);
    if (id || this.examCode === undefined) loading.loaded = this.#enter(loading, id, this.#loadGame(loading, id));
    else void this.#enter(loading, id, this.#sitExam(loading, this.examCode, enrolment));
  }

  async withSession(use: (session: Session) => unknown): Promise<void> {
    if (this.#state.kind === "loading") await this.#state.loaded;
    if (this.#session) await use(this.#session);
  }

  run(command: Command): void {
    void this.withSession((session) => session.act(command));
  }

  /** A browser allows six connections to a server, so hidden tabs hold none. */
  watchIfVisible(): void {
    this.#session?.watch(!document.hidden);
  }

  drawTime(): void {
    if (this.#session) setText("time", this.#session.screen.time);
  }

  get #session(): Session | undefined {
    return this.#state.kind === "playing" ? this.#state.session : undefined;
  }

  /** Only the last game that was asked for is shown, however slowly the earlier ones load. */
  async #enter(loading: Loading, id: string, starting: Promise<Session | undefined>): Promise<void> {
    try {
      const session = await starting;
      if (!session || this.#state !== loading) return;
      this.#state = { kind: "playing", session };
      session.subscribe(() => this.#draw());
      this.watchIfVisible();
      this.#draw();
    } catch (error) {
      if (this.#state === loading) this.#fail(id, error as ApiError);
    }
  }

  #say(loading: Loading, text: string): void {
    if (this.#state === loading) drawWithoutGame(text);
  }

  async #loadGame(loading: Loading, id: string): Promise<Session | undefined> {
    const request = async (): Promise<Screen["game"] | undefined> => {
      if (this.#state !== loading) return undefined;
      return id ? api.read(id) : api.create(exerciseInAddress());
    };
    const game = await untilAnswered(request, (text) => this.#say(loading, text));
    const sitAgain = this.examCode === undefined ? undefined : (): void => this.#askForNextSitter();
    return game && new Session(api, game, { ...MEMORY, canGoBack: true, sitAgain });
  }

  async #sitExam(loading: Loading, code: string, options: EnrolmentOptions): Promise<Session> {
    const { game, isNew, seat } = await enrol(code, options, (text) => this.#say(loading, text));
    const session = new Session(api, game, { ...MEMORY, seat, sitAgain: () => this.#askForNextSitter() });
    noteSitting(seat, game);
    session.subscribe(() => noteSitting(seat, session.screen.game));
    if (!isNew) session.tell("Welcome back. You are going on with the attempt that you began.");
    pegElements()[0]?.focus();
    return session;
  }

  /** The next attempt may be another pupil's, so the form starts empty. */
  #askForNextSitter(): void {
    history.replaceState(null, "", location.pathname + location.search);
    this.open("");
  }

  #draw(): void {
    if (this.#state.kind !== "playing") return;
    const { session, drawn } = this.#state;
    const { screen } = session;
    const { game, mode, hint, isHelped, isPlayer } = screen;
    const { id, status, disks, towers } = game;
    const isSameGame = id === drawn?.game.id;
    if (!isSameGame) showInAddress(game, drawn?.game);
    const hasJustWon = isSameGame && status === "won" && drawn.game.status !== "won";
    if (hasJustWon && isPlayer && !isHelped) throwConfetti();
    const longestGlide = mode.kind === "solving" ? (1 - LIFTING_SHARE) * solvingPace(game) : undefined;
    const dragged = this.#pointer.held;
    drawBoard({ disks, towers, lifted: liftedPeg(screen), dragged, marked: hint?.move, longestGlide });
    drawPage(screen, drawn);
    this.card.show(cardOf(screen, this.run.bind(this), () => this.card.close()));
    this.#state.drawn = screen;
  }

  #fail(id: string, error: ApiError): void {
    const text = inPlainWords(error);
    const cards: Partial<Record<ApiError["code"], Pick<Card, "title" | "button">>> = {
      "game-not-found": { title: "No game here", button: { label: "New game", onPress: () => this.open("") } },
      "invalid-request": {
        title: "No game was started",
        button: { label: "Plain game", onPress: () => location.assign(".") },
      },
      "exam-not-found": { title: "No exam here", button: undefined },
      "exam-closed": { title: "Closed", button: undefined },
    };
    const card = cards[error.code] ?? {
      title: "No game was started",
      button: { label: "Try again", onPress: () => this.open(id) },
    };
    this.#state = { kind: "failed" };
    drawWithoutGame(text);
    this.card.show({ ...card, text, tone: "bad" });
  }
}
