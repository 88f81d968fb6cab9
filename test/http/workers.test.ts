import { existsSync, readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { Workers } from "../../src/http/reading/workers.ts";
import { OPTIMAL, RIGHT, WRONG } from "../support/answers.ts";
import { circling, problem, startApp } from "../support/app.ts";
import { serve } from "../support/cli.ts";

const padded = (text, bytes) => text.padEnd(bytes, "\n");
const gradeOn = ({ http }, text, query = "") => http.post(`/verify?goal=C${query}`).type("text").send(text);
const SIZES = [1000, 10_000, 100_000, 1_000_000];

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

test("a job that fails in a worker costs none of the jobs that went with it", async () => {
  const workers = new Workers(1, () => {});
  onTestFinished(() => workers.close());
  const right = { kind: "grade", body: Buffer.from(RIGHT), options: { goal: "C" } };
  const broken = { ...right, options: { pegNames: 7 } };
  // The first job goes at once, and the other three wait for it and go as one batch.
  const outcomes = await Promise.allSettled([right, right, broken, right].map((job) => workers.run(job)));
  const graded = { value: { result: OPTIMAL } };
  expect(outcomes).toMatchObject([graded, graded, { status: "rejected" }, graded]);
});

describe.skipIf(process.platform !== "linux")("the workers of a server", { tags: "slow" }, () => {
  const workersOf = ({ pid }) =>
    readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g)?.map(Number) ?? [];
  const isRunning = (pid) => existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  const LARGE = padded(RIGHT, 1_000_000);

  /** A server whose worker for large bodies has been started. */
  async function serveWithWorker() {
    const server = await serve();
    await gradeOn(server, RIGHT).expect(200);
    expect(workersOf(server)).toEqual([]);
    await gradeOn(server, LARGE).expect(200);
    const [worker] = workersOf(server);
    onTestFinished(() => isRunning(worker) && process.kill(worker, "SIGKILL"));
    return { server, worker };
  }

  /** Sends a large body to a worker that is paused, and resolves once the server has begun to hand it over. */
  async function handOver(server, worker) {
    const bytesWritten = () => Number(/wchar: (\d+)/.exec(readFileSync(`/proc/${server.pid}/io`, "utf8"))[1]);
    const before = bytesWritten();
    process.kill(worker, "SIGSTOP");
    const reply = gradeOn(server, LARGE).then((response) => response);
    await expect.poll(bytesWritten).toBeGreaterThan(before + 50_000);
    return { reply };
  }

  test("a stuck worker holds up no move and no shorter body, and its death costs one request", async () => {
    const { server, worker } = await serveWithWorker();
    const { reply } = await handOver(server, worker);
    const next = gradeOn(server, LARGE).then((response) => response);

    await server.play(await server.newGame(), "AC").expect(200);
    for (const bytes of [1000, 10_000, 100_000]) await gradeOn(server, padded(RIGHT, bytes)).expect(200);

    process.kill(worker, "SIGKILL");
    expect(await reply).toMatchObject(problem(413, "too-large"));
    expect((await next).body).toMatchObject(OPTIMAL);
  });

  test("a signal to a worker costs no request", async () => {
    const { server, worker } = await serveWithWorker();
    const { reply } = await handOver(server, worker);
    const others = [1, 2, 3].map(() => gradeOn(server, LARGE).then((response) => response));
    process.kill(worker, "SIGTERM");
    process.kill(worker, "SIGCONT");
    expect(await Promise.all([reply, ...others])).toMatchObject(Array(4).fill({ body: OPTIMAL }));
    expect(workersOf(server)).toEqual([worker]);
  });

  test("a worker that dies between jobs costs no request", async () => {
    const { server, worker } = await serveWithWorker();
    process.kill(worker, "SIGKILL");
    await expect.poll(server.output).toContain("A worker has ended");
    expect((await gradeOn(server, LARGE)).body).toMatchObject(OPTIMAL);
  });

  test.each(["SIGKILL", "SIGTERM"])("no worker outlives a server that ends on %s", async (signal) => {
    const { server, worker } = await serveWithWorker();
    expect(await server.stop(signal)).toBe(signal === "SIGTERM" ? 0 : null);
    await expect.poll(() => isRunning(worker)).toBe(false);
  });
});
