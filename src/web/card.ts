import type { Command } from "../client/keys.ts";
import { describeConsent, isOffered, type Notice, noticeOf, type Screen } from "../client/screen.ts";
import { MAX_GAME_DISKS } from "../puzzle/limits.ts";
import { byId, setText } from "./dom.ts";

interface Button {
  readonly label: string;
  onPress(): void;
}

/** A result or a question, shown under the board in place of the notice. */
export interface Card extends Notice {
  readonly title: string;
  readonly button: Button | undefined;
  /** Without this, the card cannot be closed. */
  readonly close?: Button | undefined;
}

export function cardOf(screen: Screen, run: (command: Command) => void, close: () => void): Card | undefined {
  const { game, link, mode, isHelped, isPlayer } = screen;
  const button = (label: string, command: Command): Button | undefined =>
    isOffered(screen, command) ? { label, onPress: () => run(command) } : undefined;
  const notice = noticeOf(screen, "");
  if (mode.kind === "confirming") {
    const yes = button(`Yes, ${describeConsent(mode.command)}`, "confirm");
    return { ...notice, title: "Are you sure?", button: yes, close: button("No", "cancel") };
  }
  if (game.status === "playing") {
    return link === "gone" ? { ...notice, title: "Game over", button: button("New game", "restart") } : undefined;
  }

  const again = game.name === null ? "Play again" : "Start a new attempt";
  const wayOn = button("Next puzzle", "next") ?? button(again, "restart");
  const ending = { ...notice, close: { label: "Close", onPress: close }, button: wayOn };
  if (game.status === "lost") {
    return { ...ending, title: game.ending === "out-of-moves" ? "Out of moves" : "Not solved" };
  }
  if (isHelped) return { ...ending, title: "Solved with help", button: button("Try it alone", "restart") };
  const isPerfect = isPlayer && game.moveCount === game.optimalMoves && game.refusedCount === 0;
  if (!isPerfect) return { ...ending, title: "Solved!" };
  const mayGrow = game.disks < MAX_GAME_DISKS && !game.exam;
  return {
    ...ending,
    title: "★ Perfect! ★",
    ...(mayGrow && { button: button(`Try ${game.disks + 1} disks`, "more") }),
  };
}

export class CardView {
  /** The card that is due, even if it has been closed. */
  #due: Card | undefined;
  #focusBefore: Element | null = null;

  /** A new card takes the focus itself, so that a stray Enter presses none of its buttons. */
  show(card: Card | undefined): void {
    const isNew = card?.title !== this.#due?.title;
    this.#due = card;
    if (!card) {
      this.#hide();
      return;
    }
    byId("card").dataset.tone = card.tone;
    setText("card-title", card.title);
    setText("card-text", card.text);
    setButton("card-button", card.button);
    setButton("card-close", card.close);
    if (!isNew) return;
    if (byId("card").hidden) this.#focusBefore = document.activeElement;
    byId("card").hidden = false;
    byId("card").focus();
  }

  close(): void {
    if (this.#due?.close) this.#hide();
  }

  #hide(): void {
    const hadFocus = byId("card").contains(document.activeElement);
    byId("card").hidden = true;
    if (hadFocus && this.#focusBefore instanceof HTMLElement) this.#focusBefore.focus();
  }
}

function setButton(id: string, button: Button | undefined): void {
  byId(id).hidden = !button;
  // The second click of a double click would press whatever button the first has put in this place.
  byId(id).onclick = ({ detail: clicks }) => clicks <= 1 && button?.onPress();
  if (button) setText(id, button.label);
}
