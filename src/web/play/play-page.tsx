import type { JSX } from "preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { ApiError, type ExamCover } from "../../client/api.ts";
import type { Command } from "../../client/keys.ts";
import { type Notice, noticeOf, type Screen } from "../../client/screen.ts";
import { describeTowers } from "../../render/status.ts";
import { classesOf } from "../shared/controls.tsx";
import { useTitle } from "../shared/document.tsx";
import { describeFailedPoll } from "../shared/plain-words.ts";
import { useCover } from "../shared/use-cover.ts";
import { isGone, type Polled } from "../shared/use-polled.ts";
import { CardView } from "./card-view.tsx";
import { type Card, cardOfFailure, cardOfGame } from "./cards.ts";
import { Controls, Legend } from "./controls.tsx";
import { Heading, Task } from "./heading.tsx";
import { NameForm } from "./name-form.tsx";
import { Stage } from "./stage.tsx";
import { useKeys } from "./use-keys.ts";
import type { State, Visit } from "./visit.ts";

export function PlayPage({ visit }: { readonly visit: Visit }): JSX.Element {
  const { state, examCode } = visit;
  const screen = visit.session?.screen;
  const cover = useExam(visit, screen);
  const run = (command: Command): void => void visit.withSession((session) => session.act(command));

  const failure = failureIn(state, cover);
  const dueCard = failure ? cardOfFailure(failure, visit) : screen && cardOfGame(screen, run);
  const [card, closeCard] = useClosable(dueCard, screen);
  const notice = failure && dueCard ? dueCard : noticeIn(state, cover);

  useKeys((key) => {
    if (key === "Escape") closeCard();
    void visit.withSession((session) => session.press(key));
  });

  const outlineButton = useRef<HTMLButtonElement>(null);
  const focusOutlineButton = useCallback(() => outlineButton.current?.focus(), []);
  const asksForName = state.kind === "enrolling" && cover.value?.open;
  const canAskForName = examCode !== undefined && cover.value?.open;

  return (
    <>
      <main class={classesOf({ "with-card": card !== undefined })}>
        <Heading screen={screen} />
        <Task
          screen={screen}
          examTitle={cover.value?.title}
          onNotMe={canAskForName ? () => visit.askForName() : undefined}
        />
        <Stage
          visit={visit}
          screen={screen}
          celebrates={dueCard?.celebrates === true}
          onFocusLost={focusOutlineButton}
        />
        <div id="news">
          <p id="notice" role="status" class={classesOf({ spoken: card !== undefined })} data-tone={notice.tone}>
            {notice.text}
          </p>
          {asksForName && <NameForm suggestedName={state.suggestedName} onName={(name) => visit.sitAs(name)} />}
          {card && <CardView key={card.title} card={card} onClose={closeCard} />}
        </div>
        {/* While the solution plays, a screen reader could not keep up. */}
        <p id="position" class="spoken" role="status">
          {screen && screen.mode.kind !== "solving" && describeTowers(screen.game.towers)}
        </p>
        {screen && <Controls screen={screen} outlineButton={outlineButton} run={run} />}
      </main>
      <footer>
        {screen && <Legend screen={screen} />}
        {/* An exam's page must not lead a student to the teacher's exams. */}
        {examCode === undefined && (
          <nav>
            <a href="grade">Grade an answer</a> <a href="teach">Set an exam</a> <a href="docs">REST API</a>
          </nav>
        )}
      </footer>
    </>
  );
}

/** A running sitting hears from the server when its exam is closed. At any other time, the page has to ask. */
function useExam({ examCode, session }: Visit, screen: Screen | undefined): Polled<ExamCover> {
  const isRunning = screen?.game.status === "playing" && screen.link !== "gone";
  const cover = useCover(examCode, !isRunning);
  const isClosed = cover.value?.open === false;
  useEffect(() => {
    if (isClosed) session?.examClosed();
  }, [isClosed, session]);
  useTitle(examCode === undefined ? undefined : cover.value?.title || "Exam");
  return cover;
}

/** A card that has been closed stays away until the game changes. */
function useClosable(card: Card | undefined, screen: Screen | undefined): [Card | undefined, () => void] {
  const [closed, setClosed] = useState<string>();
  const occasion = `${screen?.game.id} ${screen?.game.version} ${card?.title}`;
  function close(): void {
    if (card?.canBeClosed) setClosed(occasion);
  }
  return [occasion === closed ? undefined : card, close];
}

/** Why the page has no game to show, and can start none. */
function failureIn(state: State, { value, error }: Polled<ExamCover>): ApiError | undefined {
  if (state.kind !== "failed" && state.kind !== "enrolling") return undefined;
  if (isGone(error)) return error;
  if (value?.open === false) return new ApiError("exam-closed", "The exam is closed.");
  return state.kind === "failed" ? state.error : undefined;
}

function noticeIn(state: State, { value, error }: Polled<ExamCover>): Notice {
  if (state.kind === "loading") return { text: state.notice, tone: "plain" };
  if (state.kind !== "playing") return { text: value ? introduce(value) : describeFailedPoll(error), tone: "plain" };
  const verb = matchMedia("(hover: none)").matches ? "tap" : "click";
  return noticeOf(state.session.screen, `Drag a disk to another peg, or ${verb} one peg and then another.`);
}

function introduce({ puzzleCount }: ExamCover): string {
  const extent = puzzleCount > 1 ? ` of ${puzzleCount} puzzles` : "";
  return `This is an exam${extent}. Its clock starts when you do. To go on with an unfinished attempt, type the same name. If you have finished, Start begins a new one.`;
}
