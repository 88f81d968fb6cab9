import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { Socket } from "node:net";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Pool } from "../../src/http/workers/pool.ts";
import { OPTIMAL, RIGHT, WRONG } from "../support/answers.ts";
import { circling, problem, startApp } from "../support/app.ts";
import { serve } from "../support/cli.ts";
import { findProgram } from "../support/programs.ts";
import { rawRequest } from "../support/sockets.ts";

const KIB = 1024;
const BUSY = problem(503, "server-busy");
const padded = (text, bytes) => text.padEnd(bytes, "\n");
const gradeOn = ({ http }, text, query = "") => http.post(`/verify?goal=C${query}`).type("text").send(text);
const SIZES = [1000, 256 * KIB, 256 * KIB + 1];

/** Lines that all differ, which keep a thread busy for seconds. */
const hardText = (lines) => Array.from({ length: lines }, (_, line) => `> A\n[x${line.toString(36)}#`).join("");

/** Resolves to the next thread that this process starts. */
const nextThread = async () => (await once(process, "worker"))[0];

function openPool() {
  const pool = new Pool({ threads: 1, jobsPerThread: 1 }, { warn: () => {} });
  onTestFinished(() => pool.close());
  const grade = (text, client = new Socket(), options = { goal: "C" }) =>
    pool.run({ kind: "grade", body: Buffer.from(text), options }, client);
  return { pool, grade };
}

test.each(SIZES)("a body of %i bytes gets the same verdicts and refusals as any other", async (bytes) => {
  const server = await startApp();
  expect((await gradeOn(server, padded(RIGHT, bytes))).body).toMatchObject(OPTIMAL);
  expect((await gradeOn(server, padded(WRONG, bytes))).body).toEqual((await gradeOn(server, WRONG)).body);
  expect(await gradeOn(server, padded(RIGHT, bytes), "&pegNames=x")).toMatchObject(problem(400, "invalid-request"));

  const game = await server.newGame();
  expect(await server.play(game, padded(`AB\n\nBA\nhello`, bytes))).toMatchObject(
    problem(400, "unreadable-move", { move: 3, line: 4 }),
  );
  expect(await server.play(game, padded(`AB\n\nBA\nDisk 0 from A to C`, bytes))).toMatchObject(
    problem(422, "wrong-disk", { move: 3, line: 4 }),
  );
  expect((await server.play(game, padded(RIGHT, bytes))).body.status).toBe("won");
});

test("many small bodies at once each get their own verdict", async () => {
  const server = await startApp();
  const counts = Array.from({ length: 50 }, (_, index) => 1000 - 20 * index);
  const replies = await Promise.all(counts.map((count) => gradeOn(server, circling(count).join(" "))));
  expect(replies.map(({ body }) => body.validMoves)).toEqual(counts);
});

test("a move to a game that does not exist gets 404 whatever its body, and starts no thread", async () => {
  const { play } = await startApp();
  const started = vi.fn();
  process.on("worker", started);
  onTestFinished(() => void process.off("worker", started));
  for (const body of ["AC", "nonsense", "", padded("nonsense", 16 * KIB), padded("AC", 300 * KIB)]) {
    expect(await play("/games/none", body)).toMatchObject(problem(404, "game-not-found"));
  }
  expect(started).not.toHaveBeenCalled();
});

test("the waiting job of a client that has left is dropped, and its running job keeps the thread", async () => {
  const { grade } = openPool();
  await grade(RIGHT);
  const started = vi.fn();
  process.on("worker", started);
  onTestFinished(() => void process.off("worker", started));
  const leaver = new Socket();
  const outcomes = Promise.allSettled([grade(RIGHT, leaver), grade(RIGHT, leaver), grade(RIGHT)]);
  // By now the first job has been handed to the thread, and the thread's answer has not been read.
  await new Promise(process.nextTick);
  leaver.destroy();
  expect(await outcomes).toMatchObject([
    { value: OPTIMAL },
    { reason: { code: "request-timeout" } },
    { value: OPTIMAL },
  ]);
  expect(started).not.toHaveBeenCalled();
});

test("a mistake of ours in a thread is passed on as it is, and costs no other job", async () => {
  const { pool, grade } = openPool();
  const withoutBytes = pool.run({ kind: "play", body: [], firstPeg: 1 }, new Socket());
  const outcomes = await Promise.allSettled([withoutBytes, grade(RIGHT)]);
  expect(outcomes).toMatchObject([{ reason: { name: "TypeError" } }, { value: OPTIMAL }]);
});

test("a text that runs out of its time is too large, and the wait behind it does not count", async () => {
  const { grade } = openPool();
  await grade(RIGHT);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const outcomes = Promise.allSettled([grade(hardText(10_000)), grade(RIGHT)]);
  await new Promise(process.nextTick);
  vi.advanceTimersByTime(31_000);
  expect(await outcomes).toMatchObject([{ reason: { code: "too-large" } }, { value: OPTIMAL }]);
});

test("a thread that ends before it has started costs one request a 503", async () => {
  const server = await startApp();
  const ended = nextThread().then((thread) => thread.terminate());
  expect(await gradeOn(server, padded(RIGHT, 1000))).toMatchObject(BUSY);
  await ended;
  expect((await gradeOn(server, padded(RIGHT, 1000))).body).toMatchObject(OPTIMAL);
});

test("a large text holds up no move and no ordinary reply, and its thread's death costs it a 503", async () => {
  const server = await startApp();
  await gradeOn(server, padded(RIGHT, 1000)).expect(200);
  const starting = nextThread();
  await gradeOn(server, padded(RIGHT, 300 * KIB)).expect(200);
  const thread = await starting;

  const handedOver = vi.spyOn(server.services.bodyReader, "grade");
  const settled = vi.fn((reply) => reply);
  const reply = gradeOn(server, hardText(400_000)).then(settled);
  await expect.poll(() => handedOver).toHaveBeenCalled();
  await server.play(await server.newGame(), "AC").expect(200);
  await gradeOn(server, padded(RIGHT, 1000)).expect(200);
  expect(settled).not.toHaveBeenCalled();

  await thread.terminate();
  expect(await reply).toMatchObject(BUSY);
  expect((await gradeOn(server, padded(RIGHT, 300 * KIB))).body).toMatchObject(OPTIMAL);
});

describe("under load", { tags: "slow" }, () => {
  const post = (server, body) => fetch(`${server.url}/verify?goal=C`, { method: "POST", body });

  test("1,000 replies of 100 KB that are sent at once are all graded, under default settings", async () => {
    const server = await serve();
    const reply = `${"Let me think about this for a while.\n".repeat(2700)}\n${RIGHT}`;
    const verdicts = await Promise.all(Array.from({ length: 1000 }, async () => (await post(server, reply)).json()));
    expect(verdicts).toMatchObject(Array(1000).fill({ verdict: "optimal" }));
  });

  test("ordinary bodies take at most 256 MiB, a move needs none of that, and a client who leaves makes room", async () => {
    const server = await startApp();
    const game = await server.newGame();
    const allButOneByte = `POST /verify HTTP/1.1\r\nHost: x\r\nContent-Length: ${256 * KIB}\r\n\r\n${" ".repeat(256 * KIB - 1)}`;
    const accepted = [];
    server.app.server.on("connection", (socket) => accepted.push(socket));
    const stalled = [];
    while (stalled.length < 1024) stalled.push(await rawRequest(server, allButOneByte));
    await expect.poll(() => accepted.filter(({ bytesRead }) => bytesRead === allButOneByte.length)).toHaveLength(1024);
    expect(stalled.map(({ received }) => received()).join("")).toBe("");
    const probe = () => gradeOn(server, padded(RIGHT, 3000));
    await expect.poll(probe).toMatchObject(BUSY);
    await server.play(game, "AC").expect(200);
    stalled[0].socket.destroy();
    await expect.poll(probe).toMatchObject({ body: OPTIMAL });
  });

  test("a text that runs out of memory is too large, and the server goes on", async () => {
    const server = await serve({ NODE_OPTIONS: "--max-old-space-size=96" });
    const lines = Array.from({ length: 400_000 }, (_, line) => `x${line.toString(36)} AB BA AB BA AB BA\n`);
    expect(await gradeOn(server, lines.join(""))).toMatchObject(problem(413, "too-large"));
    expect((await gradeOn(server, padded(RIGHT, 300 * KIB))).body).toMatchObject(OPTIMAL);
  });

  test.skipIf(process.platform !== "linux")("reading starts no process that could outlive the server", async () => {
    const server = await serve();
    for (const bytes of SIZES) await gradeOn(server, padded(RIGHT, bytes)).expect(200);
    expect(readFileSync(`/proc/${server.pid}/task/${server.pid}/children`, "utf8")).toBe("");
    expect(await server.stop("SIGTERM")).toBe(0);
  });

  test.skipIf(!findProgram("prlimit"))("a want of descriptors gets 503, and leaves no harm behind", async () => {
    const limit = 256;
    const server = await serve({}, ["prlimit", `--nofile=${limit}`]);
    const openFiles = () => readdirSync(`/proc/${server.pid}/fd`).length;
    const client = await rawRequest(server, "");
    const idle = [];
    for (let count = 0; count < 300; count++) idle.push(await rawRequest(server, ""));
    await expect.poll(openFiles).toBe(limit);

    // A thread takes several descriptors as it starts, and each of them is the one too many in turn.
    const request = `POST /verify HTTP/1.1\r\nHost: x\r\nContent-Length: 3000\r\n\r\n${padded(RIGHT, 3000)}`;
    const statuses = () => client.received().match(/(?<=HTTP\/1.1 )\d+/g) ?? [];
    for (let sent = 1; !statuses().includes("200"); sent++) {
      client.socket.write(request);
      await expect.poll(statuses).toHaveLength(sent);
      idle.shift().socket.destroy();
    }
    expect(new Set(statuses())).toEqual(new Set(["503", "200"]));
  });
});
