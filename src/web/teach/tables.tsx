import type { JSX } from "preact";
import type { Exam } from "../../client/api.ts";
import { formatSeconds } from "../../client/clock.ts";
import { percent } from "../../client/screen.ts";
import { type Column, Table } from "../shared/table.tsx";

type Student = Exam["students"][number];
type Attempt = Exam["attempts"][number];
type Sitting = Exam["sittings"][number];

const STUDENT_COLUMNS: readonly Column<Student>[] = [
  { heading: "Attempts", valueIn: (row) => row.attempts },
  { heading: "First score", valueIn: (row) => percent(row.firstScore) },
  { heading: "Best score", valueIn: (row) => percent(row.bestScore) },
  { heading: "Last score", valueIn: (row) => percent(row.lastScore) },
];

function attemptColumns({ puzzles }: Exam): Column<Attempt>[] {
  return [
    { heading: "Score", valueIn: (row) => percent(row.score) },
    { heading: "Attempt", valueIn: (row) => row.attempt },
    { heading: "Started", valueIn: (row) => `${row.sat} of ${puzzles.length}` },
    { heading: "Solved", valueIn: (row) => row.won },
    { heading: "Shortest", valueIn: (row) => row.optimal },
  ];
}

const SITTING_COLUMNS: readonly Column<Sitting>[] = [
  { heading: "Result", valueIn: describeEnding },
  { heading: "Moves / best", valueIn: (row) => `${row.moveCount} / ${row.optimalMoves}` },
  { heading: "Refused", valueIn: (row) => row.refusedCount },
  { heading: "Attempt", valueIn: (row) => row.attempt },
  { heading: "Puzzle", valueIn: (row) => row.puzzleNumber },
  { heading: "First wasted", valueIn: (row) => row.firstWastedMove ?? "–" },
  { heading: "Time", valueIn: (row) => formatSeconds(row.seconds) },
];

const ENDINGS: Record<NonNullable<Sitting["ending"]>, string> = {
  won: "Solved",
  "out-of-moves": "Out of moves",
  resigned: "Gave up",
  closed: "Exam closed",
};

const TONES = { playing: undefined, won: "good", lost: "bad" } as const;

function describeEnding({ status, ending }: Sitting): string {
  if (ending) return ENDINGS[ending];
  return status === "playing" ? "Playing" : "Not solved";
}

function plainName({ name }: { readonly name: string }): JSX.Element {
  return <bdi>{name}</bdi>;
}

export function Tables({ exam }: { readonly exam: Exam }): JSX.Element {
  const { code, students, attempts, sittings } = exam;
  const hasSecondAttempts = students.length < attempts.length;

  /** A sitting that is over can no longer be played, so only then may the address show its id. */
  function linkToReplay(sitting: Sitting, index: number): JSX.Element {
    const address = sitting.status === "playing" ? `replay?exam=${code}&row=${index + 1}` : `replay#${sitting.game}`;
    return <a href={address}>{plainName(sitting)}</a>;
  }

  return (
    <section id="results" aria-label="Results">
      {hasSecondAttempts && (
        <>
          <h2>Students</h2>
          <Table id="students" rows={students} columns={STUDENT_COLUMNS} nameOf={plainName} />
        </>
      )}
      <h2>Scores</h2>
      <Table id="attempts" rows={attempts} columns={attemptColumns(exam)} nameOf={plainName} />
      <p class="faint">
        A shortest solution counts in full. A longer one counts for less, and an unsolved puzzle for nothing.
      </p>
      <h2>Each sitting of a puzzle</h2>
      <Table
        id="rows"
        rows={sittings}
        columns={SITTING_COLUMNS}
        nameOf={linkToReplay}
        toneOf={(row) => TONES[row.status]}
      />
      <p class="faint">
        Choose a name to see its replay. Time runs from the puzzle's start to its end. For a student who is still
        playing, or was when the exam closed, it runs only to their last move.
      </p>
    </section>
  );
}
