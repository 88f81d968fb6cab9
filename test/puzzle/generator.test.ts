import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { generate } from "../../src/library/generate.ts";
import { solve, verify } from "../../src/library/index.ts";
import { lines } from "../support/answers.ts";

const spell = (position, disks) => position.padEnd(disks, position);

/** Positions are written largest disk first, so a peg's top disk is its last letter. */
function distancesFrom(start) {
  const distances = new Map([[start, 0]]);
  for (const [position, distance] of distances) {
    for (const [from, to] of ["AB", "AC", "BA", "BC", "CA", "CB"]) {
      const top = position.lastIndexOf(from);
      const next = position.slice(0, top) + to + position.slice(top + 1);
      if (top > position.lastIndexOf(to) && !distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

test.each([1, 2, 3, 5, 6, 7])(
  "with %i disks every distance can be had, as breadth-first search measures it",
  (disks) => {
    for (let distance = 1; distance < 2 ** disks; distance++) {
      for (const { start, goal, optimalMoves } of generate({ disks, distance, count: 2, seed: distance }).puzzles) {
        expect([optimalMoves, distancesFrom(spell(start, disks)).get(spell(goal, disks))]).toEqual([
          distance,
          distance,
        ]);
      }
    }
  },
);

test("the fewest disks that are constructed give a thousand different puzzles at every distance", () => {
  for (let distance = 1; distance < 64; distance++) {
    const { puzzles } = generate({ disks: 6, distance, count: 1000, seed: 1 });
    expect(new Set(puzzles.map(({ start, goal }) => `${start} ${goal}`)).size).toBe(1000);
  }
});

test.each([1, 2, 1000, 2 ** 19, 2 ** 20 - 1])("starts and goals of 20 disks vary at distance %i", (distance) => {
  const { puzzles } = generate({ disks: 20, distance, count: 200, seed: 2 });
  for (const end of ["start", "goal"]) expect(new Set(puzzles.map((puzzle) => puzzle[end])).size).toBeGreaterThan(100);
  for (const puzzle of puzzles) expect(solve(puzzle).total).toBe(distance);
});

test("in some puzzles the largest disk must move twice", () => {
  const { puzzles } = generate({ disks: 6, distance: 36, count: 100, seed: 3 });
  expect(puzzles.some((puzzle) => [...solve(puzzle)].filter(({ disk }) => disk === 6).length === 2)).toBe(true);
});

test("a seed gives the same puzzles, and the same prompts, in every release", () => {
  const ends = (options) => generate({ count: 2, ...options }).puzzles.map(({ start, goal }) => `${start} ${goal}`);
  expect([
    ends({ seed: 7 }),
    ends({ disks: 8, distance: 100, seed: 1 }),
    ends({ disks: 20, seed: -5 }),
  ]).toMatchInlineSnapshot(`
    [
      [
        "ABB BBC",
        "BCB ABA",
      ],
      [
        "ABABBCBA AABCCCBB",
        "BCCBBABA BBBACBCB",
      ],
      [
        "AACBBCAACBBCCABABBAB BCBAABCCABBCABCACAAB",
        "AACCACABCCCBBBCBBCAC CAACAACCACACACBABCCA",
      ],
    ]
  `);
  const whole = JSON.stringify(generate({ disks: 12, distance: 3000, count: 100, seed: 42 }));
  expect(createHash("sha256").update(whole).digest("hex")).toMatchInlineSnapshot(
    `"6161072ca6806e95035fdcff113005431886f1a8ac797986d41d30e1c7fd2134"`,
  );
});

test("a prompt holds no move, and an answer in its form is graded", () => {
  const [puzzle] = generate({ disks: 4, seed: 1 }).puzzles;
  expect(verify(puzzle.prompt, puzzle).validMoves).toBe(0);
  expect(verify(`${puzzle.prompt}\n<answer>\n${lines(undefined, [...solve(puzzle)])}\n</answer>`, puzzle).verdict).toBe(
    "optimal",
  );
});

test.each([
  [{ disks: 3, distance: 8 }, /^distance: .* 7/],
  [{ disks: 1, count: 10 }, /^count: .* only 6/],
  [{ disks: 2, distance: 1, count: 25 }, /^count: .* only 24/],
  [{ disks: 21 }, /^disks/],
  [{ count: 1001 }, /^count/],
  [{ seed: 0.5 }, /^seed/],
])("%j cannot be met", (options, message) => {
  expect(() => generate(options)).toThrow(message);
});

test("with both ends fixed it gives the classic puzzle, once", () => {
  const { puzzles } = generate({ disks: 4, start: "A", goal: "C" });
  expect(puzzles).toEqual([
    { disks: 4, start: "A", goal: "C", optimalMoves: 15, prompt: expect.stringContaining("Peg C: 4, 3, 2, 1") },
  ]);
  for (const wrong of [{ count: 2 }, { distance: 3 }, { goal: "A" }, { goal: "any" }]) {
    expect(() => generate({ start: "A", goal: "C", ...wrong })).toThrow(Object.keys(wrong)[0]);
  }
});

test.each(["AAAA", "ABCA", "CBBA"])("with %s as one end, it finds every puzzle at every distance", (fixed) => {
  const all = generate({ start: fixed, count: 80 }).puzzles;
  expect(new Set(all.map(({ goal }) => goal)).size).toBe(80);
  for (const distance of new Set(all.map(({ optimalMoves }) => optimalMoves))) {
    const puzzles = all.filter(({ optimalMoves }) => optimalMoves === distance);
    const options = { disks: 4, goal: fixed, distance, count: puzzles.length };
    expect(
      generate(options)
        .puzzles.map(({ start }) => start)
        .sort(),
    ).toEqual(puzzles.map(({ goal }) => goal).sort());
  }
});

test("a fixed end works with many disks, and a seed gives the same again", () => {
  const options = { disks: 20, goal: "C", distance: 2 ** 19 - 3, count: 1000, seed: 1 };
  const { puzzles } = generate(options);
  expect(new Set(puzzles.map(({ goal, optimalMoves }) => goal + optimalMoves))).toEqual(new Set(["C524285"]));
  expect(new Set(puzzles.map(({ start }) => start)).size).toBe(1000);
  expect(generate(options).puzzles).toEqual(puzzles);
});
