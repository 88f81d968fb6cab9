import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Verdict } from "../../puzzle/grade.ts";

/** Of a longer text, only this many lines around the current one are shown. */
const MAX_LINES = 2000;
/** Those lines change by this many at a time, so that a step of the replay seldom draws them anew. */
const LINES_PER_SHIFT = MAX_LINES / 4;

type Role = "fault" | "wasted" | "read" | "unplayed" | "";

interface Props {
  readonly text: string;
  readonly verdict: Verdict;
  readonly current: number | "first mistake" | undefined;
}

/** A graded text, line by line, with what became of each line. */
export function Lines({ text, verdict, current }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const currentItem = useRef<HTMLLIElement>(null);
  const lines = useMemo(() => text.trimEnd().split("\n"), [text]);
  const linesOfMoves = useMemo(() => new Set(verdict.moves?.map(({ line }) => line)), [verdict]);

  const firstMistake = wastedLineIn(verdict) ?? faultyLineIn(verdict);
  const currentLine = current === "first mistake" ? firstMistake : current;
  const middle = currentLine ?? firstMistake ?? verdict.answerLines?.first ?? 1;
  const skipped = Math.max(0, LINES_PER_SHIFT * Math.round(middle / LINES_PER_SHIFT) - MAX_LINES / 2);

  useLayoutEffect(() => {
    if (currentLine === undefined || !list.current || !currentItem.current) return;
    list.current.scrollTop = currentItem.current.offsetTop - list.current.clientHeight / 2;
  }, [currentLine]);

  return (
    <ol
      id="lines"
      ref={list}
      start={skipped + 1}
      aria-label="The lines of the text, and which were read as the answer"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
      tabIndex={0}
    >
      {lines.slice(skipped, skipped + MAX_LINES).map((content, at) => {
        const line = skipped + at + 1;
        const role = roleOf(line, verdict, linesOfMoves);
        const isCurrent = line === currentLine;
        return (
          <li
            key={line}
            ref={isCurrent ? currentItem : undefined}
            class={role}
            aria-current={isCurrent ? "step" : undefined}
          >
            <span>{content}</span>
            <b>{role}</b>
          </li>
        );
      })}
    </ol>
  );
}

function faultyLineIn({ error }: Verdict): number | undefined {
  return error?.reason === "no-moves" ? undefined : error?.line;
}

function wastedLineIn({ moves, firstWastedMove }: Verdict): number | undefined {
  return firstWastedMove === null ? undefined : moves?.[firstWastedMove - 1]?.line;
}

function roleOf(line: number, verdict: Verdict, linesOfMoves: ReadonlySet<number>): Role {
  const { moves = [], validMoves, answerLines } = verdict;
  const faultyLine = faultyLineIn(verdict);
  if (line === faultyLine) return "fault";
  if (line === wastedLineIn(verdict)) return "wasted";
  if (linesOfMoves.has(line)) return "read";
  const isInAnswer = answerLines !== null && line >= answerLines.first && line <= answerLines.last;
  if (!isInAnswer) return "";
  if (line > (faultyLine ?? Number.POSITIVE_INFINITY)) return "unplayed";
  // Only the first moves are listed. Past them, all of the answer up to its fault was read.
  const isPastListed = moves.length < validMoves && line > (moves.at(-1)?.line ?? 0);
  return isPastListed ? "read" : "";
}
