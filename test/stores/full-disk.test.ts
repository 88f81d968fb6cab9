// @module-tag slow
import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { inGroups } from "../../src/common/slices.ts";
import { circling, problem } from "../support/app.ts";
import { filesIn } from "../support/data-folders.ts";
import { recovered } from "../support/redis-test.ts";
import { hasSmallDisks, smallDisk } from "../support/small-disk.ts";

const UNAVAILABLE = problem(503, "store-unavailable");

/** A server on a small disk, with an exam of 600 running sittings. */
async function serveExam() {
  const disk = await smallDisk(8);
  const server = await disk.serve();
  const exam = await server.setExam({ disks: 1, goal: "C" });
  const sit = (number) => server.newGame({ sit: exam.code, name: `Sitter ${number}` });
  const sittings = await inGroups([...Array(600).keys()], sit);
  // Emptying the log would give some room back.
  await expect.poll(() => statSync(join(disk.dataDir, "hanoi.db-wal")).size).toBe(0);
  async function crashAndRestart() {
    await server.stop("SIGKILL");
    return disk.serve();
  }
  return { disk, server, exam, sittings, crashAndRestart };
}

describe.skipIf(!hasSmallDisks)("on a nearly full disk", () => {
  test("a change is refused and not made, reading goes on, and the server recovers by itself", async () => {
    const { disk, server, exam, sittings, crashAndRestart } = await serveExam();
    const before = await server.read(exam.path);
    disk.leaveFree(0);
    expect(await server.play(sittings[0], "AC")).toMatchObject(UNAVAILABLE);
    expect(await server.http.post(`${exam.path}/close`)).toMatchObject(UNAVAILABLE);
    expect(await server.http.delete(exam.path)).toMatchObject(UNAVAILABLE);
    await server.http.get("/health").expect(503);
    expect(await server.read(exam.path)).toEqual(before);

    const restarted = await crashAndRestart();
    expect(await restarted.read(exam.path)).toEqual(before);
    expect(await restarted.play(sittings[0], "AC")).toMatchObject(UNAVAILABLE);
    disk.makeRoom();
    await recovered(restarted);
    expect((await restarted.play(sittings[0], "AC")).body.status).toBe("won");
  });

  test("a list that does not fit leaves room for the moves that do", async () => {
    const { disk, server, sittings } = await serveExam();
    const game = await server.newGame();
    disk.leaveFree(500_000);
    expect(await server.play(game, circling(200_000).join("\n"))).toMatchObject(UNAVAILABLE);
    await server.play(sittings[0], "AC").expect(200);
    expect((await server.read(game)).version).toBe(0);
  });

  test("an exam closes wholly, though its sittings cannot be written, and stays so through a crash", async () => {
    const { disk, server, exam, sittings, crashAndRestart } = await serveExam();
    disk.leaveFree(20_000);
    const { body: closed } = await server.http.post(`${exam.path}/close`).expect(200);
    expect(closed.sittings.filter(({ status }) => status === "lost")).toHaveLength(600);
    expect(server.output()).toContain("cannot be saved");

    disk.makeRoom();
    const restarted = await crashAndRestart();
    expect(await restarted.play(sittings.at(-1), "AC")).toMatchObject(problem(409, "game-over"));
    expect(await restarted.read(exam.path)).toEqual(closed);
  });

  test("an erasure that has no room is only delayed, also through a crash", async () => {
    const { disk, server, crashAndRestart } = await serveExam();
    const other = await server.setExam({ title: "The other exam" });
    for (let count = 0; count < 20; count++) await server.newGame({ sit: other.code, name: "Grace Hopper" });
    await expect.poll(() => statSync(join(disk.dataDir, "hanoi.db-wal")).size).toBe(0);
    disk.leaveFree(100_000);
    await server.http.delete(other.path).expect(204);
    await expect.poll(server.output).toContain("cannot be erased");
    const holdsName = () => Object.values(filesIn(disk.dataDir)).some((bytes) => bytes.includes("Grace Hopper"));
    expect(holdsName()).toBe(true);

    disk.makeRoom();
    await crashAndRestart();
    await expect.poll(holdsName).toBe(false);
  });

  test("a start that has no room at all is refused with the cause", async () => {
    const { disk, server, exam } = await serveExam();
    await server.stop("SIGTERM");
    for (const name of ["hanoi.db-shm", "hanoi.db-wal"]) rmSync(join(disk.dataDir, name), { force: true });
    disk.leaveFree(0);
    await expect(disk.serve()).rejects.toThrow(/^(?!.*damaged).*disk is not full/s);
    disk.makeRoom();
    expect((await (await disk.serve()).read(exam.path)).sittings).toHaveLength(600);
  });
});
