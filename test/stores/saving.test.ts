import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { circling, openApp, problem, startApp } from "../support/app.ts";
import { hanoi, run, serve } from "../support/cli.ts";
import { copyOf, expectRefusal, shellOn } from "../support/data-folders.ts";
import { temporaryFolder } from "../support/folders.ts";
import { findProgram, freePorts } from "../support/programs.ts";
import { recovered } from "../support/redis-test.ts";

afterEach(() => vi.useRealTimers());

/** A closed folder with one game of 200 moves. */
async function folderWithGame() {
  const dataDir = temporaryFolder();
  const server = await openApp({ dataDir });
  const path = await server.newGame();
  await server.play(path, circling(200).join("\n"));
  await server.close();
  return { dataDir, path };
}

test("by default a server saves in a private folder for its port, and says so", { tags: "slow" }, async () => {
  const [home, [port]] = [temporaryFolder(), await freePorts(1)];
  const env = { PORT: String(port), HANOI_DATA_DIR: "", XDG_DATA_HOME: home, HOME: home };
  const first = await serve(env);
  const [, folder] = /Games are saved in (.*)/.exec(first.output());
  expect([folder.startsWith(home), folder.endsWith(`port-${port}`), statSync(folder).mode & 0o777]).toEqual([
    true,
    true,
    0o700,
  ]);
  expect(statSync(join(folder, "hanoi.db")).mode & 0o777).toBe(0o600);
  const path = await first.newGame({ exam: true });
  const { body } = await first.play(path, "AC");
  await first.stop("SIGTERM");
  expect(await (await serve(env)).read(path)).toEqual(body);
  expect((await serve({ ...env, PORT: "0" })).output()).toContain("not saved");
});

test("a history is whole after a restart, whatever lists and undos have made it", async () => {
  const dataDir = temporaryFolder();
  const first = await openApp({ dataDir });
  const path = await first.newGame();
  // 3,712 moves end at the end of a page, and one of the pages before them lies in two rows.
  await first.play(path, circling(3713).join("\n")).expect(200);
  for (let count = 0; count < 130; count++) await first.http.post(`${path}/undo`).expect(200);
  await first.play(path, circling(4000).slice(3583).join("\n")).expect(200);
  const before = await first.read(`${path}/moves?limit=all`);
  await first.close();
  expect(await (await startApp({ dataDir })).read(`${path}/moves?limit=all`)).toEqual(before);
});

test("a name is saved as it was written, and its column is safe to print", async () => {
  const dataDir = temporaryFolder();
  const first = await openApp({ dataDir });
  const name = "Zoë\0 \u001b[2J \ud800";
  const exam = await first.setExam({ title: name });
  await first.newGame({ sit: exam.code, name });
  await first.close();
  expect(await (await startApp({ dataDir })).read(exam.path)).toMatchObject({ title: name, sittings: [{ name }] });
  expect(shellOn(dataDir).prepare("SELECT name FROM games").get().name).toBe("Zoë\\u{0} \\u{1b}[2J \\u{d800}");
});

test.skipIf(!findProgram("strace"))("a change is synced before its reply is sent", { tags: "slow" }, async () => {
  const trace = join(temporaryFolder(), "trace");
  const strace = ["strace", "-D", "-f", "-y", "-o", trace, "-e", "trace=fsync,fdatasync,pwrite64,write,writev"];
  const server = await serve({ HANOI_DATA_DIR: temporaryFolder() }, strace);
  await server.play(await server.newGame(), "AC").expect(200);
  await expect.poll(() => readFileSync(trace, "utf8")).toContain("HTTP/1.1 200");
  const [, betweenReplies] = /HTTP\/1.1 201(.*?)HTTP\/1.1 200/s.exec(readFileSync(trace, "utf8"));
  const callsOnLog = betweenReplies.match(/\w+(?=\(\d+<.*hanoi\.db-wal>)/g);
  expect(callsOnLog.join(" ")).toMatch(/pwrite64 f(?:data)?sync$/);
});

test("an attempt goes on after a restart, which keeps how each sitting ended", async () => {
  const dataDir = temporaryFolder();
  const first = await openApp({ dataDir });
  const { path, code } = await first.setExam({ puzzles: [{ disks: 2 }, { disks: 3 }] });
  const seat = { sit: code, name: "Ada", ticket: "a-secret-of-my-own" };
  await first.http.post(`${await first.newGame(seat)}/resign`).expect(200);
  const running = await first.newGame(seat);
  const results = await first.read(path);
  await first.close();

  const server = await startApp({ dataDir });
  expect(await server.read(path)).toEqual(results);
  expect((await server.http.post("/games").send(seat).expect(200)).headers.location).toBe(running);
});

/** Each player goes through the same round of single moves, a long list, undos and a reset, from a place of its own. */
function nextChange(server, path, game, player) {
  const turn = (game.version + player) % 23;
  if (turn === 22) return server.http.post(`${path}/reset`);
  if (turn % 5 === 4 && game.moveCount > 0) return server.http.post(`${path}/undo`);
  const moveCount = game.moveCount + (turn === 3 ? 150 : 1);
  return server.http.post(`${path}/moves`).send(circling(moveCount).slice(game.moveCount));
}

/** Plays all the games at once, and kills the server after so many changes. Gives each game as it was last acknowledged. */
async function playUntilKilled(server, paths, killAt) {
  const acknowledged = new Map();
  for (const path of paths) acknowledged.set(path, await server.read(path));
  let changes = 0;
  async function playOn(path, player) {
    for (;;) {
      const reply = await nextChange(server, path, acknowledged.get(path), player).catch((error) => {
        // A request may fail only because the server is dead.
        if (changes < killAt) throw error;
      });
      if (!reply) return;
      expect(reply.status, reply.text).toBe(200);
      acknowledged.set(path, reply.body);
      changes++;
      if (changes === killAt) server.signal("SIGKILL");
    }
  }
  await Promise.all(paths.map(playOn));
  await server.stop();
  return acknowledged;
}

test("after kill -9 under load, each acknowledged change is there, and each history matches its towers", {
  tags: "slow",
}, async () => {
  const env = { HANOI_DATA_DIR: temporaryFolder() };
  let server = await serve(env);
  const paths = await Promise.all(circling(12).map(() => server.newGame({ disks: 5 })));
  for (const killAt of [150, 333, 500]) {
    const deleted = await server.newGame();
    await server.http.delete(deleted).expect(204);
    const acknowledged = await playUntilKilled(server, paths, killAt);
    server = await serve(env);
    await server.http.get(deleted).expect(404);
    for (const [path, last] of acknowledged) {
      const game = await server.read(path);
      // One more change may have been saved, whose reply never came.
      if (game.version !== last.version + 1) expect(game).toEqual(last);
      expect(await server.history(path)).toEqual(circling(game.moveCount));
      expect(game.towers["ABC"[game.moveCount % 3]].at(-1)).toBe(1);
    }
  }
});

test("after kill -9, an exam has its sittings as they were, and a deleted one stays deleted", async () => {
  const env = { HANOI_DATA_DIR: temporaryFolder() };
  const server = await serve(env);
  const [open, closed, deleted] = [
    await server.setExam({ title: "Übung" }),
    await server.setExam(),
    await server.setExam(),
  ];
  const sit = ({ code }) => server.newGame({ sit: code, name: "Zoë" });
  const [sitting] = await Promise.all([...circling(30).map(() => sit(open)), sit(closed), sit(deleted)]);
  for (const move of ["AB", "AB"]) await server.play(sitting, move);
  await server.http.post(`${closed.path}/close`).expect(200);
  await server.http.delete(deleted.path).expect(204);
  const readAll = ({ read }) => Promise.all([open.path, closed.path, `${sitting}/refusals`].map(read));
  const before = await readAll(server);
  await server.stop("SIGKILL");
  const restarted = await serve(env);
  expect(await readAll(restarted)).toEqual(before);
  await restarted.http.get(deleted.path).expect(404);
  for (const id of [open.id, open.code, sitting.slice(-22), "Zoë"]) expect(server.output()).not.toContain(id);
});

test("deleted and expired games leave the database", async () => {
  const dataDir = temporaryFolder();
  const { newGame, http, play } = await startApp({ dataDir });
  const paths = [await newGame(), await newGame()];
  for (const path of paths) await play(path, circling(200).join("\n"));
  const rows = shellOn(dataDir).prepare("SELECT id FROM games UNION ALL SELECT game FROM pages");
  expect(rows.all()).toHaveLength(4);
  await http.delete(paths[0]);
  expect(rows.all()).toHaveLength(2);
  vi.setSystemTime(Date.now() + 25 * 3_600_000);
  await vi.waitUntil(() => rows.all().length === 0, { timeout: 30_000 });
});

test("while someone else holds the write lock, changes are refused whole and reading goes on", async () => {
  const dataDir = temporaryFolder();
  const server = await startApp({ dataDir });
  const exam = await server.setExam();
  const path = await server.newGame({ sit: exam.code, name: "Ada" });
  const before = await server.read(exam.path);
  const shell = shellOn(dataDir);
  shell.exec("BEGIN IMMEDIATE");
  for (const call of [server.play(path, "AC"), server.http.post(`${exam.path}/close`), server.http.delete(exam.path)]) {
    expect(await call).toMatchObject(problem(503, "store-unavailable"));
  }
  await server.http.get("/health").expect(503);
  expect(await server.read(exam.path)).toEqual(before);

  shell.exec("ROLLBACK");
  await recovered(server);
  expect((await server.play(path, "AC")).body.version).toBe(1);
});

// A limit on the size of files makes writes fail as a full disk does, and needs no root.
test.skipIf(!findProgram("prlimit"))(
  "a full disk refuses changes whole, shows in /health, and loses nothing",
  { tags: "slow" },
  async () => {
    const env = { HANOI_DATA_DIR: temporaryFolder() };
    const server = await serve(env, ["sh", "-c", 'trap "" XFSZ; exec "$@"', "sh"]);
    const limitFiles = (size) => execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${size}:`]);
    const path = await server.newGame();
    const { body: before } = await server.play(path, circling(3000).join("\n"));

    limitFiles(10);
    for (const call of [
      server.play(path, circling(300).join("\n")),
      server.http.post("/games"),
      server.http.delete(path),
      server.http.get("/health"),
    ]) {
      expect(await call).toMatchObject(problem(503, "store-unavailable"));
    }
    expect(await server.read(path)).toEqual(before);

    limitFiles("unlimited");
    await expect.poll(async () => (await server.http.get("/health")).status).toBe(200);
    const { body: after } = await server.play(path, "AB").expect(200);
    await server.stop();
    const restarted = await serve(env);
    expect([await restarted.read(path), await restarted.history(path)]).toEqual([after, circling(3001)]);
  },
);

test("a folder may have any name, even one that sounds like an error", async () => {
  const dataDir = join(temporaryFolder(), "quota exceeded", "mkdir", "No space left on device");
  const first = await openApp({ dataDir });
  const path = await first.newGame();
  await first.close();
  await (await startApp({ dataDir })).http.get(path).expect(200);
});

describe("the start stops with one line, and the folder stays as it is, when it", { tags: "slow" }, () => {
  test("is in use by another server, which goes on", async () => {
    const { dataDir, path } = await folderWithGame();
    const server = await serve({ HANOI_DATA_DIR: dataDir });
    await expectRefusal(dataDir, /in use.*HANOI_DATA_DIR/);
    await server.http.post(`${path}/undo`).expect(200);
  });

  test("cannot be written", async () => {
    const file = join(temporaryFolder(), "file");
    writeFileSync(file, "");
    const { stderr } = await hanoi("serve --port 0", { env: { HANOI_DATA_DIR: join(file, "folder") } });
    expect(stderr).toMatch(/^hanoi: .*cannot be written.*\n$/);
  });

  test.each([
    ["is from a newer release", (folder) => writeFileSync(join(folder, "format"), "99\n"), /newer release/],
    [
      "has a backup from a newer release",
      (folder) => shellOn(folder).exec("PRAGMA user_version = 99"),
      /newer release/,
    ],
    ["has a format that is no number", (folder) => writeFileSync(join(folder, "format"), "\0\0"), /"format"/],
    ["has an empty database", (folder) => writeFileSync(join(folder, "hanoi.db"), ""), /damaged.*backup.*\.recover/],
    ["has lost its database", (folder) => rmSync(join(folder, "hanoi.db")), /damaged.*backup.*\.recover/],
  ])("%s", async (_, spoil, words) => {
    const dataDir = copyOf((await folderWithGame()).dataDir);
    spoil(dataDir);
    await expectRefusal(dataDir, words);
  });

  test("has a format that cannot be read, which is no damage", async () => {
    const { dataDir } = await folderWithGame();
    rmSync(join(dataDir, "format"));
    mkdirSync(join(dataDir, "format"));
    await expectRefusal(dataDir, /^(?!.*damaged).*EISDIR/);
  });
});

test.skipIf(!findProgram("prlimit"))("a want of descriptors is no damage", { tags: "slow" }, async () => {
  const { dataDir, path } = await folderWithGame();
  // The program opens the folder with one more free descriptor each time, until that is enough.
  const script = `
    import { closeSync, openSync } from "node:fs";
    import { SqlitePersistence } from "./dist/src/stores/sqlite/persistence.js";
    const taken = [];
    console.log();
    try { for (;;) taken.push(openSync("/dev/null")); } catch {}
    for (let store; !store; closeSync(taken.pop())) {
      store = await SqlitePersistence.open(process.argv[1], console).catch((error) => console.log(error.message));
      await store?.close();
    }`;
  const args = ["--nofile=256", process.execPath, "--input-type=module", "--eval", script, dataDir];
  const { code, stdout } = await run("prlimit", args);
  expect([code, stdout]).toEqual([0, expect.stringContaining("enough files may be open")]);
  expect(stdout).not.toContain("damaged");
  expect(await (await startApp({ dataDir })).history(path)).toEqual(circling(200));
});
