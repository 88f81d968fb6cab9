import { type Action, LEGEND, PEG_LEGEND } from "../client/keys.ts";
import { noticeOf, type Screen, timePlayed } from "../client/screen.ts";
import { PEGS } from "../client/select-or-move.ts";
import { MAX_GAME_DISKS } from "../puzzle/limits.ts";
import { counted, describeTower } from "../render/status.ts";
import { type Card, lossCard, showCard, winCard } from "./card.ts";
import { byId, element, setText } from "./dom.ts";

export const controls: HTMLElement[] = [...document.querySelectorAll<HTMLElement>("[data-action]")];

export function drawLegend(): void {
  const entry = (keys: readonly string[], does: string): HTMLElement =>
    element("li", ...keys.map((key) => element("kbd", key)), ` ${does}`);
  byId("legend").append(
    ...PEGS.map((peg) => entry(PEG_LEGEND[peg], `peg ${peg}`)),
    ...LEGEND.map(([keys, does]) => entry(keys.split(" "), does)),
  );
}

function cardFor(screen: Screen, act: (action: Action) => void): Card | undefined {
  const { status, disks, moveCount, optimalMoves } = screen.game;
  const onPress = (): void => act("restart");
  if (screen.connection === "gone")
    return { title: "Game over", text: noticeOf(screen).text, button: "New game", onPress };
  if (status === "playing") return undefined;
  if (status === "lost") return { ...lossCard(screen), button: "Try again", onPress };
  if (moveCount > optimalMoves || disks === MAX_GAME_DISKS)
    return { ...winCard(screen), button: "Play again", onPress };
  return { ...winCard(screen), button: `Try ${disks + 1} disks`, onPress: () => act("more") };
}

export function drawClock(screen: Screen): void {
  setText("time", timePlayed(screen));
}

/** Everything but the board. */
export function drawPage(screen: Screen, act: (action: Action) => void): void {
  const { disks, towers, status, moveCount, moveLimit, optimalMoves } = screen.game;
  const notice = noticeOf(screen);
  setText("moves", `${moveCount.toLocaleString("en")}${moveLimit === null ? "" : ` of ${moveLimit}`}`);
  setText("minimum", optimalMoves.toLocaleString("en"));
  drawClock(screen);
  setText("count", counted(disks, "disk"));
  setText("solve", screen.isSolving ? "Stop" : "Play solution");
  setText("notice", notice.text);
  byId("notice").dataset.tone = notice.tone;
  if (!screen.isSolving) setText("position", PEGS.map((peg) => `${describeTower(peg, towers[peg])}.`).join(" "));
  showCard(cardFor(screen, act));

  const isOver = status !== "playing";
  const useless: Partial<Record<Action, boolean>> = {
    fewer: disks === 1,
    more: disks === MAX_GAME_DISKS,
    undo: moveCount === 0 || status === "lost",
    hint: isOver,
    solve: isOver,
  };
  // Not `disabled`, which would take the focus away from someone who plays by keyboard.
  for (const button of controls) button.ariaDisabled = String(useless[button.dataset.action as Action] ?? false);
}
