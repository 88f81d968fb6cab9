import fc from "fast-check";
import { expect, test } from "vitest";
import { solve, verify } from "../../src/library/index.ts";
import { Board } from "../../src/puzzle/board.ts";
import { shortestCrossing } from "../../src/puzzle/distance.ts";
import { Puzzle } from "../../src/puzzle/puzzle.ts";
import { findSolution, movesOf } from "../../src/puzzle/solver.ts";

const positions = (disks) =>
  disks === 0 ? [[]] : positions(disks - 1).flatMap((rest) => [0, 1, 2].map((peg) => [peg, ...rest]));
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** Knows nothing of the solver or the stacks. */
function breadthFirst(start) {
  const distances = new Map([[start.join(""), 0]]);
  for (const [key, distance] of distances) {
    for (const from of "012") {
      const disk = key.indexOf(from);
      for (const to of "012") {
        const next = key.slice(0, disk) + to + key.slice(disk + 1);
        if (disk >= 0 && !key.slice(0, disk).includes(to) && !distances.has(next)) distances.set(next, distance + 1);
      }
    }
  }
  return distances;
}

test.each([1, 2, 3, 4, 5])("agrees with breadth-first search on every pair of %i disks", (disks) => {
  const wrong = [];
  for (const start of positions(disks)) {
    const distances = breadthFirst(start);
    for (const goal of positions(disks)) {
      const solution = findSolution(start, goal);
      const towers = Board.at(start);
      const played = [...movesOf(solution)].map((move) => towers.move(move)).length;
      const lengths = [played, solution.total, shortestCrossing(start, goal).moves];
      const isRight = lengths.every((length) => length === distances.get(goal.join("")));
      if (!isRight || towers.position().join() !== goal.join()) wrong.push({ start, goal });
    }
  }
  expect(wrong).toEqual([]);
});

test("moves the largest disk twice where that is shorter", () => {
  expect([...solve({ start: "ACC", goal: "CAA" })].map(({ disk }) => disk)).toEqual([3, 1, 2, 1, 3]);
});

test("sums of distances to a tower match OEIS A060589", () => {
  const sums = [1, 2, 3, 4, 5, 6, 7, 8].map((disks) => {
    const puzzle = new Puzzle({ disks, goal: "C" });
    return sum(positions(disks).map((position) => puzzle.distanceFrom(position)));
  });
  expect(sums).toEqual([2, 18, 126, 810, 5022, 30618, 185166, 1115370]);
});

test("sums of distances over all pairs match OEIS A290004", () => {
  const sums = [1, 2, 3, 4, 5, 6]
    .map(positions)
    .map((all) => sum(all.map((a) => sum(all.map((b) => shortestCrossing(a, b).moves)))) / 2);
  expect(sums).toEqual([3, 72, 1419, 26580, 487839, 8867088]);
});

test.each([
  ["A007664", 4, { 1: 1, 3: 5, 6: 17, 10: 49, 20: 289, 48: 5633 }],
  ["A007665", 5, { 1: 1, 4: 7, 10: 31, 20: 111, 49: 799 }],
  ["A182058", 6, { 5: 9, 6: 13, 15: 49, 20: 89 }],
])("Frame–Stewart matches OEIS %s", (_, pegs, terms) => {
  for (const [disks, total] of Object.entries(terms)) expect(solve({ disks: Number(disks), pegs }).total).toBe(total);
});

test("solutions on 4 to 8 pegs are legal and as long as promised", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 53 }),
      fc.integer({ min: 4, max: 8 }),
      fc.nat(7),
      fc.nat(6),
      (disks, pegs, from, step) => {
        const puzzle = { disks, pegs, start: 1 + (from % pegs), goal: 1 + ((from + 1 + (step % (pegs - 1))) % pegs) };
        const solution = solve(puzzle);
        expect(verify(solution, puzzle)).toMatchObject({
          verdict: "optimal",
          validMoves: solution.total,
          movesRemaining: null,
        });
      },
    ),
  );
});

test("reaches any offset of 53 disks", () => {
  const [middle] = solve({ disks: 53, offset: 2 ** 52 - 1 });
  expect(middle).toEqual({ disk: 53, from: "A", to: "C" });
  expect([...solve({ disks: 53, offset: 2 ** 53 - 2 })]).toEqual([{ disk: 1, from: "A", to: "C" }]);
  fc.assert(
    fc.property(fc.bigInt(1n, 2n ** 53n - 1n), (step) => {
      const [move] = solve({ disks: 53, offset: Number(step - 1n) });
      // OEIS A001511: the disk is the place of the step's lowest set bit.
      expect(move.disk).toBe((step & -step).toString(2).length);
    }),
  );
});

test.each([
  ["A", "C"],
  ["C", "B"],
  ["ACC", "B"],
  ["ABB", "C"],
])("from %s, the goal any is the tower on %s", (start, peg) => {
  expect([...solve({ start })].at(-1).to).toBe(peg);
});
