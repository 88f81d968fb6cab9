import { afterAll, expect, test } from "vitest";
import { circling, openApp, problem } from "../support/app.ts";

const { http, newGame, play, read, history, close } = await openApp();
afterAll(close);

test.each(["B", "C"])("the tower on %s wins, and ends the game", async (peg) => {
  const path = await newGame({ disks: 1 });
  const { body } = await play(path, `A${peg}`);
  expect(body).toMatchObject({ status: "won", movesRemaining: 0, legalMoves: [], finishedAt: expect.any(String) });
  expect(await play(path, `${peg}A`)).toMatchObject(problem(409, "game-over"));
});

test("with a goal, only that peg wins", async () => {
  const path = await newGame({ disks: 1, goal: "C" });
  expect((await play(path, "AB")).body.status).toBe("playing");
  expect((await play(path, "BC")).body.status).toBe("won");
});

test.each([
  ["BA", 422, "empty-peg", 1],
  ["AC\nAC", 422, "larger-on-smaller", 2],
  ["AA", 422, "same-peg", 1],
  ["2,A,C", 422, "wrong-disk", 1],
  ["AB\nAC\nBC\nCA", 409, "game-over", 4],
  ["AC\nwhat", 400, "unreadable-move", 2],
  ['{"from":null,"to":"C"}', 400, "unreadable-move", 1],
  ["", 400, "unreadable-move", 1],
])("%j is refused with %i %s, and changes nothing", async (moves, status, code, move) => {
  const path = await newGame({ disks: 2 });
  const before = await read(path);
  expect(await play(path, moves)).toMatchObject(problem(status, code, { move }));
  expect(await read(path)).toEqual(before);
});

test("pegs count from 0 only on request", async () => {
  const path = await newGame();
  expect((await play(path, "0 2").expect(400)).body.detail).toContain("firstPeg=0");
  expect((await play(path, "0 2", "?firstPeg=0")).body.towers.C).toEqual([1]);
});

test("a list spoilt by curl -d points to --data-binary", async () => {
  const reply = await http
    .post(`${await newGame()}/moves`)
    .type("form")
    .send("ACABCB");
  expect(reply.body.detail).toContain("--data-binary");
});

test("undone moves count toward the limit, a loss is final, and a reset starts afresh", async () => {
  const path = await newGame({ moveLimit: 2 });
  await play(path, "AC");
  expect((await http.post(`${path}/undo`)).body).toMatchObject({ moveCount: 0, undoCount: 1, version: 2 });
  expect(await play(path, "AC\nAB")).toMatchObject(problem(409, "game-over", { move: 2 }));
  expect((await play(path, "AB")).body).toMatchObject({ status: "lost", finishedAt: expect.any(String) });
  expect(await http.post(`${path}/undo`)).toMatchObject(problem(409, "game-over"));
  expect((await read(`${path}/hint`)).move).toBeNull();
  expect((await http.post(`${path}/reset`)).body).toMatchObject({
    status: "playing",
    moveCount: 0,
    undoCount: 0,
    version: 4,
    finishedAt: null,
  });
});

test("the last move allowed can win, and a win can be undone", async () => {
  expect((await play(await newGame({ disks: 1, moveLimit: 1 }), "AC")).body.status).toBe("won");
  const path = await newGame({ disks: 1 });
  await play(path, "AC");
  expect((await http.post(`${path}/undo`)).body).toMatchObject({ status: "playing", finishedAt: null });
});

test.each(["moves", "undo", "reset"])("%s at an old version is refused, with the game", async (route) => {
  const path = await newGame();
  const game = (await play(path, "AC")).body;
  const reply = await http.post(`${path}/${route}?version=0`).send(route === "moves" ? "AB" : "");
  expect(reply).toMatchObject(problem(409, "version-conflict", { game }));
});

test("a version sent in the body is refused, not ignored", async () => {
  const path = await newGame();
  await http.post(`${path}/moves`).send({ from: "A", to: "C", version: 9 }).expect(400);
  await http.post(`${path}/reset`).send({ version: 9 }).expect(400);
});

test.each(["json", "text", "csv"])("a history exported as %s replays to the same position", async (format) => {
  const [first, second] = [await newGame({ disks: 12 }), await newGame({ disks: 12 })];
  await play(first, (await http.get(`${first}/solution?limit=3000`)).text);
  const { body } = await play(first, (await http.get(`${first}/hint?format=text`)).text);
  const exported = await http.get(`${first}/moves?limit=all&format=${format}`);
  expect((await play(second, exported.text)).body).toMatchObject({ towers: body.towers, moveCount: 3001 });
  expect(await history(second)).toEqual(await history(first));
});

test("a history gives each move's time and the distance after it", async () => {
  const path = await newGame({ disks: 1 });
  const { finishedAt } = (await play(path, "AC")).body;
  expect((await http.get(`${path}/moves?format=csv`)).text).toBe(
    `disk,from,to,at,movesRemaining\n1,A,C,${finishedAt},0\n`,
  );
});

test("a history and a list hold 4,194,304 moves and no more", { tags: "slow" }, async () => {
  const path = await newGame();
  const full = circling(2 ** 22).join("\n");
  expect(await play(path, `${full}\nBC`)).toMatchObject(problem(413, "too-large"));
  await play(path, full).expect(200);
  expect(await play(path, "BC")).toMatchObject(problem(409, "history-full"));
  expect((await read(`${path}/moves?offset=${2 ** 22 - 1}`)).moves).toMatchObject([{ from: "A", to: "B" }]);
});
