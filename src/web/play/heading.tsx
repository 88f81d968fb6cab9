import type { JSX } from "preact";
import { movesShown, RULE, type Screen } from "../../client/screen.ts";
import { describeAim, describePlace } from "../../render/status.ts";
import { Icon } from "../shared/document.tsx";

export function Heading({ screen }: { readonly screen: Screen | undefined }): JSX.Element {
  const game = screen?.game;
  return (
    <header>
      <h1>
        <Icon /> Towers of Hanoi
      </h1>
      <dl>
        <Figure id="moves" label="Moves" value={screen && movesShown(screen)} />
        {game?.exam && <Figure id="refused" label="Refused" value={game.refusedCount.toLocaleString("en")} />}
        <Figure id="minimum" label="Minimum" value={game?.optimalMoves.toLocaleString("en")} />
        <Figure id="time" label="Time" value={screen?.time} />
      </dl>
    </header>
  );
}

function Figure({ id, label, value = "–" }: { id: string; label: string; value: string | undefined }): JSX.Element {
  return (
    <div>
      <dt>{label}</dt>
      <dd id={id}>{value}</dd>
    </div>
  );
}

interface TaskProps {
  readonly screen: Screen | undefined;
  readonly examTitle: string | undefined;
  /** Without this, the page cannot ask for another name. */
  readonly onNotMe: (() => void) | undefined;
}

const RULE_OF_EXAM = "A refused move is recorded, and uses up a move of any limit.";

/** Who is playing, and what they are to do. */
export function Task({ screen, examTitle, onNotMe }: TaskProps): JSX.Element {
  const game = screen?.game;
  // The name is deleted with its exam.
  const name = screen?.link === "gone" ? null : game?.name;
  return (
    <p id="task">
      {examTitle && <bdi id="exam-title">{examTitle}</bdi>} {name && <bdi id="sitter">{name}</bdi>}{" "}
      {name && onNotMe && (
        <button type="button" class="link" onClick={onNotMe}>
          Not you?
        </button>
      )}{" "}
      {game && (
        <>
          <strong id="aim">
            {game.exam && `${describePlace(game) || "Exam"}: `}
            {describeAim(game)}
          </strong>{" "}
          <span id="rule">{game.exam ? `${RULE} ${RULE_OF_EXAM}` : RULE}</span>
        </>
      )}
    </p>
  );
}
