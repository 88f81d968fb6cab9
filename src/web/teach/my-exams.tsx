import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { forgetExam, type KeptExam, keptExams } from "../shared/kept-exams.ts";
import { ButtonThatAsks } from "./question.tsx";

/** These tell that another tab may have changed the list, or another page while Back kept this one alive. */
const EVENTS_OF_CHANGE = ["storage", "pageshow"];

export function MyExams(): JSX.Element | null {
  const [exams, setExams] = useState(keptExams);

  useEffect(() => {
    const reread = (): void => setExams(keptExams());
    for (const type of EVENTS_OF_CHANGE) addEventListener(type, reread);
    return () => {
      for (const type of EVENTS_OF_CHANGE) removeEventListener(type, reread);
    };
  }, []);

  function forget(id: string): void {
    forgetExam(id);
    setExams(keptExams());
  }

  if (exams.length === 0) return null;
  return (
    <section id="my-exams">
      <h2>Exams in this browser</h2>
      <ul id="exam-list">
        {exams.map((exam) => (
          <Item key={exam.id} exam={exam} onForget={() => forget(exam.id)} />
        ))}
      </ul>
      <p class="faint">A browser may drop this list, so bookmark each exam's results too.</p>
    </section>
  );
}

function Item({ exam, onForget }: { exam: KeptExam; onForget(): void }): JSX.Element {
  const time = new Date(exam.createdAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    <li>
      <a href={`#${exam.id}`}>
        <bdi>{exam.title || "Exam without a title"}</bdi>
      </a>
      <small>{exam.isMissing ? "Not found on the server" : time}</small>
      <ButtonThatAsks
        label="Forget"
        warning="This does not delete the exam, but only a bookmark can then lead to its results."
        yes="Yes, forget"
        onYes={onForget}
      />
    </li>
  );
}
