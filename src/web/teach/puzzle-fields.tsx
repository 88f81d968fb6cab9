import type { ComponentChildren, InputHTMLAttributes, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { NewGame } from "../../client/api.ts";
import { MAX_GAME_DISKS } from "../../puzzle/limits.ts";
import { Button, NOT_BLANK } from "../shared/controls.tsx";

type Field = "disks" | "start" | "distance" | "goal" | "moveLimit";
type KindOfStart = "tower" | "scramble" | "position";

/** One puzzle of the form, as it is typed. */
export interface Draft extends Readonly<Record<Field, string>> {
  readonly key: symbol;
  readonly kind: KindOfStart;
}

export function newDraft(): Draft {
  return { key: Symbol(), kind: "tower", disks: "4", start: "", distance: "", goal: "C", moveLimit: "" };
}

/** A field that is empty, or that belongs to another kind of start, is left out. */
export function puzzleIn(draft: Draft): NewGame {
  const text = (field: Field): string | undefined => draft[field].trim() || undefined;
  const number = (field: Field): number | undefined => Number(draft[field]) || undefined;
  const starts: Record<KindOfStart, NewGame> = {
    tower: {},
    scramble: { start: "random", distance: number("distance") },
    position: { start: text("start") },
  };
  return { disks: number("disks"), goal: text("goal"), moveLimit: number("moveLimit"), ...starts[draft.kind] };
}

interface Props {
  readonly draft: Draft;
  readonly index: number;
  /** What the server has found wrong with this puzzle, if anything. */
  readonly children: ComponentChildren;
  onEdit(draft: Draft): void;
  readonly onRemove: (() => void) | undefined;
}

export function PuzzleFields({ draft, index, children, onEdit, onRemove }: Props): JSX.Element {
  const disks = useRef<HTMLInputElement>(null);
  const wasAdded = useRef(index > 0);
  useLayoutEffect(() => {
    if (wasAdded.current) disks.current?.focus();
  }, []);

  const bound = (field: Field): Pick<InputHTMLAttributes<HTMLInputElement>, "name" | "value" | "onInput"> => ({
    name: `puzzles.${index}.${field}`,
    value: draft[field],
    onInput: (event) => onEdit({ ...draft, [field]: event.currentTarget.value }),
  });

  return (
    <fieldset class="row">
      <legend>Puzzle {index + 1}</legend>
      <label>
        Disks <input ref={disks} type="number" min={1} max={MAX_GAME_DISKS} required {...bound("disks")} />
      </label>
      <label class="broadest">
        Start
        <select
          value={draft.kind}
          onChange={(event) => onEdit({ ...draft, kind: event.currentTarget.value as KindOfStart })}
        >
          <option value="tower">A tower on peg A</option>
          <option value="scramble">A scramble</option>
          <option value="position">A position that I type</option>
        </select>
      </label>
      {draft.kind === "position" && (
        <label>
          Position <input placeholder="ACCA" required pattern={NOT_BLANK} {...bound("start")} />
        </label>
      )}
      {draft.kind === "scramble" && (
        <label class="broad">
          Moves to solve <input type="number" min={1} placeholder="any" {...bound("distance")} />
        </label>
      )}
      <label>
        Goal <input placeholder="any peg" {...bound("goal")} />
      </label>
      <label>
        Move limit <input type="number" min={1} placeholder="none" {...bound("moveLimit")} />
      </label>
      {onRemove && <Button onPress={onRemove}>Remove</Button>}
      {children}
      {draft.kind === "position" && (
        <p class="wide faint">
          Type one peg for a whole tower, or a peg for each disk, largest disk first. The goal can be typed in the same
          way.
        </p>
      )}
      {draft.kind === "scramble" && (
        <p class="wide faint">
          A scramble is drawn for each student. Students may draw the same one, since a small puzzle has only a few.
          "Moves to solve" makes all of them equally long.
        </p>
      )}
    </fieldset>
  );
}
