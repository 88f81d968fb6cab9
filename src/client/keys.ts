import type { PegName } from "./select-or-move.ts";

export type Action = PegName | "cancel" | "more" | "fewer" | "undo" | "restart" | "hint" | "solve" | "scramble";

/** Named keys are spelled as browsers spell them. */
const KEYS: Record<Action, readonly string[]> = {
  A: ["arrowleft", "a", "j", "1"],
  B: ["arrowdown", "s", "k", "2"],
  C: ["arrowright", "d", "l", "3"],
  cancel: ["escape"],
  more: ["+", "="],
  fewer: ["-"],
  undo: ["u"],
  restart: ["r"],
  hint: ["h"],
  solve: ["p"],
  scramble: ["x"],
};

export function actionFor(key: string): Action | undefined {
  return (Object.keys(KEYS) as Action[]).find((action) => KEYS[action].includes(key.toLowerCase()));
}

export const PEG_LEGEND: Record<PegName, readonly string[]> = {
  A: ["←", "a", "j", "1"],
  B: ["↓", "s", "k", "2"],
  C: ["→", "d", "l", "3"],
};

export const LEGEND: readonly (readonly [key: string, does: string])[] = [
  ["Esc", "put back"],
  ["u", "undo"],
  ["r", "restart"],
  ["h", "hint"],
  ["p", "play solution"],
  ["+ -", "disks"],
  ["x", "scramble"],
];
