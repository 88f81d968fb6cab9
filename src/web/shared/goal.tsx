import type { JSX } from "preact";
import type { Game } from "../../client/api.ts";
import { goalTowers } from "../../render/goal.ts";
import { hexColor } from "../../render/palette.ts";
import { describeGoal } from "../../render/status.ts";

export type Terms = Pick<Game, "disks" | "start" | "goal">;

/** A small board that shows the goal. A whole tower needs none, since its peg has a star. */
export function Goal({ terms }: { readonly terms: Terms }): JSX.Element | null {
  const towers = goalTowers(terms);
  if (!towers) return null;
  return (
    <div id="goal" role="img" aria-label={describeGoal(terms)}>
      <strong>Goal</strong>
      {Object.entries(towers).map(([peg, sizes]) => (
        <div key={peg}>
          <b>{peg}</b>
          {sizes.map((size) => (
            <i key={size} style={{ "--share": String(size / terms.disks), background: hexColor(size, terms.disks) }}>
              {size}
            </i>
          ))}
        </div>
      ))}
    </div>
  );
}
