import { describe, expect, test } from "vitest";
import { generate, HanoiError, solve, Towers, verify } from "../src/index.ts";
import { startApp } from "./support/app.ts";

describe("Towers", () => {
  test("plays a solution, and goes on after the goal", () => {
    const towers = new Towers({ disks: 3, goal: "C" });
    for (const move of solve({ disks: 3, goal: "C" })) expect(towers.move(move)).toEqual(move);
    expect([towers.isSolved, towers.moveCount, towers.legalMoves]).toEqual([true, 7, ["CA", "CB"]]);
    expect(towers.move(towers.legalMoves[0])).toEqual({ disk: 1, from: "C", to: "A" });
    expect([towers.isSolved, JSON.stringify(towers)]).toEqual([false, '{"A":[1],"B":[],"C":[3,2]}']);
  });

  test.each([
    [{ from: "A", to: "C" }, "larger-on-smaller"],
    [{ from: "B", to: "A" }, "empty-peg"],
    [{ from: 1, to: "left" }, "same-peg"],
    [{ disk: 3, from: "A", to: "B" }, "wrong-disk"],
    [{ from: "A", to: "D" }, "unreadable-move"],
    ["A to B", "unreadable-move"],
    [undefined, "unreadable-move"],
  ])("refuses %j, and changes nothing", (move, code) => {
    const towers = new Towers({ start: "AAC" });
    expect(() => towers.move(move)).toThrow(expect.objectContaining({ code, constructor: HanoiError }));
    expect([towers.toJSON(), towers.moveCount]).toEqual([{ A: [3, 2], B: [], C: [1] }, 0]);
  });

  test("is drawn as a game is", async () => {
    const { http, newGame } = await startApp();
    const puzzle = { start: "BCA", goal: "C" };
    const { text } = await http.get(`${await newGame(puzzle)}?format=text`);
    expect(text.split("\n\n")[0]).toBe(String(new Towers(puzzle)).trimEnd());
  });
});

const CALLS = { solve, generate, Towers: (options) => new Towers(options), verify: (options) => verify("AC", options) };

test.each(Object.entries(CALLS))("%s refuses options that it would otherwise ignore", (_, call) => {
  for (const options of [5, "5", [5], null, { disk: 5 }, { constructor: 5 }]) {
    expect(() => call(options)).toThrow(expect.objectContaining({ code: "invalid-request" }));
  }
});

test.each([
  { disks: "3" },
  { disks: null },
  { start: true },
  { goal: { C: "321" } },
  { goal: [[], [], [3, 2, 1]] },
  { firstPeg: 2 },
  { firstPeg: "0" },
  { strict: "false" },
  { listMoves: 1 },
  { pegNames: [1, 2, 3] },
  { answerTag: null },
])("verify refuses the value of %j, and names the option", (options) => {
  const facts = expect.objectContaining({ field: Object.keys(options)[0] });
  expect(() => verify("AC", options)).toThrow(expect.objectContaining({ code: "invalid-request", facts }));
});

test("a generated puzzle can be passed as it is", () => {
  const [puzzle] = generate({ disks: 4, distance: 9, seed: 1 }).puzzles;
  const towers = new Towers(puzzle);
  for (const move of solve(puzzle)) towers.move(move);
  expect([towers.isSolved, verify(solve(puzzle), puzzle).verdict]).toEqual([true, "optimal"]);
});

test("without a count, as many puzzles are made as there are", () => {
  expect(generate({ disks: 1 }).puzzles).toHaveLength(6);
  expect(() => generate({ disks: 1, count: 7 })).toThrow("only 6");
});

test("a null in a move or in towers is a field that is left out, in a game too", async () => {
  const start = { A: [2, 1], B: null };
  const move = { disk: null, from: "A", to: "B" };
  expect(verify([move], { start }).validMoves).toBe(1);
  expect(new Towers({ start }).move(move).disk).toBe(1);
  const { newGame, http } = await startApp();
  const { body } = await http.post(`${await newGame({ start })}/moves`).send(move);
  expect(body.towers).toEqual({ A: [2], B: [1], C: [] });
});
