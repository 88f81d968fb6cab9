import { createParser } from "eventsource-parser";
import type { AttemptResult, ExamCover, ExamView } from "../exams/schemas.ts";
import type { GameView, Refusals } from "../games/schemas.ts";
import type { Problem } from "../http/schemas/problem.ts";
import type { Verdict } from "../puzzle/grade.ts";
import type { NamedMove } from "../puzzle/move.ts";
import type { Seat } from "./seat.ts";

export type Game = GameView;
export type Exam = ExamView;
export type { ExamCover };
export type Refusal = Refusals["refusals"][number];
export type Move = NamedMove;
export type PastMove = Move & { readonly at: string; readonly movesRemaining: number | null };

export interface NewGame {
  readonly disks?: number | undefined;
  readonly start?: string | undefined;
  readonly goal?: string | undefined;
  readonly seed?: number | undefined;
  readonly distance?: number | undefined;
  readonly moveLimit?: number | null | undefined;
  readonly exam?: boolean | undefined;
}

export interface GivenSitting {
  readonly game: Game;
  /** Whether this request has started it. */
  readonly isNew: boolean;
  /** If the attempt is over, this is its result, and `game` is its last. */
  readonly outcome?: Outcome;
}

export interface Outcome extends AttemptResult {
  readonly puzzleCount: number;
  readonly isExamClosed: boolean;
}

export interface Hint {
  readonly move: Move;
  readonly reason: string;
}

export interface ChangeOptions {
  /** The version that the player saw. */
  readonly version?: number;
  readonly assisted?: boolean;
}

type Facts = Omit<Partial<Problem>, "code" | "detail">;

export class ApiError extends Error {
  /** `unreachable` if no answer came, or one that is not this API's. `unanswered` if that was to a change. */
  readonly code: Problem["code"] | "unreachable" | "unanswered";
  readonly facts: Facts;

  constructor(code: ApiError["code"], message: string, facts: Facts = {}) {
    super(message);
    this.code = code;
    this.facts = facts;
  }

  /** The game as it stands, if the refusal says. */
  get game(): Game | undefined {
    return this.facts.game;
  }

  /** What is wrong, without the API's names for the field and for the option that may mend it. */
  get summary(): string {
    return this.facts.summary ?? this.message;
  }
}

const TIMEOUT_MS = 10_000;
/** The server sends a keep-alive every 10 seconds. */
const SILENCE_MS = 25_000;
/** The Date header has whole seconds, so a smaller difference between the clocks tells nothing. */
const MIN_SKEW_MS = 1500;

/** The calls that the front ends make. Each resolves to the reply, or rejects with an `ApiError`. */
export class Api {
  readonly #base: string;
  #skew = 0;

  constructor(base: string) {
    this.#base = base.replace(/\/$/, "");
  }

  /** The time by the server's clock. */
  now(): number {
    return Date.now() + this.#skew;
  }

  /** Takes fields, or those of a form. */
  create(puzzle: NewGame | URLSearchParams): Promise<Game> {
    return this.#json("POST", "/games", puzzle instanceof URLSearchParams ? String(puzzle) : JSON.stringify(puzzle));
  }

  /** Gives the sitting that an attempt has come to. That is its last one, if the attempt is over. */
  async sit(seat: Seat): Promise<GivenSitting> {
    const read = async (response: Response): Promise<GivenSitting> => ({
      game: (await response.json()) as Game,
      isNew: response.status === 201,
    });
    try {
      return await this.#call("/games", { method: "POST", body: JSON.stringify(seat) }, read);
    } catch (error) {
      const { code, facts } = error as ApiError;
      const { game, attempt } = facts;
      if (!game || !attempt) throw error;
      const outcome = { ...attempt, puzzleCount: Number(game.puzzleCount), isExamClosed: code === "exam-closed" };
      return { game, isNew: false, outcome };
    }
  }

  read(id: string): Promise<Game> {
    return this.#json("GET", pathOf(id));
  }

  /** Takes a move, or text in any form that the server reads. */
  play(id: string, move: Move | string, options: ChangeOptions = {}): Promise<Game> {
    const body = typeof move === "string" ? move : JSON.stringify(move);
    return this.#json("POST", `${pathOf(id)}/moves${queryOf(options)}`, body);
  }

  change(id: string, change: "undo" | "reset" | "resign", version: number): Promise<Game> {
    return this.#json("POST", `${pathOf(id)}/${change}${queryOf({ version })}`);
  }

  /** Undefined once the game is over. */
  async hint(id: string): Promise<Hint | undefined> {
    const hint = await this.#json<Hint | { move: null }>("GET", `${pathOf(id)}/hint`);
    return hint.move ? hint : undefined;
  }

  async history(id: string, offset: number, limit: number): Promise<PastMove[]> {
    const page = await this.#json<{ moves: PastMove[] }>("GET", `${pathOf(id)}/moves?offset=${offset}&limit=${limit}`);
    return page.moves;
  }

  async refusals(id: string): Promise<Refusal[]> {
    return (await this.#json<Refusals>("GET", `${pathOf(id)}/refusals`)).refusals;
  }

  verify(answer: string, puzzle: URLSearchParams): Promise<Verdict> {
    return this.#json("POST", `/verify?listMoves=true&${puzzle}`, answer);
  }

  setExam(title: string, puzzles: readonly NewGame[]): Promise<Exam> {
    return this.#json("POST", "/exams", JSON.stringify({ title, puzzles }));
  }

  readCover(code: string): Promise<ExamCover> {
    return this.#json("GET", `/exams?code=${encodeURIComponent(code)}`);
  }

  readExam(id: string): Promise<Exam> {
    return this.#json("GET", pathOfExam(id));
  }

  closeExam(id: string): Promise<Exam> {
    return this.#json("POST", `${pathOfExam(id)}/close`);
  }

  deleteExam(id: string): Promise<void> {
    return this.#call(pathOfExam(id), { method: "DELETE" }, async () => {});
  }

  async solutionMoves(id: string, limit: number): Promise<Move[]> {
    return (await this.#json<{ moves: Move[] }>("GET", `${pathOf(id)}/solution?limit=${limit}`)).moves;
  }

  solution(id: string, format: "text" | "outline", limit: number | "all" = "all"): Promise<string> {
    return this.#call(`${pathOf(id)}/solution?limit=${limit}&format=${format}`, {}, (response) => response.text());
  }

  /** Passes on the game now and after each change, until the stream ends or falls silent. */
  async watch(id: string, onGame: (game: Game) => void, signal: AbortSignal): Promise<void> {
    const parser = createParser({
      onEvent: ({ event, data }) => {
        if (event === "gone") throw new ApiError("game-not-found", "The game was deleted, or has expired.");
        onGame(JSON.parse(data));
      },
    });
    const stream = new AbortController();
    const end = (): void => stream.abort();
    signal.addEventListener("abort", end);
    let silence = setTimeout(end, TIMEOUT_MS);
    try {
      await this.#call(`${pathOf(id)}/events`, { signal: stream.signal }, async ({ body }) => {
        const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
        for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
          clearTimeout(silence);
          silence = setTimeout(end, SILENCE_MS);
          parser.feed(chunk.value);
        }
      });
    } finally {
      clearTimeout(silence);
      signal.removeEventListener("abort", end);
    }
  }

  #json<Reply>(method: string, path: string, body: string | null = null): Promise<Reply> {
    return this.#call(path, { method, body }, (response) => response.json() as Promise<Reply>);
  }

  async #call<Reply>(path: string, request: RequestInit, read: (response: Response) => Promise<Reply>): Promise<Reply> {
    try {
      const response = await fetch(this.#base + path, { signal: AbortSignal.timeout(TIMEOUT_MS), ...request });
      this.#setClock(response);
      if (response.ok) return await read(response);
      const { code, detail, ...facts } = (await response.json()) as Problem;
      if (!detail) throw new Error("This reply is not from our API, but perhaps from a proxy.");
      throw new ApiError(code, detail, facts);
    } catch (error) {
      if (error instanceof ApiError) throw error;
      throw new ApiError("unreachable", `Cannot reach the server at ${this.#base}.`);
    }
  }

  #setClock({ headers }: Response): void {
    // The header is rounded down to a second, so the true time is on average half a second later.
    const serverTime = Date.parse(headers.get("date") ?? "") + 500;
    const skew = serverTime - Date.now();
    if (Math.abs(skew - this.#skew) > MIN_SKEW_MS) this.#skew = skew;
  }
}

function pathOf(id: string): string {
  return `/games/${encodeURIComponent(id)}`;
}

function pathOfExam(id: string): string {
  return `/exams/${encodeURIComponent(id)}`;
}

function queryOf({ version, assisted }: ChangeOptions): string {
  const fields = [version !== undefined && `version=${version}`, assisted && "assisted=true"].filter(Boolean);
  return fields.length > 0 ? `?${fields.join("&")}` : "";
}
