import { type ErrorFacts, HanoiError, type PuzzleErrorCode } from "./puzzle/error.ts";

interface ErrorKind {
  readonly status: number;
  readonly meaning: string;
  /** Seconds after which the same request may succeed. */
  readonly retryAfter?: number;
  /** Whether it means that one of the server's caps is reached, which its operator should hear of. */
  readonly isCap?: true;
}

/** Every error that the server can answer with. */
const KINDS = {
  "invalid-request": { status: 400, meaning: "A field is unknown or has a wrong value." },
  "unreadable-move": { status: 400, meaning: "Part of the body cannot be read as a move." },
  "not-in-exam": { status: 403, meaning: "This is not allowed in an exam, or is allowed only in an exam." },
  "game-not-found": { status: 404, meaning: "No game has this id." },
  "exam-not-found": { status: 404, meaning: "No exam has this id or code." },
  "not-found": { status: 404, meaning: "No route has this path." },
  "method-not-allowed": { status: 405, meaning: "The path exists, but not with this method." },
  "not-acceptable": { status: 406, meaning: "The Accept header allows none of the route's types." },
  "request-timeout": { status: 408, meaning: "The request took too long to arrive." },
  "version-conflict": { status: 409, meaning: "The game is no longer at the given version." },
  "game-over": { status: 409, meaning: "The game is won or lost." },
  "exam-closed": { status: 409, meaning: "The exam is closed, and takes no more sittings." },
  "exam-done": { status: 409, meaning: "This attempt is over, since its last puzzle has ended." },
  "exam-full": { status: 409, meaning: "The exam has reached its limit of sittings." },
  "nothing-to-undo": { status: 409, meaning: "No move has been made yet." },
  "history-full": { status: 409, meaning: "The game has reached its limit of moves." },
  "history-lost": { status: 409, meaning: "The store has lost the game's moves." },
  "precondition-failed": { status: 412, meaning: "A condition such as If-Match is not met." },
  "too-large": { status: 413, meaning: "The request, or the reply that it asks for, is over a limit." },
  "unsupported-encoding": { status: 415, meaning: "The body is compressed." },
  "range-not-satisfiable": { status: 416, meaning: "The range lies outside the file." },
  "empty-peg": { status: 422, meaning: "The peg has no disk to move." },
  "larger-on-smaller": { status: 422, meaning: "The disk would lie on a smaller one." },
  "same-peg": { status: 422, meaning: "A move needs two different pegs." },
  "wrong-disk": { status: 422, meaning: "The move names a disk that is not on top of its peg." },
  "rate-limited": { status: 429, meaning: "This client has sent too many requests in a minute.", isCap: true },
  "internal-error": { status: 500, meaning: "The server made a mistake. Its log has the details." },
  "server-full": {
    status: 503,
    meaning: "The server has reached its limit of games or of moves.",
    retryAfter: 60,
    isCap: true,
  },
  "server-busy": { status: 503, meaning: "Too much is going on at once.", retryAfter: 2, isCap: true },
  "store-unavailable": {
    status: 503,
    meaning: "The disk or the Redis that holds the games is down, stalled or full.",
    retryAfter: 2,
  },
} satisfies Record<PuzzleErrorCode, ErrorKind> & Record<string, ErrorKind>;

export type ErrorCode = keyof typeof KINDS;
export const ERRORS: Record<ErrorCode, ErrorKind> = KINDS;
export const ERROR_CODES = Object.keys(ERRORS) as ErrorCode[];

/**
 * A refusal with any of the server's codes, where the puzzle knows only its own. Each of its facts becomes a field of
 * the reply, so a new kind of fact must also be in the schema `Problem`.
 */
export class ServerError<Facts extends object = object> extends HanoiError<ErrorCode> {
  constructor(code: ErrorCode, message: string = ERRORS[code].meaning, facts?: ErrorFacts & Facts) {
    super(code, message, facts);
  }
}
