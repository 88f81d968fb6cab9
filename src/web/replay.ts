import type { Game } from "../client/api.ts";
import { LiveGame } from "../client/live-game.ts";
import { framesOfGame } from "../client/replay.ts";
import { counted, describeStatus } from "../render/status.ts";
import { api, fieldInAddress, idInAddress, untilAnswered } from "./address.ts";
import { setText } from "./dom.ts";
import { idUnderLabel } from "./hidden-ids.ts";
import { inPlainWords } from "./plain-words.ts";
import { ReplayView } from "./replay-view.ts";

// This page only reads. It has no session, so nothing on it can make a move.

const MAX_MOVES = 4096;
const TROUBLES: Partial<Record<LiveGame["link"], string>> = {
  lost: "Lost the connection to the server. Trying again…",
  gone: "This game has expired or was deleted.",
};

const view = new ReplayView();
const say = (text: string): void => setText("notice", text);
let shown: Game | undefined;

async function show(game: Game, where: "end" | "same"): Promise<void> {
  shown = game;
  const [moves, refusals] = await untilAnswered(
    () => Promise.all([api.history(game.id, 0, MAX_MOVES), api.refusals(game.id)]),
    say,
  );
  if (game !== shown) return;
  const isCut = moves.length < game.moveCount || refusals.length < game.refusedCount;
  const extent = isCut
    ? ` The replay has the first ${counted(moves.length, "move")} and ${counted(refusals.length, "refusal")}.`
    : "";
  setText("heading", game.name === null ? "Replay" : `Replay: ${game.name}`);
  setText("result", describeStatus(game, false) + extent);
  view.show(game, framesOfGame(game, moves, refusals), where);
}

async function open(id: string): Promise<void> {
  const game = await untilAnswered(() => api.read(id), say);
  await show(game, "end");
  const live: LiveGame = new LiveGame(api, game, {
    changed: () => void show(live.game, "same").catch((error) => say(inPlainWords(error))),
    linked: () => say(TROUBLES[live.link] ?? ""),
    traced: say,
  });
  // A browser allows six connections to a server, so hidden tabs hold none.
  live.watch(!document.hidden);
  document.addEventListener("visibilitychange", () => live.watch(!document.hidden));
}

const label = fieldInAddress("watch");
const id = label === undefined ? idInAddress() : idUnderLabel(label);
if (id) open(id).catch((error) => say(inPlainWords(error)));
else if (label !== undefined) {
  say("The replay of a running sitting opens only in the tab that shows its exam's results.");
} else say("This address lacks its game. Open a replay from a finished game, or from an exam's results.");
addEventListener("hashchange", () => location.reload());
