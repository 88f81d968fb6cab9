import { expect, test } from "vitest";
import { solve, verify } from "../../src/library/index.ts";

const BEST = ["AC", "AB", "CB", "AC", "BA", "BC", "AC"];

test.each([
  [BEST, {}, { verdict: "optimal", validMoves: 7, movesRemaining: 0, firstWastedMove: null, error: null }],
  [["AB", "BC", ...BEST.slice(1)], { goal: "C" }, { verdict: "solved", validMoves: 8, firstWastedMove: 1 }],
  [BEST, { goal: "B" }, { verdict: "unsolved", movesRemaining: 7 }],
  [[...BEST, "CA"], {}, { verdict: "unsolved", movesRemaining: 1, firstWastedMove: 8 }],
  [[...BEST, "AC"], {}, { verdict: "illegal", validMoves: 7, error: { code: "empty-peg", move: 8 } }],
  [["AA"], {}, { verdict: "illegal", error: { code: "same-peg" } }],
  [
    [[2, "A", "C"]],
    {},
    { error: { code: "wrong-disk", detail: "Disk 1, not disk 2, is on top of A." }, towers: { A: [3, 2, 1] } },
  ],
  [[[-1, "A", "C"]], {}, { error: { code: "wrong-disk" } }],
  [[], {}, { verdict: "unreadable", validMoves: 0 }],
  [["AD"], { disks: 1, pegs: 5 }, { verdict: "optimal", movesRemaining: null, towers: { D: [1], E: [] } }],
])("grades %j for %j", (moves, puzzle, verdict) => {
  expect(verify(moves, puzzle)).toMatchObject(verdict);
});

test.each([8191, 8192, 8193, 20_000])("finds a wasted move after %i good ones", (good) => {
  const moves = [...solve({ disks: 15 })];
  const { from, to } = moves[good - 1];
  moves.splice(good, 0, { from: to, to: from }, { from, to });
  expect(verify(moves, { disks: 15 })).toMatchObject({ verdict: "solved", firstWastedMove: good + 1 });
});

test.each([
  [{ disks: 54 }, "disks"],
  [{ pegs: 9 }, "pegs"],
  [{ start: "D" }, "start"],
  [{ start: 0 }, "start"],
  [{ disks: 4, start: "ACC" }, "start"],
  [{ start: "ACC", goal: "AC" }, "goal"],
  [{ pegs: 4, start: "ACC" }, "start"],
  [{ start: { A: [1, 2] } }, "start.A"],
  [{ start: { A: [3, 1] } }, "start"],
  [{ goal: { A: [1], B: [1] } }, "goal"],
])("refuses the puzzle %j, naming %s", (puzzle, field) => {
  expect(() => verify(BEST, puzzle)).toThrow(new RegExp(`^${field}: `));
});

test.each([
  [BEST, 1, null],
  [["AB", "BC", ...BEST.slice(1)], 7 / 8, { move: 1, disk: 1, from: "A", to: "C" }],
  [BEST.slice(0, 3), 0, { move: 4, disk: 3, from: "A", to: "C" }],
  [["AC", "AC"], 0, { move: 2, disk: 2, from: "A", to: "B" }],
  [["AC", "AB", "CA", "AA"], 0, { move: 3, disk: 1, from: "C", to: "B" }],
  [[...BEST, "CA", "AC"], 7 / 9, null],
])("%j scores %f, and leaves the shortest way at %j", (moves, score, expectedMove) => {
  expect(verify(moves, { goal: "C" })).toMatchObject({ score, expectedMove });
});

test("above three pegs no move is expected", () => {
  expect(verify(["AB"], { pegs: 4 }).expectedMove).toBeNull();
});

test("lists the first 4,096 valid moves, and only when asked", () => {
  expect(verify("Here:\nAC\n\nAB, AB", { listMoves: true }).moves).toEqual([
    { disk: 1, from: "A", to: "C", line: 2 },
    { disk: 2, from: "A", to: "B", line: 4 },
  ]);
  expect(verify(solve({ disks: 13 }), { disks: 13, listMoves: true }).moves).toHaveLength(4096);
  expect(verify(BEST)).not.toHaveProperty("moves");
});
