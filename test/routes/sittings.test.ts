import { afterAll, afterEach, expect, test, vi } from "vitest";
import { circling, openApp, problem, startApp } from "../support/app.ts";
import { watch } from "../support/events.ts";
import { temporaryFolder } from "../support/folders.ts";

const { url, http, close, newGame, play, read, setExam } = await openApp();
afterAll(close);
afterEach(() => vi.useRealTimers());

const ADVICE_FOR_SITTER = expect.stringContaining("Tell whoever set the exam");
const sit = (body) => http.post("/games").send(body);

test("a row times its sitting, and counts attempts whatever a name's case and spacing", async () => {
  const start = Date.now();
  vi.setSystemTime(start);
  const { path, code } = await setExam({ disks: 2, goal: "C" });
  const first = await newGame({ sit: code, name: " Ada Strauß " });
  for (const name of ["Bo", "ADA  STRAUSS"]) await newGame({ sit: code.toLowerCase(), name });
  for (const [seconds, move] of [
    [4, "BA"],
    [6, "AB"],
    [7.5, "BC"],
  ]) {
    vi.setSystemTime(start + 1000 * seconds);
    await play(first, move);
  }
  expect((await read(path)).sittings).toMatchObject([
    { name: "Ada Strauß", attempt: 1, planningSeconds: 4, seconds: 7.5, firstWastedMove: 2, game: first.slice(-22) },
    { name: "Bo", attempt: 1, planningSeconds: null, seconds: 0 },
    { attempt: 2 },
  ]);
  vi.setSystemTime(start + 20_000);
  await http.post(`${first}/resign`).expect(200);
  expect((await read(path)).sittings[0]).toMatchObject({ status: "lost", seconds: 20 });
});

test("a random start is fresh for each sitting, at one distance, unless it has a seed", async () => {
  const startsOf = async (terms) => {
    const { code } = await setExam({ disks: 8, start: "random", goal: "C", distance: 127, ...terms });
    const games = await Promise.all(circling(10).map(async () => (await sit({ sit: code, name: "x" })).body));
    expect(games).toMatchObject(games.map(() => ({ optimalMoves: 127, exam: true })));
    return new Set(games.map(({ start }) => start)).size;
  };
  expect(await startsOf({})).toBeGreaterThan(1);
  expect(await startsOf({ seed: 3 })).toBe(1);
});

test("a sitter can hide nothing, gets no help, and finds no way to the results", async () => {
  const { id, code } = await setExam();
  const path = await newGame({ sit: code, name: "Ada" });
  const { body } = await play(path, "AC");
  expect([body.movesRemaining, (await read(`${path}/moves`)).moves[0].movesRemaining]).toEqual([null, null]);
  expect(JSON.stringify(body) + (await http.get("/metrics")).text).not.toMatch(new RegExp(`${id}|${code}`));
  for (const key of [code, body.id])
    expect(await http.get(`/exams/${key}`)).toMatchObject(problem(404, "exam-not-found"));
  expect(await sit({ sit: id, name: "Ada" })).toMatchObject(problem(404, "exam-not-found"));

  await http.post(`${path}/resign`).expect(200);
  for (const call of [
    http.delete(path),
    http.post(`${path}/reset`),
    http.get(`${path}/hint`),
    http.get(`${path}/solution`),
  ]) {
    expect(await call).toMatchObject(problem(403, "not-in-exam"));
  }
  expect(await http.post(`${path}/resign`)).toMatchObject(problem(409, "game-over"));
  expect(await http.post(`${await newGame()}/resign`)).toMatchObject(problem(403, "not-in-exam"));
});

test("the first 256 refusals are kept, each with its place in the game", async () => {
  const path = await newGame({ exam: true });
  await play(path, "AC");
  await play(path, "AB AB");
  for (let count = 0; count < 256; count++) await play(path, "BB");
  const { total, refusals } = await read(`${path}/refusals`);
  expect([total, refusals.length]).toEqual([257, 256]);
  expect(refusals[0]).toMatchObject({ afterMoves: 1, from: "A", to: "B", code: "larger-on-smaller" });
});

test("a name stays text in the CSV and in a terminal, in any script", async () => {
  const { path, code } = await setExam({ title: "\u001b[2J" });
  const names = ["=1+1", "\u001b[31mred\nline", "علی\u200cرضا", "😀".repeat(100)];
  for (const name of names) await newGame({ sit: code, name });
  expect((await read(path)).sittings.map(({ name }) => name)).toEqual(names);
  const [csv, text] = await Promise.all(
    ["csv", "text"].map(async (format) => (await http.get(`${path}?format=${format}`)).text),
  );
  expect(csv).toMatch(/^\ufeffname,attempt,status,.*,game,ending,puzzleNumber,disks,start,goal\n'=1\+1,1,playing,/);
  for (const output of [csv, text]) {
    expect(output).not.toContain("\u001b");
    for (const name of names.slice(2)) expect(output).toContain(name);
  }
});

test("bad input changes nothing", async () => {
  const { path, code } = await setExam();
  const sittings = [{}, { name: " " }, { name: "x".repeat(101) }, { name: "x", disks: 3 }, { name: "x", exam: false }];
  for (const fields of sittings)
    expect(await sit({ sit: code, ...fields })).toMatchObject(problem(400, "invalid-request"));
  expect(await sit({ name: "x" })).toMatchObject(problem(400, "invalid-request"));
  for (const terms of [{ title: "x".repeat(201) }, { goal: "A" }, { start: "random", distance: 8 }, { sit: code }]) {
    expect(await http.post("/exams").send(terms)).toMatchObject(problem(400, "invalid-request"));
  }
  expect((await read(path)).sittings).toEqual([]);
});

test("sittings fill half of the games' room, until they are deleted or expire", async () => {
  const server = await startApp({ maxGames: 4, examDays: 2 });
  const sitting = ({ code }) => server.http.post("/games").send({ sit: code, name: "x" });
  const fill = async () => {
    const exam = await server.setExam();
    const replies = [await sitting(exam).expect(201), await sitting(exam).expect(201)];
    expect(await sitting(exam)).toMatchObject(problem(503, "server-full", { detail: ADVICE_FOR_SITTER }));
    return [exam.path, ...replies.map(({ headers }) => headers.location)];
  };
  await server.http.delete((await fill())[0]).expect(204);
  const paths = await fill();
  await server.newGame();
  vi.setSystemTime(Date.now() + 47 * 3_600_000);
  for (const path of paths) await server.read(path);
  vi.setSystemTime(Date.now() + 2 * 3_600_000);
  for (const path of paths) await server.http.get(path).expect(404);
  const next = await server.setExam();
  await vi.waitUntil(async () => (await sitting(next)).ok, { timeout: 30_000 });
});

test("exams that nobody sits take no room from sitters", async () => {
  const server = await startApp({ maxGames: 10 });
  const { code } = await server.setExam();
  for (let count = 1; count < 5; count++) await server.setExam();
  expect(await server.http.post("/exams")).toMatchObject(problem(503, "server-full"));
  for (let count = 0; count < 5; count++) await server.newGame({ sit: code, name: "x" });
});

test("one exam may fill a quarter of the room for moves, and all exams half, also after a restart", async () => {
  const settings = { maxMoves: 1200, dataDir: temporaryFolder() };
  const first = await openApp(settings);
  const exams = [await first.setExam(), await first.setExam(), await first.setExam()];
  const sittings = await Promise.all(exams.map(({ code }) => first.newGame({ sit: code, name: "x" })));
  const full = problem(503, "server-full", { detail: ADVICE_FOR_SITTER });
  expect(await first.play(sittings[0], circling(301).join(" "))).toMatchObject(full);
  for (const sitting of sittings.slice(0, 2)) await first.play(sitting, circling(300).join(" ")).expect(200);
  await first.close();

  const server = await startApp(settings);
  expect(await server.play(sittings[2], "AB")).toMatchObject(full);
  await server.play(await server.newGame(), circling(600).join(" ")).expect(200);
  await server.http.delete(exams[0].path).expect(204);
  await server.play(sittings[2], "AB").expect(200);
});

test("whatever long histories an exam holds, another of its sitters can finish", { tags: "slow" }, async () => {
  const server = await startApp({ maxMoves: 160_000 });
  const { code } = await server.setExam({ disks: 10, goal: "C" });
  const hog = await server.newGame({ sit: code, name: "Hog" });
  for (const moves of [30_000, 3000, 300, 30, 3]) while ((await server.play(hog, circling(moves).join(" "))).ok);
  const { text: solution } = await server.http.get("/solution?disks=10&goal=C");
  expect((await server.play(await server.newGame({ sit: code, name: "Ada" }), solution)).body.status).toBe("won");
});

test("a sitting that the closing ends is timed to its last move, and its watcher is told", async () => {
  const start = Date.now();
  vi.setSystemTime(start);
  const { path, code } = await setExam();
  const sitting = await newGame({ sit: code, name: "Ada" });
  vi.setSystemTime(start + 9000);
  await play(sitting, "AC");
  const { events } = await watch({ url }, sitting);
  vi.setSystemTime(start + 26 * 3_600_000);
  expect((await http.post(`${path}/close`)).body.sittings).toMatchObject([{ status: "lost", seconds: 9 }]);
  await expect.poll(() => events.at(-1).data).toEqual(await read(sitting));
});
