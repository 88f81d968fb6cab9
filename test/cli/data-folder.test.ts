import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { circling, startApp } from "../support/app.ts";
import { hanoi, serve } from "../support/cli.ts";
import { copyOf, shellOn } from "../support/data-folders.ts";
import { temporaryFolder } from "../support/folders.ts";

/** A running server with a closed exam that two have sat, and an open one that nobody has. */
async function serverWithExams(dataDir = temporaryFolder()) {
  const server = await startApp({ dataDir });
  const exam = await server.setExam({ title: "Week 3 \u001b[2J", disks: 1 });
  await server.play(await server.newGame({ sit: exam.code, name: "=Ada" }), "AC");
  await server.newGame({ sit: exam.code, name: "Zoë" });
  await server.http.post(`${exam.path}/close`);
  return { dataDir, server, exam, other: await server.setExam() };
}

test("exams lists the exams, and prints one's results as the API does", async () => {
  const { dataDir, server, exam, other } = await serverWithExams();
  const date = exam.createdAt.slice(0, 10);
  expect((await hanoi(`exams --data-dir ${dataDir}`)).stdout.split("\n")).toEqual([
    "Code              Date        State   Sittings  Title",
    `${exam.code}  ${date}  closed         2  Week 3 \\u{1b}[2J`,
    `${other.code}  ${other.createdAt.slice(0, 10)}  open           0`,
    "",
  ]);
  const env = { HANOI_DATA_DIR: dataDir };
  for (const rows of ["sittings", "attempts"]) {
    const { text } = await server.http.get(`${exam.path}?format=csv&rows=${rows}`);
    // Reading the output as text drops its byte-order mark.
    expect(`\ufeff${(await hanoi(`exams ${exam.code.toLowerCase()} --rows ${rows}`, { env })).stdout}`).toBe(text);
  }
  expect(await hanoi("exams NOPE", { env })).toMatchObject({ code: 2, stderr: expect.stringContaining("No exam") });
});

test("the manual's query runs", async () => {
  const { dataDir } = await serverWithExams();
  const [, query] = /```sql\n(.*?)```/s.exec(readFileSync("docs/storage.md", "utf8"));
  expect(shellOn(dataDir).prepare(query).all()).toMatchObject([
    { name: "=Ada", status: "won", move_count: 1 },
    { name: "Zoë", status: "lost", move_count: 0 },
  ]);
});

test("a backup is private, restores, and overwrites nothing", async () => {
  const home = temporaryFolder();
  const { server, exam } = await serverWithExams(join(home, "hanoi-server", "port-4000"));
  const env = { HANOI_DATA_DIR: "", XDG_DATA_HOME: home };
  const restored = temporaryFolder();
  const file = join(restored, "hanoi.db");
  expect(await hanoi(`backup ${file} --port 4000`, { env })).toMatchObject({ code: 0 });
  expect([readdirSync(restored), statSync(file).mode & 0o777]).toEqual([["hanoi.db"], 0o600]);

  const bytes = readFileSync(file);
  expect(await hanoi(`backup ${file} --port 4000`, { env })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("exists"),
  });
  expect(readFileSync(file).equals(bytes)).toBe(true);
  expect(await (await startApp({ dataDir: restored })).read(exam.path)).toEqual(await server.read(exam.path));
});

test("a backup that is taken under load restores to one moment", { tags: "slow" }, async () => {
  const env = { HANOI_DATA_DIR: temporaryFolder() };
  const server = await serve(env);
  const paths = await Promise.all(circling(8).map(() => server.newGame()));
  let isBackingUp = true;
  // Each round adds 99 moves to one game after another, so no game is ever ahead of the one before it.
  const playRound = async () => {
    for (const path of paths) await server.play(path, circling(99).join(" ")).expect(200);
  };
  const playRounds = async () => {
    while (isBackingUp) await playRound();
  };
  // Without this round, the first backup could come before the first move.
  await playRound();
  const playing = playRounds();
  const backups = [temporaryFolder(), temporaryFolder(), temporaryFolder()];
  for (const folder of backups) expect((await hanoi(`backup ${folder}/hanoi.db`, { env })).code).toBe(0);
  isBackingUp = false;
  await playing;

  for (const dataDir of backups) {
    const restored = await startApp({ dataDir });
    const histories = await Promise.all(paths.map(restored.history));
    const counts = histories.map(({ length }) => length);
    expect(histories).toEqual(counts.map(circling));
    expect(counts).toEqual(counts.toSorted((one, other) => other - one));
    expect([0, 99]).toContain(counts[0] - counts.at(-1));
    expect(counts[0]).toBeGreaterThan(0);
  }
});

function folderWithDamage() {
  const dataDir = join(temporaryFolder(), "data");
  mkdirSync(dataDir);
  writeFileSync(join(dataDir, "hanoi.db"), "x".repeat(8192));
  return dataDir;
}

test.for([
  ["Redis", () => ({ HANOI_REDIS_URL: "redis://127.0.0.1:1" }), "in Redis"],
  ["saving off", () => ({}), "--data-dir"],
  ["an empty folder", () => ({ HANOI_DATA_DIR: temporaryFolder() }), "holds no games"],
  ["an old folder", () => ({ HANOI_DATA_DIR: copyOf("test/fixtures/data-folder-4") }), "hanoi serve"],
  ["a damaged folder", () => ({ HANOI_DATA_DIR: folderWithDamage() }), "damaged"],
])("with %s, both commands say what to do, and leave no file", { tags: "slow" }, async ([_, envOf, words]) => {
  const folder = temporaryFolder();
  for (const command of ["exams", `backup ${folder}/backup.db`]) {
    expect(await hanoi(command, { env: envOf() })).toMatchObject({ code: 2, stderr: expect.stringContaining(words) });
  }
  expect(readdirSync(folder)).toEqual([]);
});
