import { expect, test } from "vitest";
import { readSetup } from "../../src/games/setup.ts";

const scramble = (disks, seed, goal = "any") => readSetup({ disks, seed, goal, start: "random" }, 20);

test("a seed gives the same position in every release", () => {
  expect([scramble(5, 7), scramble(20, 0), scramble(3, -1)].map(({ start }) => start)).toEqual([
    "BCCBB",
    "BCBBAAAACBAACCACABAC",
    "BAC",
  ]);
});

test("a scramble is never solved", () => {
  for (const [disks, goal] of [
    [1, "A"],
    [1, "any"],
    [2, "AB"],
    [2, "C"],
  ]) {
    for (let seed = 0; seed < 100; seed++) expect(scramble(disks, seed, goal).puzzle.optimalMoves).toBeGreaterThan(0);
  }
});
