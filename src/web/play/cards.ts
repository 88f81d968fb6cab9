import type { ApiError } from "../../client/api.ts";
import type { Command } from "../../client/keys.ts";
import {
  describeConsent,
  describeEnd,
  describeGone,
  describeOutcome,
  isAttemptOver,
  isOffered,
  type Notice,
  noticeOf,
  type Screen,
} from "../../client/screen.ts";
import { MAX_GAME_DISKS } from "../../puzzle/limits.ts";
import { idInAddress } from "../shared/address.ts";
import { inPlainWords } from "../shared/plain-words.ts";
import type { Visit } from "./visit.ts";

export interface Choice {
  readonly label: string;
  take(): void;
}

/** A result or a question, shown under the board in place of the notice. */
export interface Card extends Notice {
  readonly title: string;
  /** The result of a whole exam stands above the text, which is about its last puzzle. */
  readonly lead?: string | undefined;
  readonly choice?: Choice | undefined;
  /** A question has a way to say no, and a result can be closed. */
  readonly refusal?: Choice | undefined;
  readonly canBeClosed?: boolean;
  readonly celebrates?: boolean;
}

type Offer = (label: string, command: Command) => Choice | undefined;

export function cardOfGame(screen: Screen, run: (command: Command) => void): Card | undefined {
  const { game, link, mode } = screen;
  const offer: Offer = (label, command) =>
    isOffered(screen, command) ? { label, take: () => run(command) } : undefined;
  const notice = noticeOf(screen, "");
  if (link === "gone" && game.name !== null) {
    return { title: "No exam here", text: describeGone(game), tone: "bad" };
  }
  if (mode.kind === "confirming") {
    const choice = offer(`Yes, ${describeConsent(mode.command)}`, "confirm");
    return { ...notice, title: "Are you sure?", choice, refusal: offer("No", "cancel") };
  }
  if (game.status !== "playing") {
    const lead = screen.outcome && describeOutcome(screen.outcome);
    return { ...endingOf(screen, offer), lead, text: describeEnd(screen), tone: notice.tone, canBeClosed: true };
  }
  return link === "gone" ? { ...notice, title: "Game over", choice: offer("New game", "restart") } : undefined;
}

function endingOf(screen: Screen, offer: Offer): Pick<Card, "title" | "choice" | "celebrates"> {
  const { game, isHelped, isPlayer, outcome } = screen;
  const again = offer(game.name === null ? "Play again" : "Start a new attempt", "restart");
  if (isAttemptOver(screen)) {
    const celebrates = isPlayer && outcome?.score === 1;
    return { title: "Exam finished", choice: offer("Show the result", "next") ?? again, celebrates };
  }

  const choice = offer("Next puzzle", "next") ?? again;
  if (game.status === "lost") return { title: game.ending === "out-of-moves" ? "Out of moves" : "Not solved", choice };
  if (isHelped) return { title: "Solved with help", choice: offer("Try it alone", "restart") };
  const isPerfect = isPlayer && game.moveCount === game.optimalMoves && game.refusedCount === 0;
  if (!isPerfect) return { title: "Solved!", choice, celebrates: isPlayer };
  const mayGrow = game.disks < MAX_GAME_DISKS && !game.exam;
  const challenge = mayGrow ? offer(`Try ${game.disks + 1} disks`, "more") : choice;
  return { title: "★ Perfect! ★", choice: challenge, celebrates: true };
}

/** For a game or an exam that could not be opened. */
export function cardOfFailure(error: ApiError, visit: Visit): Card {
  const newGame = { label: visit.examCode === undefined ? "New game" : "Start again", take: () => visit.open("") };
  const cards: Partial<Record<ApiError["code"], Pick<Card, "title" | "choice">>> = {
    "game-not-found": { title: "No game here", choice: newGame },
    "invalid-request": {
      title: "No game was started",
      choice: { label: "Plain game", take: () => location.assign(".") },
    },
    "exam-not-found": { title: "No exam here" },
    "exam-closed": { title: "Closed" },
  };
  const tryAgain = {
    title: "No game was started",
    choice: { label: "Try again", take: () => visit.open(idInAddress()) },
  };
  return { ...(cards[error.code] ?? tryAgain), text: inPlainWords(error), tone: "bad" };
}
