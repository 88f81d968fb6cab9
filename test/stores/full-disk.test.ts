// @module-tag slow
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { inGroups } from "../../src/common/slices.ts";
import { hasSpaceToCompact } from "../../src/stores/disk/free-space.ts";
import { circling, openApp, problem, startApp } from "../support/app.ts";
import { serve } from "../support/cli.ts";
import { recovered } from "../support/redis-test.ts";
import { hasSmallDisks, smallDisk } from "../support/small-disk.ts";

// It still does its work. The tests only count its calls, to know that a compaction has been considered.
vi.mock("../../src/stores/disk/free-space.ts", { spy: true });
afterEach(() => vi.clearAllMocks());

const UNAVAILABLE = problem(503, "store-unavailable");
const MB = 1_000_000;

/** A server in a process of its own, with an exam of 600 running sittings. */
async function serveExam(disk) {
  const env = { HANOI_DATA_DIR: disk.dataDir, HANOI_RATE_LIMIT: "0" };
  const server = await serve(env);
  const exam = await server.setExam({ disks: 1, goal: "C" });
  const sittings = await inGroups([...Array(600).keys()], (name) => server.newGame({ sit: exam.code, name }));
  async function crashAndRestart() {
    await server.stop("SIGKILL");
    return serve(env);
  }
  return { server, exam, sittings, crashAndRestart };
}

/** Plays until a move is refused, so that not even the last page of the log has room. */
async function fillUp(server, disk) {
  const game = await server.newGame();
  disk.leaveFree(0);
  expect(await server.play(game, circling(3000).join("\n"))).toMatchObject(UNAVAILABLE);
}

describe.skipIf(!hasSmallDisks)("on a nearly full disk", () => {
  test("an exam closes wholly, though its sittings cannot be written, and stays so through a crash", async () => {
    const disk = await smallDisk(8);
    const { server, exam, sittings, crashAndRestart } = await serveExam(disk);
    disk.leaveFree(8192);
    const { body: closed } = await server.http.post(`${exam.path}/close`).expect(200);
    expect(closed.sittings.filter(({ status }) => status === "lost")).toHaveLength(600);
    await server.http.get("/health").expect(503);
    expect(await server.read(exam.path)).toEqual(closed);
    const lastSitting = await server.read(sittings.at(-1));

    disk.makeRoom();
    const restarted = await crashAndRestart();
    expect(await restarted.play(sittings.at(-1), "AC")).toMatchObject(problem(409, "game-over"));
    expect(await restarted.read(exam.path)).toEqual(closed);
    await restarted.http.post(`${exam.path}/close`).expect(200, closed);
    expect(await restarted.read(sittings.at(-1))).toEqual(lastSitting);
  });

  test("an exam is deleted wholly, though its sittings cannot be, and they go once there is room", async () => {
    const disk = await smallDisk(8);
    const { server, exam, sittings, crashAndRestart } = await serveExam(disk);
    disk.leaveFree(8192);
    await server.http.delete(exam.path).expect(204);
    for (const path of [exam.path, sittings[0], sittings.at(-1)]) await server.http.get(path).expect(404);

    disk.makeRoom();
    const restarted = await crashAndRestart();
    for (const path of [exam.path, sittings.at(-1)]) await restarted.http.get(path).expect(404);
    await expect.poll(async () => (await restarted.http.get("/metrics")).text).toContain("\nhanoi_games 0\n");
  });

  test("a close or a deletion that is refused has changed nothing", async () => {
    const disk = await smallDisk(8);
    const { server, exam, sittings } = await serveExam(disk);
    const before = await server.read(exam.path);
    await fillUp(server, disk);
    expect(await server.http.post(`${exam.path}/close`)).toMatchObject(UNAVAILABLE);
    expect(await server.http.delete(exam.path)).toMatchObject(UNAVAILABLE);
    expect(await server.read(exam.path)).toEqual(before);

    disk.makeRoom();
    await recovered(server);
    expect((await server.play(sittings[0], "AC")).body.status).toBe("won");
  });

  test("a server starts, shows its results, leaves no files behind, and takes changes once there is room", async () => {
    const disk = await smallDisk(8);
    const { server, exam, sittings, crashAndRestart } = await serveExam(disk);
    const before = await server.read(exam.path);
    await fillUp(server, disk);
    const files = disk.files();
    const restarted = await crashAndRestart();
    expect(await restarted.read(exam.path)).toEqual(before);
    expect(await restarted.play(sittings[0], "AC")).toMatchObject(UNAVAILABLE);
    await expect.poll(disk.files).toEqual(files);

    disk.makeRoom();
    await recovered(restarted);
    await restarted.play(sittings[0], "AC").expect(200);
    await restarted.stop("SIGKILL");
    const again = await serve({ HANOI_DATA_DIR: disk.dataDir });
    expect((await again.read(sittings[0])).status).toBe("won");
    expect(again.output()).not.toContain("damaged");
  });

  /** A closed folder that holds about 4 MB, in three games. */
  async function fillWithGames(disk) {
    const first = await openApp({ dataDir: disk.dataDir });
    const games = [await first.newGame(), await first.newGame(), await first.newGame()];
    for (const game of games) await first.play(game, circling(99_000).join("\n")).expect(200);
    await first.close();
    return games;
  }

  test("a deletion starts no compaction until there is room for one", async () => {
    const disk = await smallDisk(24);
    const [deleted, played] = await fillWithGames(disk);
    const server = await startApp({ dataDir: disk.dataDir });
    disk.leaveFree(1.5 * MB);
    await server.http.delete(deleted).expect(204);
    await expect.poll(() => vi.mocked(hasSpaceToCompact).mock.calls.length).toBeGreaterThanOrEqual(2);
    await server.play(played, "AB").expect(200);
    expect(disk.freeBytes()).toBeGreaterThan(MB);

    disk.makeRoom();
    const freeBefore = disk.freeBytes();
    await expect.poll(disk.freeBytes).toBeGreaterThan(freeBefore + MB);
  });

  test("the output of a failed compaction does not keep the disk full", async () => {
    const disk = await smallDisk(8);
    const first = await openApp({ dataDir: disk.dataDir });
    const game = await first.newGame();
    await first.close();
    writeFileSync(join(disk.dataDir, "games/000999.ldb"), Buffer.alloc(MB));
    disk.leaveFree(0);
    const server = await startApp({ dataDir: disk.dataDir });
    await server.play(game, "AB").expect(200);
  });

  test("a compaction of LevelDB's own that fills the disk is not tried again until there is room", async () => {
    const disk = await smallDisk(24);
    const [game] = await fillWithGames(disk);
    // LevelDB merges its new tables once it has four. It has two by now, and each start makes one more.
    await (await openApp({ dataDir: disk.dataDir })).close();
    disk.leaveFree(1.5 * MB);
    const server = await startApp({ dataDir: disk.dataDir });
    const isWaitingForRoom = async () => {
      await server.http.post("/games");
      return vi.mocked(hasSpaceToCompact).mock.calls.length >= 3;
    };
    await expect.poll(isWaitingForRoom, { interval: 200 }).toBe(true);
    expect(disk.freeBytes()).toBeGreaterThan(MB);
    expect(await server.history(game)).toEqual(circling(99_000));

    disk.makeRoom();
    await recovered(server);
    await server.play(game, "AB").expect(200);
  });
});
