import { describeStatus } from "../render/status.ts";
import type { Game, Move } from "./api.ts";
import { PEGS, type PegName } from "./select-or-move.ts";

/** All that a front end draws. */
export interface Screen {
  readonly game: Game;
  readonly lifted: PegName | undefined;
  readonly hint: Move | undefined;
  /** Why the last action failed. */
  readonly refusal: string | undefined;
  readonly connection: "live" | "lost" | "gone";
  readonly isSolving: boolean;
  /** When the first move was made. The clock runs from there, so a restart sets it back. */
  readonly startedAt: string | undefined;
}

export interface Notice {
  readonly text: string;
  readonly tone: "plain" | "hint" | "good" | "bad";
}

export const GAME_GONE = "This game has expired or was deleted.";

export function timePlayed({ game, startedAt }: Screen): string {
  const end = game.finishedAt ? Date.parse(game.finishedAt) : Date.now();
  const seconds = startedAt ? Math.max(0, Math.floor((end - Date.parse(startedAt)) / 1000)) : 0;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function describeGoal({ goal, start }: Game): string {
  if (goal.length === 1) return `Build the tower on ${goal}.`;
  if (goal !== "any") return `Reach ${goal}: the peg of each disk, largest first.`;
  return `Build the tower on ${PEGS.filter((peg) => peg !== start[0]).join(" or ")}.`;
}

/** The one thing to tell the player now. */
export function noticeOf(screen: Screen): Notice {
  const { game, lifted, hint, refusal, connection } = screen;
  if (connection === "gone") return { text: GAME_GONE, tone: "bad" };
  if (connection === "lost") return { text: "Lost the connection to the server. Trying again…", tone: "bad" };
  if (refusal) return { text: refusal, tone: "bad" };
  if (game.status === "won") return { text: `${describeStatus(game)} Time: ${timePlayed(screen)}.`, tone: "good" };
  if (game.status === "lost") return { text: describeStatus(game), tone: "bad" };
  if (screen.isSolving) return { text: "Playing the solution. Press any key to stop.", tone: "hint" };
  if (hint) return { text: `Hint: move disk ${hint.disk} from ${hint.from} to ${hint.to}.`, tone: "hint" };
  if (lifted) return { text: `Disk ${game.towers[lifted].at(-1)} is lifted. Choose where to drop it.`, tone: "plain" };
  return { text: `${describeGoal(game)} Choose a peg to lift its top disk.`, tone: "plain" };
}
