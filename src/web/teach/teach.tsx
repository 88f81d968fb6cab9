import { type JSX, render } from "preact";
import { fieldInAddress, idInAddress } from "../shared/address.ts";
import { Document } from "../shared/document.tsx";
import { ExamForm } from "./exam-form.tsx";
import { Handout } from "./handout.tsx";
import { MyExams } from "./my-exams.tsx";
import { Results } from "./results.tsx";

/** The address chooses one of three views: an exam's results, its link to project, or the form that sets one. */
function TeachPage(): JSX.Element {
  const id = idInAddress();
  const handoutCode = fieldInAddress("handout");
  if (id) return <Results key={id} id={id} />;
  if (handoutCode !== undefined) return <Handout code={handoutCode} />;
  return (
    <Document heading="Set an exam">
      <ExamForm />
      <MyExams />
    </Document>
  );
}

const draw = (): void => render(<TeachPage />, document.body);
draw();
addEventListener("hashchange", draw);
