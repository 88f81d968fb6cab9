import { MAX_GAME_DISKS } from "../puzzle/limits.ts";
import { describeStatus, movesUsed, warnOfLimit } from "../render/status.ts";
import type { Game, Hint, Move } from "./api.ts";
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
  readonly time: string;
  readonly isHelped: boolean;
  /** Whether they have made every move of this attempt themselves. */
  readonly isPlayer: boolean;
  /** Whether the player can go on to the next puzzle of their exam now. */
  readonly canGoOn: boolean;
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
export function isOffered({ game, link, canGoOn, canSitAgain }: Screen, command: Command): boolean {
  const isOver = game.status !== "playing" || link === "gone";
  if (command === "resign") return game.exam && !isOver;
  if (command === "next") return canGoOn;
  if (!game.exam || command === "cancel" || command === "confirm") return true;
  if (!isOver) return false;
  // An exam game that is over offers all but undo. A sitting offers only a new attempt, and only after its last puzzle.
  const isSitting = game.name !== null;
  if (!isSitting) return command !== "undo";
  return command === "restart" && canSitAgain && !canGoOn;
}

/** Whether the command would do anything now. */
export function isUseful(screen: Screen, command: Command): boolean {
  const { status, disks, moveCount, moveLimit } = screen.game;
  if (screen.link === "gone" && command !== "restart") return false;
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
  const startsAnotherGame = command === "more" || command === "fewer" || command === "scramble";
  const losesMoves = command === "restart" || (startsAnotherGame && !canGoBack);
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

function describeLink({ link, isUnsure }: Screen): string | undefined {
  if (link === "gone") return "This game has expired or was deleted.";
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

function noticeOfResult(screen: Screen): Notice {
  const text = `${describeResult(screen)} Time: ${screen.time}. ${describeTrouble(screen)}`.trim();
  if (screen.game.status === "lost") return { text, tone: "bad" };
  return { text, tone: screen.isHelped ? "plain" : "good" };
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
