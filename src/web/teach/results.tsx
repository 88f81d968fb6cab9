import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Exam } from "../../client/api.ts";
import { counted } from "../../render/status.ts";
import { api } from "../shared/address.ts";
import { Document } from "../shared/document.tsx";
import { forgetExam, keepExam, markAsMissing } from "../shared/kept-exams.ts";
import { describeFailedPoll, inPlainWords } from "../shared/plain-words.ts";
import { isGone, usePolled } from "../shared/use-polled.ts";
import { linkToSit, WarningOfLocalLink } from "./handout.tsx";
import { describePuzzle, warnOfLimits } from "./puzzle-words.ts";
import { ButtonThatAsks } from "./question.tsx";
import { Tables } from "./tables.tsx";

const POLL_MS = 2000;

/** Each sitting adds a millisecond, so that a large exam does not keep the server busy. */
function intervalAfter(exam: Exam | undefined): number {
  return POLL_MS + (exam?.sittings.length ?? 0);
}

/** The results of one exam, kept up to date. */
export function Results({ id }: { readonly id: string }): JSX.Element {
  const [isDeleted, setIsDeleted] = useState(false);
  if (!isDeleted) return <KeptResults id={id} onDeleted={() => setIsDeleted(true)} />;
  return (
    <Document heading="Exam deleted" takesFocus>
      <p id="notice" role="alert">
        The exam was deleted, with all its results and names.
      </p>
    </Document>
  );
}

function KeptResults({ id, onDeleted }: { id: string; onDeleted(): void }): JSX.Element {
  // A new `load` makes `usePolled` ask at once. It is kept in an object, since a setter would call a bare function.
  const newLoad = (): { load(): Promise<Exam> } => ({ load: () => api.readExam(id) });
  const [{ load }, setLoad] = useState(newLoad);
  const { value: exam, error } = usePolled(load, intervalAfter);
  const [notice, setNotice] = useState("");
  useListed(id, exam, isGone(error));

  async function close(): Promise<void> {
    try {
      await api.closeExam(id);
      setNotice("");
      setLoad(newLoad());
    } catch (failure) {
      setNotice(`${inPlainWords(failure)} The exam may still be open.`);
    }
  }

  async function remove(): Promise<void> {
    try {
      await api.deleteExam(id);
      forgetExam(id);
      onDeleted();
    } catch (failure) {
      setNotice(inPlainWords(failure));
    }
  }

  const title = exam ? `Results: ${exam.title || `exam ${exam.code}`}` : "Results";
  return (
    <Document heading={exam?.title || "Exam"} title={title} takesFocus>
      <p id="trouble" role="status" data-tone="bad">
        {describeFailedPoll(error)}
      </p>
      {exam && (
        <div id="exam">
          <Terms exam={exam} />
          {exam.open && <LinkToHandOut code={exam.code} />}
          <p class="faint">
            Bookmark this page, since a browser may drop its list of exams. Whoever sees the address can read the
            results, so do not project it.
          </p>
          {exam.sittings.length > 0 && <Tables exam={exam} />}
          <Actions exam={exam} onClose={close} onDelete={remove} />
        </div>
      )}
      <p id="notice" role="status" data-tone="bad">
        {notice}
      </p>
    </Document>
  );
}

/** Tells this browser's list of exams when the exam has been found, or has gone. A later poll changes nothing there. */
function useListed(id: string, exam: Exam | undefined, isMissing: boolean): void {
  const isListed = useRef(false);
  useEffect(() => {
    if (exam && !isListed.current) keepExam(exam);
    isListed.current = exam !== undefined;
    if (isMissing) markAsMissing(id);
  }, [id, exam, isMissing]);
}

function Terms({ exam: { puzzles, open, sittings, expiresAt } }: { readonly exam: Exam }): JSX.Element {
  const lastDay = new Date(expiresAt).toLocaleDateString(undefined, { dateStyle: "long" });
  return (
    <>
      <p id="warning" data-tone="bad">
        {warnOfLimits(puzzles)}
      </p>
      <ol id="terms">
        {puzzles.map((puzzle, index) => (
          <li key={index}>{describePuzzle(puzzle)}</li>
        ))}
      </ol>
      <p>
        <strong id="state" role="status">
          {`${open ? "Open" : "Closed"}: ${counted(sittings.length, "sitting")}. Kept until ${lastDay}.`}
        </strong>
      </p>
    </>
  );
}

function LinkToHandOut({ code }: { readonly code: string }): JSX.Element {
  const link = useRef<HTMLAnchorElement>(null);
  const [isCopied, setIsCopied] = useState(false);

  function copy(): void {
    // The clipboard is out of reach on a classroom's plain http, where a selection still helps.
    if (link.current) getSelection()?.selectAllChildren(link.current);
    navigator.clipboard?.writeText(linkToSit(code)).then(
      () => setIsCopied(true),
      () => {},
    );
  }

  return (
    <>
      <p class="row">
        Hand out
        <a id="link" ref={link} href={linkToSit(code)}>
          {linkToSit(code)}
        </a>
        <button type="button" onClick={copy} onBlur={() => setIsCopied(false)}>
          Copy
        </button>
        <span role="status">{isCopied && "Copied."}</span>
        <a href={`teach?handout=${code}`}>Show it to the class</a>
      </p>
      <WarningOfLocalLink />
    </>
  );
}

interface ActionProps {
  readonly exam: Exam;
  onClose(): Promise<void>;
  onDelete(): Promise<void>;
}

function Actions({ exam, onClose, onDelete }: ActionProps): JSX.Element {
  const name = exam.title || "Exam";
  const csv = `exams/${exam.id}?format=csv`;

  return (
    <div id="actions" class="row">
      <a href={`${csv}&rows=attempts`} download={`${name} scores.csv`}>
        Download scores
      </a>
      <a href={`${csv}&rows=students`} download={`${name} students.csv`}>
        Download first, best and last scores
      </a>
      <a href={csv} download={`${name}.csv`}>
        Download CSV of sittings
      </a>
      {exam.open && (
        <ButtonThatAsks
          label="Close the exam"
          warning="Anyone who is still playing will be stopped. Their moves so far stay in the results."
          yes="Yes, close"
          onYes={onClose}
        />
      )}
      <ButtonThatAsks
        label="Delete the exam"
        warning="All its results will be deleted, and the students' names too. This cannot be undone."
        yes="Yes, delete"
        onYes={onDelete}
      />
    </div>
  );
}
