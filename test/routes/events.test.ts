import { afterEach, expect, test, vi } from "vitest";
import { problem, startApp } from "../support/app.ts";
import { watch } from "../support/events.ts";

afterEach(() => vi.useRealTimers());

test("ends after as many events as asked for, and HEAD ends at once", async () => {
  const server = await startApp();
  const path = await server.newGame();
  const { ended, events } = await watch(server, path, "?limit=2");
  await server.play(path, "AC");
  await ended;
  expect(events.map(({ id }) => id)).toEqual(["0", "1"]);
  await server.http.head(`${path}/events`).expect("content-type", "text/event-stream");
});

test("sends keep-alives", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const server = await startApp();
  const { comments } = await watch(server, await server.newGame());
  vi.advanceTimersByTime(10_000);
  vi.useRealTimers();
  await expect.poll(() => comments).toEqual(["keep-alive"]);
});

test("a watcher that does not read gets the latest state, not all of them", { tags: "slow" }, async () => {
  const server = await startApp();
  const path = await server.newGame({ disks: 20 });
  const { response, events, version } = await watch(server, path);
  response.pause();
  // More bytes than the system's socket buffers hold.
  const changes = 40_000;
  for (let round = 0; round < changes / 500; round++) {
    await Promise.all(Array.from({ length: 500 }, () => server.app.inject({ method: "POST", url: `${path}/reset` })));
  }
  response.resume();
  await expect.poll(version).toBe(changes);
  expect(events.length).toBeLessThan(changes);
});

test("open streams are capped, and one that closes makes room", async () => {
  const server = await startApp({ maxStreams: 1 });
  const path = await server.newGame();
  await server.http.get("/games/none/events").expect(404);
  const { response } = await watch(server, path);
  expect(await server.http.get(`${path}/events`).expect("retry-after", "2")).toMatchObject(problem(503, "server-busy"));
  response.destroy();
  await expect.poll(async () => (await server.http.get(`${path}/events?limit=1`)).status).toBe(200);
});
