import { useLayoutEffect } from "preact/hooks";
import { actionFor } from "../../client/keys.ts";

/** These work the page itself: they move the focus, or scroll. */
const PAGE_KEYS = ["Tab", "Shift", "ArrowUp", "PageUp", "PageDown", "Home", "End"];
/** These press the button or the link that has the focus. */
const PRESSING_KEYS = ["Enter", " "];

/** Calls `press` with each key that is meant for the game. */
export function useKeys(press: (key: string) => void): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      // A key that is held must not press one button after another.
      if (event.repeat && event.key === "Enter") event.preventDefault();
      const key = keyMeantBy(event);
      if (isForPage(key, event)) return;
      if (actionFor(key)) event.preventDefault();
      if (!event.repeat) press(key);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [press]);
}

function isForPage(key: string, { ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || target instanceof HTMLInputElement) return true;
  const isOnButton = target instanceof HTMLButtonElement || target instanceof HTMLAnchorElement;
  return PAGE_KEYS.includes(key) || (isOnButton && PRESSING_KEYS.includes(key));
}

const LETTER_CODE = /^Key([A-Z])$/;
const DIGIT_CODE = /^Digit(\d)$/;
const NOT_ASCII = /[^\p{ASCII}]/u;

/**
 * A Russian keyboard types "ф" with the key that is also marked A, and a French one types "&" with the key marked 1.
 * Such a key goes by its place. A Latin letter never does, since the French "q" stands where an English keyboard has A.
 */
function keyMeantBy({ key, code }: KeyboardEvent): string {
  if (actionFor(key)) return key;
  const [, digit] = DIGIT_CODE.exec(code) ?? [];
  const [, letter] = LETTER_CODE.exec(code) ?? [];
  return digit ?? (letter && NOT_ASCII.test(key) ? letter : key);
}
