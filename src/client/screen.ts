import { awaitsNextPuzzle, endsAttempt } from "../games/next-puzzle.ts";
import { MAX_GAME_DISKS } from "../puzzle/limits.ts";
import { counted, describeStatus, movesUsed, warnOfLimit } from "../render/status.ts";
import type { Game, Hint, Move, Outcome } from "./api.ts";
import type { Listing } from "./help.ts";
import type { Command } from "./keys.ts";
import type { Link } from "./live-game.ts";
import type { PegName } from "./select-or-move.ts";

/** What the player is in the middle of. */
export type Mode =
  | { readonly kind: "idle" }
  | { readonly kind: "lifting"; readonly peg: PegName; readonly disk: number }
  | { readonly kind: "confirming"; readonly command: Command }
  | { readonly kind: "solving"; readonly move?: Move };

export interface Notice {
  readonly text: string;
  readonly tone: "plain" | "hint" | "good" | "bad";
}

/** All that a front end draws. */
export interface Screen {
  readonly game: Game;
  readonly link: Link;
  /** Whether the last change got no answer. */
  readonly isUnsure: boolean;
  readonly mode: Mode;
  readonly hint: Hint | undefined;
  readonly listing: Listing | undefined;
  /** What became of the last action. It stands until the next. */
  readonly message: Notice | undefined;
  /** It is undefined for a game that is over, if we cannot tell how long it took. */
  readonly time: string | undefined;
  readonly isHelped: boolean;
  /** Whether this player made the last change to the game. A win is then theirs. */
  readonly isPlayer: boolean;
  /** Whether the player holds the ticket of the attempt that this game belongs to. */
  readonly hasSeat: boolean;
  /** The result of the whole exam, once the server has given it. */
  readonly outcome: Outcome | undefined;
  /** Whether the front end can ask for a name, to start a new attempt at an exam. */
  readonly canSitAgain: boolean;
}

export const RULE = "Move one disk at a time, never onto a smaller one.";

export function liftedPeg({ mode }: Screen): PegName | undefined {
  if (mode.kind === "solving") return mode.move?.from as PegName | undefined;
  return mode.kind === "lifting" ? mode.peg : undefined;
}

/** With a limit, moves that were undone or refused count too. */
export function movesShown({ game }: Screen): string {
  const counts = game.moveLimit === null ? [game.moveCount] : [movesUsed(game), game.moveLimit];
  return counts.map((count) => count.toLocaleString("en")).join(" of ");
}

/** Whether this game has the command at all. A running exam gives no help, and is not left by a slip of the finger. */
export function isOffered(screen: Screen, command: Command): boolean {
  const { game, link } = screen;
  if (command === "cancel" || command === "confirm") return true;
  if (!game.exam) return command !== "resign" && command !== "next";
  if (game.status === "playing" && link !== "gone") return command === "resign";
  if (game.name !== null) return isOfferedAfterSitting(screen, command);
  return command !== "resign" && command !== "next" && command !== "undo";
}

/** "next" asks the server for the next puzzle or, after the last one, for the result. */
function isOfferedAfterSitting({ game, link, hasSeat, outcome, canSitAgain }: Screen, command: Command): boolean {
  if (link === "gone") return false;
  if (command === "next") return hasSeat && !outcome;
  if (command !== "restart") return false;
  const isExamClosed = game.ending === "closed" || outcome?.isExamClosed;
  const hasPuzzlesLeft = hasSeat && awaitsNextPuzzle(game);
  return canSitAgain && !isExamClosed && !hasPuzzlesLeft;
}

/** Whether the player's attempt at an exam is over, so that its result takes the place of the puzzle's. */
export function isAttemptOver({ game, hasSeat, outcome }: Screen): boolean {
  return outcome !== undefined || (hasSeat && endsAttempt(game));
}

/** These do not need the game that is shown, and so they work after it has expired. */
const STARTING_COMMANDS: readonly Command[] = ["more", "fewer", "scramble"];

/** Whether the command would do anything now. */
export function isUseful(screen: Screen, command: Command): boolean {
  const { status, disks, moveCount, moveLimit } = screen.game;
  const needsGame = command !== "restart" && !STARTING_COMMANDS.includes(command);
  if (needsGame && screen.link === "gone") return false;
  const conditions: Partial<Record<Command, boolean>> = {
    confirm: screen.mode.kind === "confirming",
    fewer: disks > 1,
    more: disks < MAX_GAME_DISKS,
    undo: moveCount > 0 && movesUsed(screen.game) !== moveLimit,
    hint: status === "playing",
    outline: status !== "won" || screen.listing !== undefined,
    solve: status === "playing",
  };
  return isOffered(screen, command) && (conditions[command] ?? true);
}

/** Whether the command would throw away what the player cannot get back. */
export function needsConsent({ game, link }: Screen, command: Command, canGoBack = false): boolean {
  if (command === "resign") return true;
  const losesMoves = command === "restart" || (STARTING_COMMANDS.includes(command) && !canGoBack);
  const isInProgress = game.status === "playing" && game.moveCount > 0 && link !== "gone";
  return isInProgress && losesMoves;
}

/** What a yes would do. */
export function describeConsent(command: Command): string {
  if (command === "resign") return "give up";
  return command === "restart" ? "restart" : "start another game";
}

export function describeHint({ move, reason }: Hint): string {
  return `Hint: move disk ${move.disk} from ${move.from} to ${move.to}. ${reason}`;
}

export function describeResult({ game, isHelped, isPlayer }: Screen): string {
  return describeStatus({ ...game, assistedCount: Number(isHelped) }, isPlayer);
}

export function describeOutcome({ won, optimal, score, puzzleCount, isExamClosed }: Outcome): string {
  const closing = isExamClosed ? "The exam is closed. " : "";
  const counts = `${won} of ${counted(puzzleCount, "puzzle")} solved, ${optimal} in the fewest moves`;
  return `${closing}Your result: ${counts}. Score: ${percent(score)}.`;
}

/** Only a full score is shown as 100%. */
export function percent(score: number): string {
  const highestShown = score < 1 ? 99 : 100;
  const rounded = Math.round(100 * score);
  return `${Math.min(rounded, highestShown)}%`;
}

export function describeGone(game: Game): string {
  return `This ${game.name === null ? "game" : "exam"} has expired or was deleted.`;
}

function describeLink({ game, link, isUnsure }: Screen): string | undefined {
  if (link === "gone") return describeGone(game);
  if (link === "waiting") return "Waiting for the server. Input is ignored until it answers…";
  const doubt = isUnsure ? " Your last change may or may not have been made." : "";
  return link === "lost" ? `Lost the connection to the server.${doubt} Trying again…` : undefined;
}

/** What to tell the player now. `invitation` says how to make a move on this front end. */
export function noticeOf(screen: Screen, invitation: string): Notice {
  const { game, mode } = screen;
  // Nothing takes the place of a result.
  if (game.status !== "playing") return noticeOfResult(screen);
  if (describeLink(screen)) return { text: describeTrouble(screen), tone: "bad" };
  if (mode.kind === "confirming") {
    const loss = mode.command === "resign" ? "this puzzle" : "the moves made so far";
    return { text: `Do you want to ${describeConsent(mode.command)}, and lose ${loss}?`, tone: "bad" };
  }
  if (mode.kind === "solving") return { text: "Playing the solution.", tone: "hint" };
  return noticeDuringPlay(screen, invitation);
}

/** How this one game has ended, and what has gone wrong since. */
export function describeEnd(screen: Screen): string {
  const parts = [describeResult(screen), screen.time && `Time: ${screen.time}.`, describeTrouble(screen)];
  return parts.filter(Boolean).join(" ");
}

function noticeOfResult(screen: Screen): Notice {
  const { game, outcome, isHelped } = screen;
  const text = outcome ? `${describeOutcome(outcome)} ${describeEnd(screen)}` : describeEnd(screen);
  if (isAttemptOver(screen)) return { text, tone: outcome?.score === 1 ? "good" : "plain" };
  if (game.status === "lost") return { text, tone: "bad" };
  return { text, tone: isHelped ? "plain" : "good" };
}

function noticeDuringPlay({ game, mode, hint, message }: Screen, invitation: string): Notice {
  const lifted = mode.kind === "lifting" ? `Disk ${mode.disk} is lifted.` : "";
  if (message) return { ...message, text: `${message.text} ${lifted}`.trim() };
  if (hint) return { text: describeHint(hint), tone: "hint" };
  if (lifted) return { text: `${lifted} Choose where to drop it.`, tone: "plain" };
  const warning = warnOfLimit(game);
  return warning ? { text: warning, tone: "bad" } : { text: invitation, tone: "plain" };
}

/** What went wrong with the last action and with the link, or "" if nothing did. */
function describeTrouble(screen: Screen): string {
  const failure = screen.message?.tone === "bad" ? screen.message.text : undefined;
  return [failure, describeLink(screen)].filter(Boolean).join(" ");
}
