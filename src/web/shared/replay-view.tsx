import type { JSX } from "preact";
import { PEGS, parsePeg } from "../../puzzle/peg.ts";
import { goalPegs } from "../../render/goal.ts";
import { describeTower, describeTowers } from "../../render/status.ts";
import { Board } from "./board.tsx";
import { classesOf } from "./controls.tsx";
import type { Route } from "./frames.ts";
import { Goal, type Terms } from "./goal.tsx";
import { firstMistakeIn, type Playback } from "./use-playback.ts";

interface Props {
  readonly terms: Terms;
  readonly playback: Playback;
  /** An answer's own names for the pegs, from left to right. */
  readonly pegNames?: readonly string[];
}

/** Steps and slides through frames on a board that takes no moves. */
export function ReplayView({ terms, playback, pegNames = [] }: Props): JSX.Element {
  const { towers, disk, tried, expected, isMistake, caption } = playback.frame;
  return (
    <section id="replay" aria-label="Replay" data-mistake={String(isMistake === true)}>
      <div id="stage" style={{ "--disks": String(terms.disks) }}>
        <Board view={{ disks: terms.disks, towers, hintedDisk: disk }}>
          {PEGS.map((peg, column) => {
            // The verdict's own sentences name the pegs by their letters.
            const label = pegNames[column] ? `${peg}: ${pegNames[column]}` : peg;
            return (
              <div
                key={peg}
                class={classesOf({ peg: true, goal: goalPegs(terms).includes(peg), named: label !== peg })}
                role="img"
                aria-label={describeTower(label, towers[peg] ?? [])}
                data-peg={peg}
              >
                <span>{label}</span>
              </div>
            );
          })}
          <div id="arrows">
            {tried && <Arrow kind="tried" route={tried} />}
            {expected && <Arrow kind="expected" route={expected} />}
          </div>
        </Board>
        <Goal terms={terms} />
      </div>
      <Slider playback={playback} />
      <p id="caption" role="status">
        {caption}
      </p>
      <Buttons playback={playback} />
    </section>
  );
}

function Arrow({ kind, route: { from, to } }: { kind: "tried" | "expected"; route: Route }): JSX.Element {
  const [source = 0, target = 0] = [from, to].map((name) => parsePeg(name, 1));
  const style = { "--first": String(Math.min(source, target)), "--span": String(Math.abs(target - source)) };
  return (
    <div class={`arrow ${kind}`} data-towards={target < source ? "left" : "right"} style={style}>
      {kind}: {from} to {to}
    </div>
  );
}

function Slider({ playback: { frames, at, frame, stopAt } }: Pick<Props, "playback">): JSX.Element {
  const last = frames.length - 1;
  const mistake = firstMistakeIn(frames);
  return (
    <div id="track">
      <input
        id="slider"
        type="range"
        min={0}
        max={last}
        value={at}
        aria-label="Step of the replay"
        aria-valuetext={`${frame.caption} ${describeTowers(frame.towers)}`}
        onInput={(event) => stopAt(event.currentTarget.valueAsNumber)}
      />
      {mistake !== undefined && <i id="mark" style={{ "--share": String(mistake / last) }} />}
    </div>
  );
}

function Buttons({ playback: { frames, at, isPlaying, stopAt, play } }: Pick<Props, "playback">): JSX.Element {
  const mistake = firstMistakeIn(frames);
  return (
    <div class="row">
      <button type="button" aria-disabled={at === 0} onClick={() => stopAt(at - 1)}>
        Back
      </button>
      <button type="button" onClick={() => (isPlaying ? stopAt(at) : play())}>
        {isPlaying ? "Pause" : "Play"}
      </button>
      <button type="button" aria-disabled={at === frames.length - 1} onClick={() => stopAt(at + 1)}>
        Next
      </button>
      {mistake !== undefined && (
        <button type="button" onClick={() => stopAt(mistake)}>
          First mistake
        </button>
      )}
    </div>
  );
}
