import { describe, expect, test } from "vitest";
import { BEST, grade, lines, OPTIMAL, part, towersAfter, worded } from "../support/answers.ts";

// Steps that take the position to tell which move they are.

describe("only the target", () => {
  const FORMS = [
    "Move disk %D to %T",
    "Step %#: put disk %D on peg %t.",
    "Disk %D -> %T",
    "move(%D, %T)",
    '{"disk": %D, "to": "%T"}',
  ];

  test.each(FORMS)("%j is read, but not strictly", (template) => {
    expect(grade(worded(template), { listMoves: true })).toMatchObject({ ...OPTIMAL, moves: BEST });
    expect(grade(worded(template), { strict: true })).toMatchObject({ verdict: "unreadable", validMoves: 0 });
  });

  test.each(FORMS)("%j is illegal for a disk that is covered or missing", (template) => {
    for (const disk of [3, 4]) {
      const text = worded(template, BEST.with(1, { ...BEST[1], disk }));
      expect(grade(text)).toMatchObject({ verdict: "illegal", error: { code: "wrong-disk", move: 2 } });
    }
  });

  test.each([" ", ", ", ". ", ": ", " - "])("a source that follows it after %j is checked", (sign) => {
    const write = (moves) => worded(`Move disk %D to %T${sign}from %F`, moves);
    expect(grade(write(BEST))).toMatchObject(OPTIMAL);
    expect(grade(write(BEST.with(6, { ...BEST[6], from: "B" }))).error).toMatchObject({ code: "empty-peg", move: 7 });
  });

  test("an unknown field that may hold the source is refused", () => {
    expect(grade(worded('{"disk": %D, "current": "%F", "to": "%T"}')).verdict).toBe("unreadable");
    expect(grade(worded('{"disk": %D, "frm": "%F", "to": "%T"}'), { strict: true })).toMatchObject(OPTIMAL);
  });

  test("a table may have no column for the source", () => {
    expect(grade(`| Disk | To |\n|---|---|\n${worded("| %D | %T |")}`)).toMatchObject(OPTIMAL);
  });

  test("it may stand among whole moves", () => {
    expect(grade(`${part(0, 3)}\nMove disk 3 to C\n${part(4)}`)).toMatchObject(OPTIMAL);
  });
});

describe("a place named by a disk", () => {
  const PLAN = ["d1 d2 p3", "d2 d3 p2", "d1 p3 d2", "d3 p1 p3", "d1 d2 p1", "d2 p2 d3", "d1 p1 d2"];

  test.each(["(move $1 $2 $3)", "move($1, $2, $3)", "Move $1 from $2 onto $3"])(
    "%j is checked at both ends",
    (form) => {
      const write = (plan) => plan.map((step) => step.replace(/(..) (..) (..)/, form)).join("\n");
      expect(grade(write(PLAN))).toMatchObject(OPTIMAL);
      expect(grade(write(PLAN.with(0, "d1 d3 p3"))).error).toMatchObject({
        move: 1,
        detail: "Disk 1 does not lie on disk 3.",
      });
      expect(grade(write(PLAN.with(6, "d1 p1 d3"))).error).toMatchObject({
        move: 7,
        detail: "Disk 3 is not on top of a peg.",
      });
    },
  );

  test("a disk is put on top of another", () => {
    for (const step of ["Put disk 1 on top of disk 2", "Move disk 1 onto disk 2 on peg B"]) {
      expect(grade(`${part(0, 2)}\n${step}\n${part(3)}`)).toMatchObject(OPTIMAL);
    }
  });
});

describe("positions and no moves", () => {
  const POSITIONS = [[[3, 2, 1], [], []], ...towersAfter(BEST)];
  const each = (write, separator) => (positions) => lines((towers) => towers.map(write).join(separator), positions);
  const LAYOUTS = {
    "on one line": each((tower) => `[${tower.join(", ")}]`, " "),
    "a bracket to a line": each((tower) => `[${tower.join(", ")}]`, "\n"),
    "a peg to a line": each((tower, peg) => `Tower ${peg + 1}: ${tower.join(" ")}`, "\n"),
    "top first": each((tower, peg) => `${"ABC"[peg]}: ${tower.toReversed()}`, " | "),
    "by role, in another order": (positions) =>
      lines(([a, b, c]) => `Source: [${a}] Target: [${c}] Spare: [${b}]`, positions),
    "as JSON": (positions) =>
      JSON.stringify(
        positions.map(([A, B, C]) => ({ A, B, C })),
        null,
        2,
      ),
  };

  test.each(Object.entries(LAYOUTS))("%s", (name, write) => {
    expect(grade(write(POSITIONS), { listMoves: true })).toMatchObject({ ...OPTIMAL, moves: BEST });
    expect(grade(write(POSITIONS.slice(1)))).toMatchObject(OPTIMAL);
    expect(grade(write(POSITIONS.slice(0, -1)))).toMatchObject({ verdict: "unsolved", validMoves: 6 });
    const spoilt = [POSITIONS.toSpliced(4, 1), POSITIONS.with(4, POSITIONS[3]), POSITIONS.with(4, [[], [1, 2], [3]])];
    // A role may pass from peg to peg, so towers that are labelled by role are not blamed for a leap.
    const verdict = name.startsWith("by role") ? "unreadable" : "illegal";
    for (const positions of spoilt) expect(grade(write(positions))).toMatchObject({ verdict, validMoves: 3 });
    expect(grade(write(POSITIONS.with(4, [[], [2, 1], []]))).score).toBe(0);
    const lostDisk = [[3], [2], []];
    for (const positions of [
      [...POSITIONS, lostDisk],
      POSITIONS.toSpliced(3, 0, lostDisk),
      POSITIONS.with(0, lostDisk),
    ])
      expect(grade(write(positions)).score).toBe(0);
    expect(grade(write(POSITIONS), { strict: true }).score).toBe(0);
  });

  test("a position that is printed twice in a row is no move", () => {
    for (const write of Object.values(LAYOUTS)) {
      expect(grade(write(POSITIONS.toSpliced(3, 0, POSITIONS[2])))).toMatchObject(OPTIMAL);
    }
  });

  test("the disks may count from 0", () => {
    const fromZero = POSITIONS.map((towers) => towers.map((tower) => tower.map((disk) => disk - 1)));
    expect(grade(LAYOUTS["on one line"](fromZero))).toMatchObject(OPTIMAL);
  });

  test("the goal may be shown again under a caption", () => {
    const write = LAYOUTS["on one line"];
    expect(grade(`${write(POSITIONS)}\nFinal state:\n${write(POSITIONS.slice(-1))}`)).toMatchObject(OPTIMAL);
  });

  test("positions may go on with another exercise, or trail off", () => {
    const write = LAYOUTS["on one line"];
    expect(grade(`${write(POSITIONS)}\nhanoi(2)\n[2, 1] [] []\n[2] [1] []`)).toMatchObject(OPTIMAL);
    expect(grade(`${write(POSITIONS.slice(0, 3))}\n...and so on`).error).toMatchObject({ reason: "elided" });
  });

  test("a start and a goal alone are no answer", () => {
    expect(grade("From [[3, 2, 1], [], []] to [[], [], [3, 2, 1]].").error.reason).toBe("no-moves");
  });

  test.each(["%f %t", "[%D, %f, %t]", '{"from": %f, "to": %t}'])(
    "right positions do not cover for a wrong %j",
    (template) => {
      const moves = worded(template, BEST.with(3, { disk: 3, from: "A", to: "B" })).split("\n");
      expect(grade(lines((move, at) => `${move}\n${JSON.stringify(POSITIONS[at + 1])}`, moves)).score).toBe(0);
    },
  );
});
