import { afterEach, expect, test, vi } from "vitest";
import { circling, openApp, startApp } from "../support/app.ts";
import { serve } from "../support/cli.ts";
import { filesIn, shellOn } from "../support/data-folders.ts";
import { temporaryFolder } from "../support/folders.ts";

afterEach(() => vi.useRealTimers());

const numbers = (count) => [...Array(count).keys()];
const WAIT = { timeout: 30_000, interval: 100 };

/** The numbers of the exams whose title or names are in any file of the folder. */
function examsOnDisk(dataDir) {
  const text = Buffer.concat(Object.values(filesIn(dataDir))).toString("latin1");
  return new Set(Array.from(text.matchAll(/(?:Title|Pupil) of (\d+)!/g), ([, number]) => Number(number)));
}

async function setExam(server, number, sitters = 1) {
  const exam = await server.setExam({ title: `Title of ${number}!` });
  const sit = (seat) => server.newGame({ sit: exam.code, name: `Pupil of ${number}! ${seat}` });
  return { ...exam, sittings: await Promise.all(numbers(sitters).map(sit)) };
}

test("of a hundred exams that were played at the same time, the deleted ones leave no trace", {
  tags: "slow",
}, async () => {
  const dataDir = temporaryFolder();
  const server = await serve({ HANOI_DATA_DIR: dataDir });
  const exams = await Promise.all(numbers(100).map((number) => setExam(server, number, 3)));
  // Rows that grow are moved from page to page, and leave copies of themselves behind.
  for (let round = 0; round < 8; round++) {
    const play = (path) => server.play(path, circling(9).join(" ")).expect(200);
    await Promise.all(exams.flatMap(({ sittings }) => sittings.map(play)));
  }
  expect(examsOnDisk(dataDir).size).toBe(100);
  const isKept = (number) => number % 3 === 0;
  await Promise.all(exams.map(({ path }, number) => isKept(number) || server.http.delete(path).expect(204)));
  // An erasure may have come in the middle of the deletions, and the next would take a minute. Stopping brings it on.
  await server.stop("SIGTERM");
  expect(examsOnDisk(dataDir)).toEqual(new Set(numbers(100).filter(isKept)));
});

test("an exam is erased at once, the next a minute later, and so is one that has expired", {
  tags: "slow",
}, async () => {
  const dataDir = temporaryFolder();
  const server = await startApp({ dataDir });
  const [first, second] = [await setExam(server, 1), await setExam(server, 2), await setExam(server, 3)];
  await server.http.delete(first.path).expect(204);
  await vi.waitUntil(() => !examsOnDisk(dataDir).has(1), WAIT);

  await server.http.delete(second.path).expect(204);
  await vi.waitUntil(() => filesIn(dataDir)["hanoi.db-wal"].length === 0, WAIT);
  expect(examsOnDisk(dataDir)).toEqual(new Set([2, 3]));
  vi.setSystemTime(Date.now() + 60_000);
  await vi.waitUntil(() => !examsOnDisk(dataDir).has(2), WAIT);

  vi.setSystemTime(Date.now() + 181 * 86_400_000);
  await vi.waitUntil(() => examsOnDisk(dataDir).size === 0, WAIT);
});

test("a reader in another process delays an erasure, and no change", { tags: "slow" }, async () => {
  const dataDir = temporaryFolder();
  const server = await serve({ HANOI_DATA_DIR: dataDir });
  const exam = await setExam(server, 1);
  const reader = shellOn(dataDir);
  reader.exec("BEGIN; SELECT * FROM games");
  await server.http.delete(exam.path).expect(204);
  const due = shellOn(dataDir).prepare("SELECT erasure_due FROM upkeep");
  await expect.poll(() => due.get().erasure_due).toBe(0);
  await server.play(await server.newGame(), "AC").expect(200);
  expect(reader.prepare("SELECT name FROM games").get().name).toContain("Pupil of 1!");

  reader.exec("COMMIT");
  await vi.waitUntil(() => examsOnDisk(dataDir).size === 0, WAIT);
});

test("moves that race the deletion of their exam bring nothing of it back", async () => {
  const dataDir = temporaryFolder();
  const server = await openApp({ dataDir });
  const { path, sittings } = await setExam(server, 1, 20);
  const play = (sitting) => server.play(sitting, circling(99).join(" "));
  await Promise.all([...sittings.slice(0, 10).map(play), server.http.delete(path), ...sittings.slice(10).map(play)]);
  expect(server.services.store.usage).toMatchObject({ games: { held: 0 }, moves: { held: 0 } });
  await server.close();
  expect(examsOnDisk(dataDir).size).toBe(0);
  expect(shellOn(dataDir).prepare("SELECT * FROM pages").all()).toEqual([]);
});
