import { type Screen, timePlayed } from "../client/screen.ts";
import { PEGS } from "../client/select-or-move.ts";
import { hexColor } from "../render/palette.ts";
import { counted, describeStatus } from "../render/status.ts";
import { byId, element, mayAnimate, setText } from "./dom.ts";

export interface Card {
  readonly title: string;
  readonly text: string;
  readonly button: string;
  /** The peg that the card should not cover. */
  readonly tower?: string | undefined;
  readonly onPress: () => void;
}

export function winCard(screen: Screen): Pick<Card, "title" | "text" | "tower"> {
  const { disks, towers, moveCount, optimalMoves } = screen.game;
  const isPerfect = moveCount === optimalMoves;
  const verdict = isPerfect ? "Nobody can do it in fewer." : `It can be done in ${optimalMoves}.`;
  return {
    title: isPerfect ? "★ Perfect! ★" : "Solved!",
    text: `${counted(moveCount, "move")} in ${timePlayed(screen)}. ${verdict}`,
    tower: PEGS.find((peg) => towers[peg].length === disks),
  };
}

export function lossCard({ game }: Screen): Pick<Card, "title" | "text"> {
  return { title: "Out of moves", text: describeStatus(game) };
}

export function showCard(card: Card | undefined): void {
  byId("card").hidden = !card;
  if (!card) return;
  byId("card").dataset.tower = card.tower ?? "";
  setText("card-title", card.title);
  setText("card-text", card.text);
  setText("card-button", card.button);
  byId("card-button").onclick = card.onPress;
}

export function throwConfetti(): void {
  if (!mayAnimate()) return;
  const fall = byId("stage").clientHeight + 40;
  for (let index = 0; index < 90; index++) {
    const piece = element("i");
    piece.style.left = `${Math.random() * 100}%`;
    piece.style.background = hexColor(1 + (index % 16), 16);
    byId("confetti").append(piece);
    const end = {
      translate: `${(Math.random() - 0.5) * 200}px ${fall}px`,
      rotate: `1 1 1 ${2 + Math.random() * 3}turn`,
    };
    const timing = { duration: 1500 + Math.random() * 1500, delay: Math.random() * 700, easing: "ease-in" };
    piece.animate([end], timing).onfinish = () => piece.remove();
  }
}
