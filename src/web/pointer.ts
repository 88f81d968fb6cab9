import type { Action } from "../client/keys.ts";
import type { PegName } from "../client/select-or-move.ts";
import { type Point, pegButtons } from "./board.ts";
import { byId } from "./dom.ts";

/** A press that moves less than this is a click. */
const DRAG_PIXELS = 8;

export interface PointerHandlers {
  act(action: Action): void;
  /** Where the lifted disk is held, or undefined once it is let go. */
  hold(point: Point | undefined): void;
}

function pointOf({ clientX, clientY }: PointerEvent): Point {
  const { left, bottom, width, height } = byId("board").getBoundingClientRect();
  const percent = (share: number): number => Math.min(99, Math.max(0, 100 * share));
  return { x: percent((clientX - left) / width), y: percent((bottom - clientY) / height) };
}

/** A click is one choice of a peg, and a drag is two. */
export function listenToPointer({ act, hold }: PointerHandlers): void {
  let press: PointerEvent | undefined;
  let hasDragged = false;

  for (const button of pegButtons) {
    const peg = button.dataset.peg as PegName;
    button.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary || event.button !== 0) return;
      press = event;
      hasDragged = false;
      button.setPointerCapture(event.pointerId);
    });
    button.addEventListener("pointermove", (event) => {
      if (event.pointerId !== press?.pointerId) return;
      if (!hasDragged) {
        const isEmpty = button.dataset.empty === "true";
        if (isEmpty || Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < DRAG_PIXELS) return;
        hasDragged = true;
        act("cancel");
        act(peg);
      }
      hold(pointOf(event));
    });
    for (const ending of ["pointerup", "pointercancel"] as const) {
      button.addEventListener(ending, (event) => {
        if (event.pointerId !== press?.pointerId) return;
        press = undefined;
        if (!hasDragged) return;
        const under = document.elementFromPoint(event.clientX, event.clientY)?.closest<HTMLElement>(".peg");
        act(ending === "pointerup" && under ? (under.dataset.peg as PegName) : "cancel");
        hold(undefined);
      });
    }
    button.addEventListener("click", (event) => {
      // A click from the keyboard has no detail.
      if (!hasDragged || event.detail === 0) act(peg);
    });
  }
}
