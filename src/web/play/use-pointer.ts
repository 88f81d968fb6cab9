import { useRef, useState } from "preact/hooks";
import type { PegName } from "../../client/select-or-move.ts";
import type { Session } from "../../client/session.ts";
import { PEGS } from "../../puzzle/peg.ts";
import type { Point } from "../shared/geometry.ts";
import type { Visit } from "./visit.ts";

/** A press that slides less than this is a tap. */
const DRAG_PIXELS = 24;
/** A disk that is let go this near the board still lands on it. */
const MARGIN_PIXELS = 48;

type Handlers = Record<
  "onPointerDown" | "onPointerMove" | "onPointerUp" | "onPointerCancel",
  (event: PointerEvent) => void
>;

export interface Pointer {
  /** Where the lifted disk is held, during a drag. */
  readonly held: Point | undefined;
  handlersFor(peg: PegName, hasDisk: boolean): Handlers;
}

/** Turns presses on the pegs into taps and drags. */
export function usePointer(visit: Visit): Pointer {
  const [held, setHeld] = useState<Point>();
  const press = useRef<{ start: PointerEvent; isDrag: boolean } | undefined>(undefined);

  function start(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    press.current = { start: event, isDrag: false };
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
  }

  function move(peg: PegName, hasDisk: boolean, event: PointerEvent): void {
    const { current } = press;
    if (event.pointerId !== current?.start.pointerId) return;
    if (!current.isDrag) {
      const distance = Math.hypot(event.clientX - current.start.clientX, event.clientY - current.start.clientY);
      if (!hasDisk || distance < DRAG_PIXELS) return;
      current.isDrag = true;
      void visit.withSession((session) => session.point("lift", peg));
    }
    setHeld(pointOf(event));
  }

  function end(pressed: PegName, event: PointerEvent): void {
    if (event.pointerId !== press.current?.start.pointerId) return;
    const { isDrag } = press.current;
    press.current = undefined;
    const peg = event.type === "pointerup" ? pegUnder(event) : undefined;
    if (isDrag) void visit.withSession((session) => drop(session, pressed, peg));
    else if (peg === pressed) void visit.withSession((session) => session.point("tap", peg));
  }

  async function drop(session: Session, source: PegName, target: PegName | undefined): Promise<void> {
    session.point("drop", target ?? source);
    if (!target) session.tell("The disk went back. Let go of it over a peg.");
    // The disk stays where it was let go until the server has answered, so that it does not jump back first.
    await session.settled();
    if (!press.current?.isDrag) setHeld(undefined);
  }

  return {
    held,
    handlersFor: (peg, hasDisk) => ({
      onPointerDown: start,
      onPointerMove: (event) => move(peg, hasDisk, event),
      onPointerUp: (event) => end(peg, event),
      onPointerCancel: (event) => end(peg, event),
    }),
  };
}

/** The events come to a peg, which stands on the board. */
function boardOf({ currentTarget }: PointerEvent): DOMRect {
  const board = (currentTarget as HTMLElement).parentElement as HTMLElement;
  return board.getBoundingClientRect();
}

function pointOf(event: PointerEvent): Point {
  const { left, bottom, width, height } = boardOf(event);
  const percent = (share: number): number => Math.min(99, Math.max(0, 100 * share));
  return { x: percent((event.clientX - left) / width), y: percent((bottom - event.clientY) / height) };
}

function pegUnder(event: PointerEvent): PegName | undefined {
  const { left, right, top, bottom } = boardOf(event);
  const distance = Math.max(left - event.clientX, event.clientX - right, top - event.clientY, event.clientY - bottom);
  return distance > MARGIN_PIXELS ? undefined : PEGS[Math.floor((pointOf(event).x * PEGS.length) / 100)];
}
