import type { Game } from "../client/api.ts";
import { goalPegs, goalTowers } from "../render/goal.ts";
import { hexColor } from "../render/palette.ts";
import { describeGoal } from "../render/status.ts";
import { pegElements } from "./board.ts";
import { byId, element } from "./dom.ts";

/** Marks the pegs on which a tower wins, or draws any other goal as a small board. */
export function drawGoal(game: Pick<Game, "disks" | "start" | "goal">): void {
  for (const button of pegElements()) {
    button.classList.toggle("goal", goalPegs(game).includes(button.dataset.peg ?? ""));
  }
  const towers = goalTowers(game);
  const disk = (size: number): HTMLElement => {
    const bar = element("i", String(size));
    bar.style.setProperty("--share", String(size / game.disks));
    bar.style.background = hexColor(size, game.disks);
    return bar;
  };
  const pegs = Object.entries(towers ?? {}).map(([peg, sizes]) =>
    element("div", element("b", peg), ...sizes.map(disk)),
  );
  byId("goal").replaceChildren(element("strong", "Goal"), ...pegs);
  byId("goal").ariaLabel = describeGoal(game);
  byId("goal").hidden = !towers;
}
