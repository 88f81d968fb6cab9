// @module-tag slow
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { openApp, problem, startApp } from "../support/app.ts";
import { temporaryFolder } from "../support/folders.ts";

/** A closed folder with an exam that has one sitting. `finish` may close or delete the exam. */
async function folderWithExam(finish) {
  const dataDir = temporaryFolder();
  const server = await openApp({ dataDir });
  const exam = await server.setExam({ title: "Week 3", disks: 1, goal: "C" });
  await server.play(await server.newGame({ sit: exam.code, name: "Ada" }), "AC");
  await finish(server.http, exam.path);
  const { body: results } = await server.http.get(exam.path);
  await server.close();
  return { dataDir, exam, results };
}

/** Where each record of these kinds lies: its file, and the offsets of its start, its key and its end. */
function recordsOf(dataDir, kinds) {
  const files = readdirSync(join(dataDir, "games")).filter((name) => /\.(?:log|ldb)$/.test(name));
  return files.flatMap((name) => {
    const text = readFileSync(join(dataDir, "games", name), "latin1");
    const records = text.matchAll(new RegExp(`\u001e[\\da-f]+ \\d+ (${kinds}):.*`, "gd"));
    return [...records].map(({ indices: [[start, end], [key]] }) => ({ name, start, key, end }));
  });
}

function copyWithFlips(dataDir, flips) {
  const copy = temporaryFolder();
  cpSync(dataDir, copy, { recursive: true });
  for (const { name, at } of flips) {
    const bytes = readFileSync(join(copy, "games", name));
    bytes[at] ^= 2;
    writeFileSync(join(copy, "games", name), bytes);
  }
  return copy;
}

const ENDINGS = {
  open: async () => {},
  closed: (http, path) => http.post(`${path}/close`).expect(200),
  deleted: (http, path) => http.delete(path).expect(204),
};

test.each(Object.entries(ENDINGS))(
  "an exam that is %s stays so, whichever of its records has a flipped bit",
  async (_, finish) => {
    const { dataDir, exam, results } = await folderWithExam(finish);
    const records = recordsOf(dataDir, `(?:exam|spare|gone)(?=:${exam.code})`);
    expect(records.length).toBeGreaterThanOrEqual(2);
    for (const { name, start, key, end } of records) {
      for (const at of [start, key - 2, key, key + 8, end - 1]) {
        const server = await openApp({ dataDir: copyWithFlips(dataDir, [{ name, at }]) });
        const { body } = await server.http.get(exam.path);
        await server.close();
        expect(body).toEqual(results);
      }
    }
  },
);

test("an exam whose records are all lost keeps its results, closed, and can be deleted", async () => {
  const { dataDir, exam, results } = await folderWithExam(ENDINGS.open);
  const flips = recordsOf(dataDir, "exam|spare").map(({ name, start }) => ({ name, at: start }));
  const { read, http } = await startApp({ dataDir: copyWithFlips(dataDir, flips) });
  expect(await read(exam.path)).toMatchObject({ title: "", open: false, disks: 1, sittings: results.sittings });
  await http.delete(exam.path).expect(204);
  expect(await http.get(`/games/${results.sittings[0].game}`)).toMatchObject(problem(404, "game-not-found"));
});

test("an exam of format 2 gets its spare record at the first start", async ({ onTestFinished }) => {
  const dataDir = temporaryFolder();
  cpSync("test/fixtures/data-folder-2", dataDir, { recursive: true });
  const replies = JSON.parse(readFileSync("test/fixtures/data-folder-2.json", "utf8"));
  const [path, exam] = Object.entries(replies).find(([each]) => each.startsWith("/exams/"));
  vi.setSystemTime(exam.createdAt);
  onTestFinished(() => void vi.useRealTimers());
  await (await openApp({ dataDir })).close();

  const flips = recordsOf(dataDir, "exam").map(({ name, start }) => ({ name, at: start }));
  const { read } = await startApp({ dataDir: copyWithFlips(dataDir, flips) });
  expect(await read(path)).toMatchObject(exam);
  expect(readFileSync(join(dataDir, "format"), "utf8")).toBe("4\n");
});
