import { once } from "node:events";
import { Socket } from "node:net";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { inGroups } from "../../src/common/slices.ts";
import { problem, startApp } from "../support/app.ts";
import { serve } from "../support/cli.ts";
import { hasRedis, startRedis } from "../support/redis.ts";
import { forThisTest } from "../support/redis-test.ts";
import { rawRequest } from "../support/sockets.ts";

const BUSY = problem(503, "server-busy");
const numbers = (count) => [...Array(count).keys()];

test("any large reply counts among the transfers, whatever its route", { tags: "slow" }, async () => {
  const { services, http } = await startApp({ maxBulk: 1 });
  const puzzles = "/puzzles?disks=12&count=1000&seed=1";
  const { release } = await services.downloads.acquire(new Socket());
  expect(await http.get(puzzles)).toMatchObject(BUSY);
  await http.get("/openapi.yaml").expect(200);
  release();
  const { body, headers, text } = await http.get(puzzles).expect(200);
  expect([body.puzzles.length, Number(headers["content-length"])]).toEqual([1000, Buffer.byteLength(text)]);
});

test("closing an exam needs no permit, while reading a large one does", { tags: "slow" }, async () => {
  const { services, http, setExam, read } = await startApp({ maxBulk: 1 });
  const [large, small] = [await setExam(), await setExam()];
  await inGroups(numbers(1200), (name) => services.exams.sit(large.code, `Sitter ${name}`));
  const { release } = await services.downloads.acquire(new Socket());
  const closed = (await http.post(`${large.path}/close`).expect(200)).body;
  expect([closed.open, closed.sittings.length]).toEqual([false, 1200]);
  expect(await Promise.all([http.get(large.path), http.post(`${large.path}/close`)])).toMatchObject([BUSY, BUSY]);
  await http.get(small.path).expect(200);
  release();

  const { open, sittings } = await read(large.path);
  expect([open, sittings.length, sittings.at(-1).name]).toEqual([false, 1200, "Sitter 1199"]);
  expect((await http.get(`${large.path}?format=csv`)).text.trimEnd().split("\n")).toHaveLength(1201);
  expect((await http.get(`${large.path}?format=text`)).text.trimEnd().split("\n")).toHaveLength(1203);
});

test("a client is not dropped for the time that the server takes to load its results", async () => {
  const { services, http, setExam } = await startApp();
  const exam = await setExam();
  await inGroups(numbers(201), (name) => services.exams.sit(exam.code, `Sitter ${name}`));
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const read = services.exams.read.bind(services.exams);
  services.exams.read = (id) => {
    vi.advanceTimersByTime(60_000);
    return read(id);
  };
  expect((await http.get(exam.path)).body.sittings).toHaveLength(201);
});

describe.each(["memory", ...(hasRedis ? ["Redis"] : [])])("in %s", (store) => {
  test("clients who ask for 10,000 results and never read them cost nobody a move", { tags: "slow" }, async () => {
    const redis = store === "Redis" ? await forThisTest(startRedis()) : undefined;
    const env = { NODE_OPTIONS: "--max-old-space-size=160", HANOI_RATE_LIMIT: "0", HANOI_REDIS_URL: redis?.url ?? "" };
    const server = await serve(env);
    const exam = await server.setExam({ disks: 10, start: "random" });
    await inGroups(numbers(10_000), async (number) => {
      const body = JSON.stringify({ sit: exam.code, name: `${"😀".repeat(90)}${number}` });
      await (await fetch(`${server.url}/games`, { method: "POST", body })).arrayBuffer();
    });
    const game = await server.newGame();

    const request = `GET ${exam.path} HTTP/1.1\r\nHost: x\r\n\r\n`;
    const clients = await Promise.all(numbers(60).map(() => rawRequest(server, request)));
    let unanswered = clients.length;
    for (const { socket } of clients) {
      void once(socket, "data").then(() => {
        socket.pause();
        unanswered--;
      });
    }
    for (let move = 0; unanswered > 0; move++) await server.play(game, ["AB", "BC", "CA"][move % 3]).expect(200);

    const statuses = new Set(clients.map(({ received }) => received().split(" ")[1]));
    expect(statuses).toEqual(new Set(["200", "503"]));
    for (const { socket } of clients) socket.destroy();
    await expect.poll(async () => (await server.http.get(exam.path)).body.sittings?.length).toBe(10_000);
  });
});
