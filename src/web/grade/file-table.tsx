import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { percent } from "../../client/screen.ts";
import { isSolved } from "../../puzzle/grade.ts";
import { counted } from "../../render/status.ts";
import { type Column, Table } from "../shared/table.tsx";
import type { Graded, Row } from "./grading.ts";
import { headlineOf } from "./headline.ts";
import { csvOf } from "./marks-csv.ts";
import { toneOf } from "./verdict-view.tsx";

const COLUMNS: readonly Column<Row>[] = [
  { heading: "Verdict", valueIn: ({ graded }) => graded?.verdict.verdict ?? "not graded" },
  { heading: "Score", valueIn: ({ graded }) => (graded ? percent(graded.verdict.score) : "–") },
  { heading: "Why", valueIn: ({ graded, trouble = "" }) => (graded ? headlineOf(graded.verdict) : trouble) },
];

interface Props {
  readonly rows: readonly Row[];
  viewOf(graded: Graded, name: string): JSX.Element;
}

/** The verdicts of several files. The one that is chosen is shown in full below them. */
export function FileTable({ rows, viewOf }: Props): JSX.Element {
  // Each choice gets a new key, so that choosing the same row again scrolls to its replay again.
  const [chosen, setChosen] = useState<{ row: Row; key: symbol }>();
  const csvAddress = useMemo(() => URL.createObjectURL(new Blob([csvOf(rows)], { type: "text/csv" })), [rows]);
  useEffect(() => () => URL.revokeObjectURL(csvAddress), [csvAddress]);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  function nameOf(row: Row): JSX.Element {
    if (!row.graded) return <bdi>{row.name}</bdi>;
    return (
      <button type="button" class="link" onClick={() => setChosen({ row, key: Symbol() })}>
        <bdi>{row.name}</bdi>
      </button>
    );
  }

  return (
    <>
      <section id="files">
        <h2 id="summary" ref={heading} tabIndex={-1}>
          {summaryOf(rows)}
        </h2>
        <p class="row">
          Choose a name to see how it was graded.
          <a href={csvAddress} download="marks.csv">
            Download CSV
          </a>
        </p>
        <Table
          id="rows"
          rows={rows}
          columns={COLUMNS}
          nameOf={nameOf}
          toneOf={({ graded }) => graded && toneOf(graded.verdict)}
        />
      </section>
      {chosen?.row.graded && <div key={chosen.key}>{viewOf(chosen.row.graded, chosen.row.name)}</div>}
    </>
  );
}

function summaryOf(rows: readonly Row[]): string {
  const verdicts = rows.flatMap(({ graded }) => graded?.verdict ?? []);
  const puzzle = verdicts[0]?.puzzle;
  const size = puzzle ? ` for ${counted(puzzle.disks, "disk")} on ${puzzle.pegs} pegs` : "";
  return `${verdicts.filter(isSolved).length} of ${rows.length} answers solve the puzzle${size}.`;
}
