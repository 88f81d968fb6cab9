import { afterAll, expect, test } from "vitest";
import { runAtOnce } from "../../src/common/slices.ts";
import { newId } from "../../src/games/id.ts";
import { writeExam } from "../../src/http/exams/writers.ts";
import { circling, openApp, problem } from "../support/app.ts";

const { http, close, newGame, play, read, setExam } = await openApp();
afterAll(close);

const TICKET = "a-secret-of-my-own";
const sit = (code, name = "Ada", ticket = TICKET) => http.post("/games").send({ sit: code, name, ticket });
const invalid = (detail) => problem(400, "invalid-request", { detail: expect.stringMatching(detail) });

test("each sitting says how it ended, and an attempt is scored over all the puzzles", async () => {
  const puzzle = { disks: 2, goal: "C", moveLimit: 5 };
  const { path, code } = await setExam({ puzzles: Array(6).fill(puzzle) });
  const next = () => newGame({ sit: code, name: "Ada", ticket: TICKET });
  await play(await next(), "AB AC BC");
  await play(await next(), "AC CB AC BC");
  await play(await next(), "AB BA AB BA AB");
  await http.post(`${await next()}/resign`);
  await next();
  const { body } = await http.post(`${path}/close`);
  expect(body.sittings).toMatchObject(
    ["won", "won", "out-of-moves", "resigned", "closed"].map((ending, index) => ({
      ending,
      puzzleNumber: index + 1,
      attempt: 1,
      disks: 2,
      start: "A",
      goal: "C",
    })),
  );
  expect(body.attempts).toEqual([{ name: "Ada", attempt: 1, sat: 5, won: 2, optimal: 1, score: 1.75 / 6 }]);
  expect((await http.get(`${path}?format=text&rows=attempts`)).text).toContain("score 0.29, 5 of 6 sat, 2 won");
  const attempt = { sat: 5, won: 2, optimal: 1, score: 1.75 / 6 };
  expect(await sit(code)).toMatchObject(problem(409, "exam-closed", { attempt, game: { puzzleNumber: 5 } }));
  expect((await sit(code, "Bo").expect(409)).body).not.toHaveProperty("attempt");
});

test("a sitter who is done is told their own result, and each student gets a row", async () => {
  const { path, code } = await setExam({ disks: 1, goal: "C" });
  const tries = [
    ["Ada", "AB BC"],
    ["=Bo", "AB"],
    ["ADA", "AC"],
    ["ada", "AB BA AB BC"],
  ];
  for (const [index, [name, moves]] of tries.entries()) {
    await play(await newGame({ sit: code, name, ticket: TICKET + index }), moves);
  }
  const { body } = await sit(code, "Ada", `${TICKET}0`);
  expect([body.code, body.attempt]).toEqual(["exam-done", { sat: 1, won: 1, optimal: 0, score: 0.5 }]);

  const ada = { name: "Ada", attempts: 3, firstScore: 0.5, bestScore: 1, lastScore: 0.25 };
  expect((await read(path)).students).toEqual([ada, expect.objectContaining({ name: "=Bo" })]);
  const rowsIn = async (format) => (await http.get(`${path}?format=${format}&rows=students`)).text;
  expect(await rowsIn("csv")).toBe(
    "\ufeffname,attempts,firstScore,bestScore,lastScore\nAda,3,0.5,1,0.25\n'=Bo,1,0,0,0\n",
  );
  expect(await rowsIn("text")).toContain("first 0.50, best 1.00, last 0.25, 3 attempts: Ada\n");
});

test("a ticket stands for one attempt under one name, however that name is typed", async () => {
  const { path, code } = await setExam();
  await sit(code, "Ann O'Neil").expect(201);
  for (const name of ["ann  o’neil", "Ann\u200b O´Neil\u00ad"]) await sit(code.toLowerCase(), name).expect(200);
  await sit(code, "Bo").expect(201);
  await sit(code, "ANN O‘NEIL", "another-secret-of-mine").expect(201);
  const exam = await read(path);
  expect(exam.attempts.map(({ attempt }) => attempt)).toEqual([1, 1, 2]);
  expect(JSON.stringify(exam)).not.toContain(TICKET);
});

test("case makes no difference in any alphabet, and a name must have something to see", async () => {
  const { code } = await setExam();
  await sit(code, "İpek Straße").expect(201);
  await sit(code, "ipek STRAẞE").expect(200);
  expect(await sit(code, "\u200b")).toMatchObject(invalid(/^name: /));
});

test("an exam takes 100 generated rows as they are, and its own fields describe the first", async () => {
  const { puzzles } = await read("/puzzles?disks=20&distance=1000&count=100&seed=1");
  const exam = await setExam({ puzzles });
  const [{ start, goal }] = puzzles;
  expect(exam).toMatchObject({ disks: 20, start, goal, puzzles: puzzles.map((row) => ({ start: row.start })) });
  const tooLarge = await http.post("/exams").send({ puzzles: [{ prompt: "x".repeat(256 * 1024) }] });
  expect(tooLarge).toMatchObject(problem(413, "too-large", { detail: expect.stringContaining("256 KiB") }));
});

test("a sitter learns the title, the number of puzzles and whether the exam is open, and no more", async () => {
  const { id, path, code } = await setExam({ title: "Week 3", puzzles: [{}, {}] });
  expect(await read(`/exams?code=${code.toLowerCase()}`)).toEqual({ title: "Week 3", open: true, puzzleCount: 2 });
  await http.post(`${path}/close`);
  expect((await read(`/exams?code=${code}`)).open).toBe(false);
  expect(await http.get(`/exams?code=${id}`)).toMatchObject(problem(404, "exam-not-found"));
});

test.each([
  [{ puzzles: [] }, /^puzzles: .*1 to 100/],
  [{ puzzles: Array(101).fill({}) }, /^puzzles: .*1 to 100/],
  [{ puzzles: [{}], disks: 3 }, /^disks: .*each puzzle/],
  [{ puzzles: [{}, { goal: "A" }] }, /^puzzles\[1\]\.goal: /],
  [{ puzzles: [{}, { disks: 0 }] }, /^puzzles\[1\]\.disks: /],
  [{ puzzles: [{ title: "x" }] }, /^puzzles\[0\]: unknown field "title"/],
])("the exam %j is refused with the place of its mistake", async (exam, detail) => {
  expect(await http.post("/exams").send(exam)).toMatchObject(invalid(detail));
});

test("a missing or bad ticket is refused, and no refusal repeats one", async () => {
  const { path, code } = await setExam({ puzzles: [{}, {}] });
  expect(await http.post("/games").send({ sit: code, name: "Ada" })).toMatchObject(invalid(/^ticket: .*Make up/));
  const refusals = [
    await sit(code, "Ada", "secret"),
    await http.post("/games").send({ ticket: TICKET }),
    await http.post("/games").type("json").send(`{"ticket": "${TICKET}",`),
  ];
  for (const refusal of refusals) {
    expect(refusal).toMatchObject(invalid(/ticket/));
    expect(refusal.text).not.toContain("secret");
  }
  expect((await read(path)).sittings).toEqual([]);
});

test.each([
  [{ disks: 1 }, "AC CB", /would be won.*none of the list was played/],
  [{ moveLimit: 2 }, "AB BA AB", /would be used up.*none of the list was played/],
])("in %j, the list %j runs past the end, and is told that nothing was played", async (terms, moves, detail) => {
  const game = await newGame({ sit: (await setExam(terms)).code, name: "Ada" });
  expect(await play(game, moves)).toMatchObject(problem(409, "game-over", { detail: expect.stringMatching(detail) }));
  expect(await read(game)).toMatchObject({ moveCount: 0, status: "playing" });
});

test("the CSV quotes a name with a semicolon or a tab, and leaves an old id that starts with a sign as it is", async () => {
  const { path, code } = await setExam();
  for (const name of ["Lee; Bo", "Lee\tBo"]) await sit(code, name);
  const exam = await read(path);
  exam.sittings[0].game = "-old";
  const [, first, second] = runAtOnce(writeExam(exam, "csv")).toString().split("\n");
  expect([first, second]).toEqual([
    expect.stringMatching(/^"Lee; Bo",.*Z,-old,,1,3,A,any$/),
    expect.stringMatching(/^"Lee\tBo",/),
  ]);
});

test("a new id starts with a letter", () => {
  for (const id of circling(1000).map(newId)) expect(id).toMatch(/^[a-z][\w-]{21}$/i);
});
