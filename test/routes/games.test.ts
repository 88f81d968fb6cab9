import { stripVTControlCharacters } from "node:util";
import { afterAll, expect, test } from "vitest";
import { openApp, problem, startApp } from "../support/app.ts";

const { http, newGame, play, read, close } = await openApp();
afterAll(close);

test("a game without a body has three disks on A", async () => {
  const { body, headers } = await http.post("/games").expect(201);
  expect(headers.location).toBe(`/games/${body.id}`);
  expect(Buffer.from(body.id, "base64url")).toHaveLength(16);
  expect(Date.parse(body.expiresAt) - Date.parse(body.createdAt)).toBe(86_400_000);
  expect(body).toMatchObject({
    disks: 3,
    start: "A",
    goal: "any",
    towers: { A: [3, 2, 1], B: [], C: [] },
    status: "playing",
    moveCount: 0,
    optimalMoves: 7,
    movesRemaining: 7,
    legalMoves: ["AB", "AC"],
    undoCount: 0,
    moveLimit: null,
    version: 0,
    finishedAt: null,
  });
});

test.each([
  ["form", '{"disks":4}', { disks: 4 }],
  ["form", "disks=4&start=b&goal=right&moveLimit=20", { disks: 4, start: "B", goal: "C", moveLimit: 20 }],
  ["json", "", { disks: 3 }],
  ["text", '\ufeff{"start":2}\r\n', { start: "B" }],
  ["json", '{"start":"acc","goal":"CAA"}', { start: "ACC", optimalMoves: 5, towers: { A: [3], B: [], C: [2, 1] } }],
  ["json", '{"start":{"A":[2],"C":[1]},"goal":"BB"}', { disks: 2, start: "AC", goal: "B" }],
  ["json", '{"disks":20}', { optimalMoves: 1_048_575 }],
])("starts from the %s body %j", async (type, body, game) => {
  expect((await http.post("/games").type(type).send(body).expect(201)).body).toMatchObject(game);
});

test.each([
  ...[0, -1, 2.5, null, 21, "three", true, [3]].map((disks) => [{ disks }, "disks"]),
  [{ dsks: 3 }, "dsks"],
  [{ pegs: 4 }, "pegs"],
  [{ start: null }, "start"],
  [{ start: "A".repeat(21) }, "disks"],
  [{ start: "B", goal: "B" }, "goal"],
  [{ goal: "random" }, "goal"],
  [{ seed: 1 }, "seed"],
  [{ moveLimit: 0 }, "moveLimit"],
  ['{"disks":', "body"],
  ["null", "body"],
  ["disks=3&disks=4", "disks"],
])("refuses %j, naming %s", async (body, field) => {
  expect(await http.post("/games").send(body)).toMatchObject(
    problem(400, "invalid-request", { detail: expect.stringContaining(field) }),
  );
});

test("the most disks can be lowered", async () => {
  const classroom = await startApp({ maxDisks: 10 });
  expect((await classroom.http.post("/games").send({ disks: 11 }).expect(400)).body.detail).toContain("1 to 10");
});

test("draws the towers as text, with colours on request", async () => {
  const path = await newGame({ disks: 2 });
  const { text } = await play(path, "AC").accept("text/plain");
  expect(text.split("\n")).toEqual([
    "   │      │      │",
    "   │      │      │",
    " ▆▆2▆▆    │     ▆1▆",
    "━━━┷━━━━━━┷━━━━━━┷━━━",
    "   A      B      C",
    "",
    "Playing: 1 move made, 2 to go.",
    `Game ${path.slice(-22)}`,
    "",
  ]);
  const coloured = (await http.get(`${path}?format=text&color=true`)).text;
  expect(coloured).not.toBe(text);
  expect(stripVTControlCharacters(coloured)).toBe(text);
});

test.each([
  ["*/*", "", "application/json"],
  ["application/json, text/plain, */*", "", "application/json"],
  ["text/html,application/xml;q=0.9,*/*;q=0.8", "", "application/json"],
  ["application/json;q=0.5, text/*", "", "text/plain"],
  ["text/plain; charset=utf-8", "", "text/plain"],
  ["image/svg+xml", "", "image/svg+xml"],
  ["image/png", "?format=svg", "image/svg+xml"],
])("answers Accept: %s%s with %s", async (accept, query, type) => {
  expect(
    (
      await http
        .get(`${await newGame()}${query}`)
        .set("accept", accept)
        .expect(200)
    ).type,
  ).toBe(type);
});

test("a move whose reply would not be acceptable is not made", async () => {
  const path = await newGame();
  expect(await play(path, "AC").accept("image/png")).toMatchObject(problem(406, "not-acceptable"));
  expect((await read(path)).version).toBe(0);
});

test.each([1, 22, 101, 5000])("an unknown id of %i characters is not found", async (length) => {
  expect(await http.get(`/games/${"x".repeat(length)}`)).toMatchObject(problem(404, "game-not-found"));
});

test("a position in digits keeps its leading zeros", async () => {
  expect((await http.post("/games?firstPeg=0").send({ start: "001" })).body.start).toBe("AAB");
});

test("firstPeg holds for the keys of towers", async () => {
  const { body } = await http.post("/games?firstPeg=0").send({ start: { 1: [3, 2, 1] }, goal: { 0: [3, 2, 1] } });
  expect(body).toMatchObject({ start: "B", goal: "A" });
});

test("a generated puzzle starts a game as it is", async () => {
  const [puzzle] = (await http.get("/puzzles?disks=4&goal=B&distance=6&count=1").expect(200)).body.puzzles;
  const { body } = await http.post("/games").send(puzzle).expect(201);
  expect(body).toMatchObject({ start: puzzle.start, goal: "B", optimalMoves: 6 });
});

test.each([
  ["C", 1],
  ["BCAB", 1],
  ["any", 8],
])("a scramble for the goal %s has the distance asked for", async (goal, least) => {
  const start = (distance) => http.post("/games").send({ disks: 4, start: "random", goal, distance, seed: distance });
  for (let distance = least; distance <= 12; distance++)
    expect((await start(distance)).body.optimalMoves).toBe(distance);
  expect((await start(9)).body.start).toBe((await start(9)).body.start);
  for (const distance of [least - 1, 16]) expect(await start(distance)).toMatchObject(problem(400, "invalid-request"));
  expect(await http.post("/games").send({ distance: 7 })).toMatchObject(problem(400, "invalid-request"));
});

test.each([128, 200, 254, 255])(
  "any seed finds a scramble of 8 disks that is %i from the nearer tower",
  async (distance) => {
    for (let seed = 0; seed < 12; seed++) {
      const { body } = await http.post("/games").send({ disks: 8, start: "random", distance, seed });
      expect(body.optimalMoves).toBe(distance);
    }
  },
);

test("a field that is sent in the wrong part of a request is told where it belongs", async () => {
  const { http, newGame } = await startApp();
  expect((await http.post("/games?disks=4")).body.detail).toContain("Send it in the body");
  expect((await http.post(`${await newGame()}/undo`).send({ version: 1 })).body.detail).toContain("?version=");
});
