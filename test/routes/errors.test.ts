import { afterAll, expect, test } from "vitest";
import { solve, verify } from "../../src/index.ts";
import { openApp, problem } from "../support/app.ts";

const { http, newGame, play, close } = await openApp();
afterAll(close);

const FROM_ZERO = { option: "firstPeg", value: 0 };

test.each([
  ["/games", { disks: 99 }, "disks"],
  ["/games", { disk: 3 }, "disk"],
  ["/games", { start: "B", goal: "B" }, "goal"],
  ["/games", { start: { A: [1, 2] } }, "start.A"],
  ["/games?format=xml", {}, "format"],
  ["/verify?pegNames=x", {}, "pegNames"],
  ["/exams", { goal: "Q" }, "goal"],
  ["/exams", { puzzles: [{ goal: "Q" }] }, "puzzles.0.goal"],
  ["/exams", { puzzles: [{}, { goal: "Q" }] }, "puzzles.1.goal"],
  ["/exams", { puzzles: [{}, { goal: true }] }, "puzzles.1.goal"],
  ["/exams", { puzzles: [{}, { gaol: "C" }] }, "puzzles.1.gaol"],
  ["/exams", { puzzles: [{}, 7] }, "puzzles.1"],
])("POST %s with %j blames the field %s", async (path, body, field) => {
  const reply = await http.post(path).send(body);
  expect(reply).toMatchObject(problem(400, "invalid-request", { field }));
  expect(reply.body.detail).toContain(reply.body.summary);
});

test("a body that is wrong as a whole blames no field", async () => {
  for (const body of ["{", "[]"]) expect((await http.post("/games").send(body).expect(400)).body.field).toBeUndefined();
});

test("a problem that an option may mend has advice, which its summary leaves out", async () => {
  const inList = await http.post("/exams").send({ puzzles: [{ start: "0" }] });
  for (const { body } of [await http.post("/games").send({ start: "0" }), inList, await play(await newGame(), "0 2")]) {
    expect(body).toMatchObject({ advice: FROM_ZERO, detail: expect.stringContaining("firstPeg=0") });
    expect(body.summary).not.toContain("firstPeg");
  }
});

test("the library's errors name their field too", () => {
  expect(() => solve({ disks: 0 })).toThrow(
    expect.objectContaining({ facts: expect.objectContaining({ field: "disks" }) }),
  );
  expect(() => solve({ disk: 1 })).toThrow(
    expect.objectContaining({ facts: expect.objectContaining({ field: "disk" }) }),
  );
});

const fourDisks = [...solve({ disks: 4 })];
const lines = (write) => fourDisks.map(write).join("\n");

test.each([
  [lines(({ disk, from, to }) => `Disk ${disk}: ${from} to ${to}`), {}, { option: "disks", value: 4 }],
  [lines(({ from, to }) => `${from} to ${to}`), { disks: 3 }, { option: "disks", value: 4 }],
  ["Move disk 1 from Rome to Bern", {}, { option: "pegNames" }],
  ["A to B\nA to D", {}, { option: "pegs", value: 4 }],
  ["0 to 2", { firstPeg: 1 }, FROM_ZERO],
  ["0 to 2", { goal: "2" }, FROM_ZERO],
  ["A to C\nA to C", {}, undefined],
])("verdict %# has its advice, in the library and from a thread", async (answer, options, advice) => {
  expect(verify(answer, options).error.advice).toEqual(advice);
  const { body } = await http.post("/verify").query(options).type("text").send(answer.padEnd(200));
  expect(body.error).toEqual(verify(answer, options).error);
});
