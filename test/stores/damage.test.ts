import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { seededRandom } from "../../src/common/seeded-random.ts";
import { encodeExam, encodeHead } from "../../src/stores/head.ts";
import { SqlitePersistence } from "../../src/stores/sqlite/persistence.ts";
import { circling, openApp, startApp } from "../support/app.ts";
import { hanoi, serve } from "../support/cli.ts";
import { copyOf, filesIn, shellOn } from "../support/data-folders.ts";
import { temporaryFolder } from "../support/folders.ts";

afterEach(() => vi.useRealTimers());

/** A closed folder with two exams of three sittings each, and some other games. */
async function folderWithGames(otherGames = 1) {
  const dataDir = temporaryFolder();
  const server = await openApp({ dataDir });
  const exams = [await server.setExam({ title: "Week 3" }), await server.setExam({ title: "Week 4" })];
  const paths = [];
  for (const { code } of exams) {
    for (const name of ["Ada", "Grace", "Edsger"]) paths.push(await server.newGame({ sit: code, name }));
  }
  for (let count = 0; count < otherGames; count++) paths.push(await server.newGame());
  for (const [index, path] of paths.entries()) await server.play(path, circling(1 + 9 * index).join("\n")).expect(200);
  await server.close();
  return { dataDir, exams, paths };
}

function spoiltCopy(dataDir, spoil) {
  const copy = copyOf(dataDir);
  const file = join(copy, "hanoi.db");
  writeFileSync(file, spoil(readFileSync(file)));
  return copy;
}

const flipBit = (at, bit) => (bytes) => bytes.fill(bytes[at] ^ (1 << bit), at, at + 1);
const flipIn = (text) => (bytes) => flipBit(bytes.lastIndexOf(text), 0)(bytes);

/** All that a folder holds, as one text for each game and exam, and what was said as it was opened. */
async function open(dataDir) {
  const said = [];
  const persistence = await SqlitePersistence.open(dataDir, { info: () => {}, error: (line) => said.push(line) });
  await persistence.close();
  const { games, exams } = persistence.contents;
  const stateOf = ({ game, history }) => encodeHead(game) + history.slice(0, game.progress.moveCount).toString("hex");
  return { said, states: [...Array.from(games.values(), stateOf), ...Array.from(exams.values(), encodeExam)] };
}

test("a flipped bit or a cut file never gives an altered game, or a loss without a word", {
  tags: "slow",
}, async () => {
  const { dataDir } = await folderWithGames(20);
  const { states } = await open(dataDir);
  const { length } = readFileSync(join(dataDir, "hanoi.db"));
  const random = seededRandom(Number(process.env.FUZZ_SEED ?? 1));
  const pageStart = () => 4096 * random(length / 4096);
  const spoils = [
    () => flipBit(random(length), random(8)),
    () => flipBit(pageStart() + random(40), random(8)),
    () => (bytes) => bytes.subarray(0, pageStart() + random(2) * random(4096)),
  ];
  const outcomes = new Set();
  for (let round = 0; round < 2 * Number(process.env.FUZZ_RUNS ?? 100); round++) {
    const spoilt = spoiltCopy(dataDir, spoils[[0, 0, 0, 1, 2][round % 5]]());
    const before = readFileSync(join(spoilt, "hanoi.db"));
    const opened = await open(spoilt).catch(() => undefined);
    if (!opened) {
      expect(readFileSync(join(spoilt, "hanoi.db")).equals(before)).toBe(true);
      outcomes.add("refused");
      continue;
    }
    expect(states).toEqual(expect.arrayContaining(opened.states));
    const hasLost = opened.states.length < states.length;
    expect(opened.said.length > 0).toBe(hasLost);
    outcomes.add(hasLost ? "lost some" : "whole");
  }
  expect(outcomes).toEqual(new Set(["refused", "lost some", "whole"]));
});

test("a damaged sitting is set aside with a word, and goes with its exam", { tags: "slow" }, async () => {
  const { dataDir, exams } = await folderWithGames();
  shellOn(dataDir).exec(`UPDATE games SET name = 'Gracf' WHERE name = 'Grace' AND exam = '${exams[0].code}'`);
  const env = { HANOI_DATA_DIR: dataDir };
  const complaint = { code: 2, stdout: expect.stringContaining("Ada"), stderr: expect.stringContaining("1 sitting") };
  expect(await hanoi(`exams ${exams[0].code}`, { env })).toMatchObject(complaint);

  const server = await serve(env);
  expect(server.output()).toMatch(/^(?!.*Grac).*Lost sittings: 1/s);
  expect((await server.read(exams[0].path)).sittings.map(({ name }) => name)).toEqual(["Ada", "Edsger"]);
  expect(await hanoi(`exams ${exams[0].code}`, { env })).toMatchObject(complaint);
  const damaged = shellOn(dataDir).prepare("SELECT row FROM damaged");
  expect(damaged.all()).toMatchObject([{ row: expect.stringContaining("Grace") }]);
  await server.http.delete(exams[0].path).expect(204);
  expect(damaged.all()).toEqual([]);
});

test.each([
  ["deleted", ({ http }, path) => http.delete(path).expect(204)],
  ["expired", () => vi.setSystemTime(Date.now() + 181 * 86_400_000)],
])("a damaged exam is set aside with its sittings, and their names go once it is %s", async (_, end) => {
  const { dataDir, exams, paths } = await folderWithGames();
  const spoilt = spoiltCopy(dataDir, flipIn("Week 3"));
  expect((await open(spoilt)).said).toEqual([expect.stringContaining("Lost exams: 1. Lost sittings: 3.")]);
  expect((await open(spoilt)).said).toEqual([]);

  const server = await startApp({ dataDir: spoilt });
  for (const path of [exams[0].path, paths[0]]) await server.http.get(path).expect(404);
  await server.http.delete(exams[1].path).expect(204);
  await end(server, exams[0].path);
  const damaged = shellOn(spoilt).prepare("SELECT * FROM damaged");
  await vi.waitUntil(() => damaged.all().length === 0, { timeout: 30_000 });
  await server.close();
  expect(Object.values(filesIn(spoilt)).some((bytes) => bytes.includes("Edsger"))).toBe(false);
});
