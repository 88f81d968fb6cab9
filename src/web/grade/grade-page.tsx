import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Advice } from "../../puzzle/error.ts";
import { Button, focusField } from "../shared/controls.tsx";
import { Document } from "../shared/document.tsx";
import { factsOf, fieldAtFault, inPlainWords } from "../shared/plain-words.ts";
import { describeAdvice } from "./advice.ts";
import { AnswerForm } from "./answer-form.tsx";
import { FileTable } from "./file-table.tsx";
import type { Graded } from "./grading.ts";
import { placesEachDisk } from "./query.ts";
import { ownNamesIn } from "./typed-position.ts";
import { type Outcome, useGrading } from "./use-grading.ts";
import { VerdictView } from "./verdict-view.tsx";

export function GradePage(): JSX.Element {
  const grading = useGrading();
  const { input, outcome, grade } = grading;
  const form = useRef<HTMLFormElement>(null);

  useLayoutEffect(() => {
    if (outcome.kind === "failed") focusField(form.current, fieldAtFault(outcome.error));
  }, [outcome]);

  function buttonFor(advice: Advice): JSX.Element {
    const { option, value } = advice;
    function follow(): void {
      if (value === undefined) focusField(form.current, option);
      else grade({ fields: { ...input.fields, [option]: String(value) } });
    }
    return (
      <Button id="offer" isPrimary onPress={follow}>
        {describeAdvice(advice, input.files.length > 0 ? "them all" : "it")}
      </Button>
    );
  }

  /** The next step that a verdict suggests, if there is one. */
  function offerAfter({ error, answerLines }: Graded["verdict"]): JSX.Element | undefined {
    const advice = error?.advice;
    if (advice?.option === "disks" && placesEachDisk(input.fields)) return undefined;
    if (advice) return buttonFor(advice);
    const isSolutionApart = error?.reason === "several-answers" && answerLines && error.line > answerLines.last;
    if (!isSolutionApart || input.files.length > 0) return undefined;
    return (
      <Button id="offer" isPrimary onPress={() => grade({}, answerLines)}>
        {`Grade only lines ${answerLines.first} to ${answerLines.last}`}
      </Button>
    );
  }

  function viewOf(graded: Graded, name?: string): JSX.Element {
    const pegNames = ownNamesIn(input.fields.pegNames);
    return <VerdictView graded={graded} name={name} pegNames={pegNames} offer={offerAfter(graded.verdict)} />;
  }

  const adviceOnFailure = outcome.kind === "failed" && factsOf(outcome.error).advice;
  return (
    <Document heading="Grade an answer">
      <AnswerForm form={form} grading={grading} />
      <p id="notice" role="status" data-tone={outcome.kind === "failed" ? "bad" : "plain"}>
        {noticeOf(outcome)}
      </p>
      {adviceOnFailure && buttonFor(adviceOnFailure)}
      {outcome.kind === "graded" && viewOf(outcome.graded)}
      {outcome.kind === "table" && <FileTable rows={outcome.rows} viewOf={viewOf} />}
    </Document>
  );
}

function noticeOf(outcome: Outcome): string {
  if (outcome.kind === "failed") return inPlainWords(outcome.error);
  return outcome.kind === "grading" ? "Grading…" : "";
}
