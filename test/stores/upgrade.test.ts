import { appendFileSync, cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { crc32 } from "node:zlib";
import { ClassicLevel } from "classic-level";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { FOLDER_FORMAT } from "../../src/stores/sqlite/schema.ts";
import { openApp, startApp } from "../support/app.ts";
import { hanoi, serve } from "../support/cli.ts";
import { copyOf, expectRefusal, filesIn } from "../support/data-folders.ts";
import { temporaryFolder } from "../support/folders.ts";
import { expectAttemptToGoOn, expectOldExamToGoOn } from "../support/old-exams.ts";
import { hasSmallDisks, smallDisk } from "../support/small-disk.ts";

afterEach(() => vi.useRealTimers());

const oldFolder = (format) => copyOf(`test/fixtures/data-folder-${format}`);
const fixtureOf = (format) => JSON.parse(readFileSync(`test/fixtures/data-folder-${format}.json`, "utf8"));
const logIn = (dataDir) => join(dataDir, "games/000006.log");
const FORMAT_4 = fixtureOf(4);
const TIME_OF_FORMAT_4 = Object.values(FORMAT_4.replies)[0].createdAt;

/** A server in a process of its own has the clock of the fixture's day, so that no game has expired. */
const AT_THAT_TIME = `--import=data:text/javascript,Date.now=()=>${Date.parse(TIME_OF_FORMAT_4)}`;

function expectOnlyNewFiles(dataDir) {
  expect(readdirSync(dataDir).filter((name) => !/-wal|-shm/.test(name))).toEqual(["format", "hanoi.db", "lock"]);
  expect(readFileSync(join(dataDir, "format"), "utf8")).toBe(`${FOLDER_FORMAT}\n`);
}

async function expectFormat4ToGoOn(dataDir) {
  vi.setSystemTime(TIME_OF_FORMAT_4);
  const server = await openApp({ dataDir });
  await expectAttemptToGoOn(server, FORMAT_4);
  await server.close();
  vi.useRealTimers();
}

test("opens games saved in format 1, and plays on", async () => {
  const dataDir = oldFolder(1);
  const games = fixtureOf(1);
  vi.setSystemTime(games[0].game.createdAt);
  const { read, play } = await startApp({ dataDir });
  for (const { game, history } of games) {
    const path = `/games/${game.id}`;
    expect([await read(path), (await read(`${path}/moves`)).moves]).toMatchObject([game, history]);
    await play(path, game.legalMoves[0]).expect(200);
  }
  expectOnlyNewFiles(dataDir);
});

test("opens an exam saved in format 2", async () => {
  const replies = fixtureOf(2);
  vi.setSystemTime(Object.values(replies)[0].createdAt);
  const server = await startApp({ dataDir: oldFolder(2) });
  for (const [path, reply] of Object.entries(replies)) expect(await server.read(path)).toMatchObject(reply);
  await expectOldExamToGoOn(server, replies);
});

test.each([
  ["as it was closed", () => {}],
  ["with a torn end", (dataDir) => appendFileSync(logIn(dataDir), readFileSync(logIn(dataDir)).subarray(0, 20))],
  ["in the middle of a repair", (dataDir) => renameSync(join(dataDir, "games"), join(dataDir, "games.ready"))],
  ["beside an empty hanoi.db", (dataDir) => writeFileSync(join(dataDir, "hanoi.db"), "")],
])("opens games and exams saved in format 4, %s", async (_, prepare) => {
  const dataDir = oldFolder(4);
  prepare(dataDir);
  await expectFormat4ToGoOn(dataDir);
  expectOnlyNewFiles(dataDir);
});

test("opens a folder that kill -9 left in the middle of deleting an exam, and the deletion stays", async () => {
  const dataDir = oldFolder(4);
  const [path, { code, sittings }] = Object.entries(FORMAT_4.replies).find(([, reply]) => reply.open === false);
  const level = new ClassicLevel(join(dataDir, "games"));
  const body = `999 gone:${code} `;
  const tombstone = { type: "put", key: `gone:${code}`, value: `\u001e${crc32(body).toString(16)} ${body}\n` };
  await level.batch([tombstone, { type: "del", key: `exam:${code}` }, { type: "del", key: `spare:${code}` }]);
  // A copy of a database that is open is what a kill leaves.
  const killed = copyOf(dataDir);
  await level.close();

  vi.setSystemTime(TIME_OF_FORMAT_4);
  const server = await startApp({ dataDir: killed });
  for (const gone of [path, `/games/${sittings[0].game}`]) await server.http.get(gone).expect(404);
  await server.http.post("/games").send(FORMAT_4.seat).expect(200);
  expect(filesIn(killed)["hanoi.db"].includes(code)).toBe(false);
});

test("an old backup that is copied over an upgraded folder does not destroy that folder's games", async () => {
  const dataDir = temporaryFolder();
  const first = await openApp({ dataDir });
  const path = await first.newGame();
  await first.close();
  cpSync("test/fixtures/data-folder-4", dataDir, { recursive: true });
  await expectFormat4ToGoOn(dataDir);
  const kept = readdirSync(dataDir).find((name) => name.startsWith("kept-"));
  await (await startApp({ dataDir: copyOf(join(dataDir, kept)) })).read(path);
});

describe("an upgrade", { tags: "slow" }, () => {
  const flipBit = (file, at) => {
    const bytes = readFileSync(file);
    bytes[at] ^= 4;
    writeFileSync(file, bytes);
  };

  test.each([
    [4, "a flipped bit in its log", (dataDir) => flipBit(logIn(dataDir), 100)],
    [1, "a flipped bit in its log", (dataDir) => flipBit(logIn(dataDir), 30)],
    [4, "a flipped bit in a table", (dataDir) => flipBit(join(dataDir, "games/000005.ldb"), 100)],
    [4, "no table", (dataDir) => rmSync(join(dataDir, "games/000005.ldb"))],
    [4, "no log", (dataDir) => rmSync(logIn(dataDir))],
    [4, "no CURRENT", (dataDir) => rmSync(join(dataDir, "games/CURRENT"))],
  ])("of format %i with %s changes nothing, and names the release that repairs it", async (format, _, spoil) => {
    const dataDir = oldFolder(format);
    spoil(dataDir);
    await expectRefusal(dataDir, /damaged.*4\.0\.0/);
  });

  test("is refused while an old server holds the folder", async () => {
    const dataDir = oldFolder(4);
    const level = new ClassicLevel(join(dataDir, "games"));
    await level.open();
    onTestFinished(() => level.close());
    const { code, stderr } = await hanoi("serve --port 0", { env: { HANOI_DATA_DIR: dataDir } });
    expect([code, stderr]).toEqual([2, expect.stringContaining("in use")]);
    expect(readdirSync(dataDir)).toEqual(["format", "games"]);
  });

  test("that is killed at any of its steps is finished by the next start", async () => {
    const NODE_OPTIONS = `--require=${resolve("test/support/kill-at-step.cjs")} ${AT_THAT_TIME}`;
    const leftovers = new Set();
    for (let step = 1, server; !server; step++) {
      const dataDir = oldFolder(4);
      const env = { NODE_OPTIONS, KILL_AT_STEP: step, STEP_COUNTER: join(temporaryFolder(), "steps") };
      server = await serve({ ...env, HANOI_DATA_DIR: dataDir }).catch(() => undefined);
      await server?.stop();
      leftovers.add(`${readdirSync(dataDir).join(" ")} ${readFileSync(join(dataDir, "format"), "utf8").trim()}`);
      await expectFormat4ToGoOn(dataDir);
      expectOnlyNewFiles(dataDir);
    }
    expect([...leftovers]).toEqual(
      expect.arrayContaining([
        "format games games.copy lock 4",
        "format games hanoi.db.new lock 4",
        "format games hanoi.db lock 4",
        `format games hanoi.db lock ${FOLDER_FORMAT}`,
      ]),
    );
  });

  test.skipIf(!hasSmallDisks)("that fills the disk at any point is finished once there is room", async () => {
    const disk = await smallDisk(2);
    let refusals = 0;
    for (let freeKib = 0, server; !server; freeKib += 12) {
      rmSync(disk.dataDir, { recursive: true, force: true });
      cpSync("test/fixtures/data-folder-4", disk.dataDir, { recursive: true });
      disk.leaveFree(freeKib * 1024);
      server = await disk.serve({ NODE_OPTIONS: AT_THAT_TIME }).catch(({ message }) => {
        expect(message).toMatch(/^(?!.*damaged).*disk is not full/s);
        refusals++;
      });
      await server?.stop();
      disk.makeRoom();
      await expectFormat4ToGoOn(copyOf(disk.dataDir));
    }
    expect(refusals).toBeGreaterThan(3);
  });
});
