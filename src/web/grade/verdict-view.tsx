import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { isSolved, type Verdict } from "../../puzzle/grade.ts";
import { MAX_GAME_DISKS } from "../../puzzle/limits.ts";
import { PEGS } from "../../puzzle/peg.ts";
import { describeVerdict } from "../../render/verdict.ts";
import { framesOfVerdict } from "../shared/frames.ts";
import { ReplayView } from "../shared/replay-view.tsx";
import { firstMistakeIn, usePlayback } from "../shared/use-playback.ts";
import { withoutAdvice } from "./advice.ts";
import type { Graded } from "./grading.ts";
import { headlineOf } from "./headline.ts";
import { Lines } from "./lines.tsx";

interface Props {
  readonly graded: Graded;
  /** The name of its file, if it is one of several. */
  readonly name: string | undefined;
  readonly pegNames: readonly string[];
  readonly offer: JSX.Element | undefined;
}

export function VerdictView({ graded, name, pegNames, offer }: Props): JSX.Element {
  const { text, range } = graded;
  const verdict = useMemo(() => withoutAdvice(graded.verdict), [graded]);
  const headline = useRef<HTMLHeadingElement>(null);

  // With the headline at the top of the window, the board below it is in view.
  useLayoutEffect(() => {
    headline.current?.focus({ preventScroll: true });
    headline.current?.scrollIntoView();
  }, []);

  const [, ...details] = describeVerdict({ ...verdict, moves: [] }).split("\n");
  const whyNoReplay = reasonForNoReplay(verdict);
  return (
    <div id="outcome">
      <div class="wide row">
        <h2 id="verdict" ref={headline} tabIndex={-1} data-tone={toneOf(verdict)}>
          {name && <bdi>{`${name}: `}</bdi>}
          {headlineOf(verdict)}
          {range && ` Only lines ${range.first} to ${range.last} were graded.`}
        </h2>
        {offer}
      </div>
      {whyNoReplay ? (
        <>
          <p id="no-replay" class="wide faint">
            {whyNoReplay}
          </p>
          <Lines text={text} verdict={verdict} current="first mistake" />
        </>
      ) : (
        <Replay text={text} verdict={verdict} pegNames={pegNames} />
      )}
      <p id="details" class="wide">
        {details.join("\n")}
      </p>
    </div>
  );
}

export function toneOf(verdict: Verdict): "good" | "bad" {
  return isSolved(verdict) ? "good" : "bad";
}

function reasonForNoReplay({ puzzle: { pegs, disks } }: Verdict): string | undefined {
  if (pegs > PEGS.length) return `There is no replay, since the board has three pegs, and this puzzle has ${pegs}.`;
  return disks > MAX_GAME_DISKS
    ? `There is no replay, since the board has room for ${MAX_GAME_DISKS} disks.`
    : undefined;
}

function Replay({ text, verdict, pegNames }: Graded & Pick<Props, "pegNames">): JSX.Element {
  const frames = useMemo(() => framesOfVerdict(verdict), [verdict]);
  const playback = usePlayback(frames, firstMistakeIn(frames) ?? "end");
  return (
    <>
      <ReplayView terms={verdict.puzzle} playback={playback} pegNames={pegNames} />
      <Lines text={text} verdict={verdict} current={playback.frame.line} />
    </>
  );
}
