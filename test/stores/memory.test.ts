import { afterEach, expect, test, vi } from "vitest";
import { circling, problem, startApp } from "../support/app.ts";

const HOUR = 3_600_000;
const skip = (time) => vi.setSystemTime(Date.now() + time);

afterEach(() => vi.useRealTimers());

test("a change puts expiry off, and a look does not", async () => {
  const { newGame, play, http } = await startApp();
  const [played, watched] = [await newGame(), await newGame()];
  skip(20 * HOUR);
  await play(played, "AC").expect(200);
  await http.get(watched).expect(200);
  skip(20 * HOUR);
  await http.get(played).expect(200);
  await http.get(watched).expect(404);
});

test("when full, it refuses new games until one has gone", async () => {
  const { newGame, http } = await startApp({ maxGames: 2 });
  const [first, second] = [await newGame(), await newGame()];
  expect(await http.post("/games").expect("retry-after", "60")).toMatchObject(problem(503, "server-full"));
  await http.get(first).expect(200);
  await http.delete(second);
  await newGame();
  skip(25 * HOUR);
  await newGame();
  await newGame();
});

test("stored moves are capped, and undo, reset, deletion and expiry give room back", async () => {
  const { newGame, play, read, http } = await startApp({ maxMoves: 2 });
  const [first, second] = [await newGame(), await newGame()];
  await play(first, "AC\nAB").expect(200);
  expect(await play(second, "AC")).toMatchObject(problem(503, "server-full"));
  expect((await read(second)).version).toBe(0);
  await http.post(`${first}/undo`);
  await play(second, "AC").expect(200);
  await http.post(`${first}/reset`);
  await play(second, "AB").expect(200);
  await http.delete(second);
  await play(first, "AC\nAB").expect(200);
  skip(25 * HOUR);
  const third = await newGame();
  await expect.poll(async () => (await play(third, "AC\nAB")).status).toBe(200);
});

test("whatever long histories hold, another player can finish a ten-disk game", { tags: "slow" }, async () => {
  const { newGame, play, http } = await startApp({ maxMoves: 40_000 });
  const hog = await newGame();
  for (const moves of [30_000, 3000, 300, 30, 3]) while ((await play(hog, circling(moves).join("\n"))).ok);
  const path = await newGame({ disks: 10 });
  expect((await play(path, (await http.get(`${path}/solution`)).text)).body.status).toBe("won");
});
