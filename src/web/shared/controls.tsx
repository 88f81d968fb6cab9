import type { JSX } from "preact";

/** A pattern for a field. `required` alone would take a space for a value. */
export const NOT_BLANK: string = String.raw`\s*\S.*`;

interface ButtonProps {
  readonly id?: string;
  readonly isPrimary?: boolean;
  readonly onPress: () => void;
  readonly children: string;
}

/** A button that ignores the second click of a double click, since the first may have put it under the pointer. */
export function Button({ id, isPrimary, onPress, children }: ButtonProps): JSX.Element {
  const onClick = ({ detail: clicks }: MouseEvent): void => {
    if (clicks <= 1) onPress();
  };
  return (
    <button type="button" id={id} class={isPrimary ? "primary" : undefined} onClick={onClick}>
      {children}
    </button>
  );
}

/** The form's controls are named like the API's fields, such as "puzzles.1.goal". */
export function focusField(form: HTMLFormElement | null, name: string | undefined): void {
  const control = form?.elements.namedItem(name ?? "");
  if (!(control instanceof HTMLElement)) return;
  const folded = control.closest("details");
  if (folded) folded.open = true;
  control.focus();
}

/** The names of the classes whose conditions hold. */
export function classesOf(conditions: Record<string, boolean | undefined>): string {
  const names = Object.keys(conditions).filter((name) => conditions[name]);
  return names.join(" ");
}
