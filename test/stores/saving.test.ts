import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { circling, openApp, problem, startApp } from "../support/app.ts";
import { hanoi, serve } from "../support/cli.ts";
import { temporaryFolder } from "../support/folders.ts";
import { expectAttemptToGoOn, expectOldExamToGoOn } from "../support/old-exams.ts";
import { findProgram, freePorts } from "../support/programs.ts";

afterEach(() => vi.useRealTimers());

const filesIn = (dataDir) => readdirSync(join(dataDir, "games")).map((name) => join(dataDir, "games", name));
const dataIn = (dataDir) => filesIn(dataDir).filter((file) => /\.(?:log|ldb)$/.test(file));
const bytesIn = (dataDir) =>
  dataIn(dataDir).reduce((bytes, file) => bytes + (statSync(file, { throwIfNoEntry: false })?.size ?? 0), 0);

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
  const path = await first.newGame({ exam: true });
  const { body } = await first.play(path, "AC");
  await first.stop("SIGTERM");
  expect(await (await serve(env)).read(path)).toEqual(body);
  expect((await serve({ ...env, PORT: "0" })).output()).toContain("not saved");
});

test("opens games saved in format 1, and plays on", async () => {
  const dataDir = temporaryFolder();
  cpSync("test/fixtures/data-folder-1", dataDir, { recursive: true });
  const games = JSON.parse(readFileSync("test/fixtures/data-folder-1.json", "utf8"));
  vi.setSystemTime(games[0].game.createdAt);
  // The first start changes the format.
  await (await openApp({ dataDir })).close();
  const { read, play } = await startApp({ dataDir });
  for (const { game, history } of games) {
    expect([await read(`/games/${game.id}`), (await read(`/games/${game.id}/moves`)).moves]).toMatchObject([
      game,
      history,
    ]);
    await play(`/games/${game.id}`, game.legalMoves[0]).expect(200);
  }
});

test("opens an exam saved in format 2", async () => {
  const dataDir = temporaryFolder();
  cpSync("test/fixtures/data-folder-2", dataDir, { recursive: true });
  const replies = JSON.parse(readFileSync("test/fixtures/data-folder-2.json", "utf8"));
  vi.setSystemTime(Object.values(replies)[0].createdAt);
  const server = await startApp({ dataDir });
  for (const [path, reply] of Object.entries(replies)) expect(await server.read(path)).toMatchObject(reply);
  expect(readdirSync(dataDir)).toEqual(["format", "games"]);
  await expectOldExamToGoOn(server, replies);
});

test("opens games and exams saved in format 4", async () => {
  const dataDir = temporaryFolder();
  cpSync("test/fixtures/data-folder-4", dataDir, { recursive: true });
  const fixture = JSON.parse(readFileSync("test/fixtures/data-folder-4.json", "utf8"));
  vi.setSystemTime(Object.values(fixture.replies)[0].createdAt);
  await expectAttemptToGoOn(await startApp({ dataDir }), fixture);
  expect(readdirSync(dataDir)).toEqual(["format", "games"]);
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

test("deleted and expired games leave the disk", { tags: "slow" }, async () => {
  const dataDir = temporaryFolder();
  const { newGame, http, play } = await startApp({ dataDir });
  const paths = [await newGame({ disks: 16 }), await newGame({ disks: 16 })];
  for (const path of paths) await play(path, (await http.get(`${path}/solution?limit=all`)).text);
  expect(bytesIn(dataDir)).toBeGreaterThan(1e6);
  await http.delete(paths[0]);
  vi.setSystemTime(Date.now() + 25 * 3_600_000);
  await vi.waitUntil(() => bytesIn(dataDir) < 1000, { timeout: 60_000 });
});

test("a game that was deleted just before a restart leaves the disk after it", { tags: "slow" }, async () => {
  const dataDir = temporaryFolder();
  const first = await openApp({ dataDir });
  const path = await first.newGame({ disks: 16 });
  await first.play(path, (await first.http.get(`${path}/solution?limit=all`)).text);
  await first.http.delete(path);
  await first.close();
  await startApp({ dataDir });
  await vi.waitUntil(() => bytesIn(dataDir) < 1000, { timeout: 60_000 });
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
  async function expectRefusal(dataDir, words) {
    const contents = () =>
      existsSync(join(dataDir, "games")) ? dataIn(dataDir).map((file) => readFileSync(file)) : [];
    const before = contents();
    const { code, stderr } = await hanoi("serve --port 0", { env: { HANOI_DATA_DIR: dataDir } });
    expect([code, stderr.trim().split("\n")]).toEqual([
      2,
      [expect.stringMatching(new RegExp(`${words}.*HANOI_DATA_DIR`))],
    ]);
    expect(contents()).toEqual(before);
  }

  test("is locked", async () => {
    const dataDir = temporaryFolder();
    await startApp({ dataDir });
    await expectRefusal(dataDir, "in use");
  });

  test("cannot be written", async () => {
    const file = join(temporaryFolder(), "file");
    writeFileSync(file, "");
    await expectRefusal(join(file, "folder"), "cannot be written");
  });

  test("is from a newer release", async () => {
    const { dataDir } = await folderWithGame();
    writeFileSync(join(dataDir, "format"), "99\n");
    await expectRefusal(dataDir, "newer release");
  });

  test("holds no game that can be read", async () => {
    const { dataDir } = await folderWithGame();
    for (const file of dataIn(dataDir)) writeFileSync(file, readFileSync(file).fill(7));
    await expectRefusal(dataDir, "damaged");
  });
});
