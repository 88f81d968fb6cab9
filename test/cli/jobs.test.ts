import { existsSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { RIGHT, WRONG } from "../support/answers.ts";
import { hanoi, parseRows } from "../support/cli.ts";
import { temporaryFolder } from "../support/folders.ts";

/** Together these are long enough for threads to be started. */
const ANSWERS = Array.from(
  { length: 800 },
  (_, id) => `${id % 3 ? RIGHT : WRONG}${"\n".repeat(id * 5)}${" ".repeat(45_000)}`,
);

/** Runs the command, and checks whether a second thread has graded anything. */
async function verifyOn(jobs, args, input) {
  const log = join(temporaryFolder(), "threads");
  const env = { THREAD_LOG: log, NODE_OPTIONS: `--require "${resolve("test/support/log-thread-work.cjs")}"` };
  const result = await hanoi(`verify ${args} --jobs ${jobs}`, { input, env });
  expect(existsSync(log), "whether a thread ran").toBe(Math.min(jobs, availableParallelism()) > 1);
  return result;
}

test.each(["", " --format csv", " --by verdict"])(
  "rows give the same output on any number of cores%s",
  { tags: "slow" },
  async (flags) => {
    const rows = ANSWERS.map((answer, id) => (id % 100 === 99 ? "{oops" : JSON.stringify({ id, disks: 3, answer })));
    const input = rows.join("\n");
    const onOne = await verifyOn(1, `--jsonl${flags}`, input);
    expect(onOne.stderr.match(/line \d+/g)).toEqual([1, 2, 3, 4, 5, 6, 7, 8].map((hundred) => `line ${hundred}00`));
    expect(await verifyOn(3, `--jsonl${flags}`, input)).toEqual(onOne);
  },
);

test("files give the same output on any number of cores, also with standard input among them", {
  tags: "slow",
}, async () => {
  const folder = temporaryFolder();
  for (const [id, answer] of ANSWERS.entries()) writeFileSync(join(folder, `${id}.txt`), answer);
  const grade = (jobs) => verifyOn(jobs, `${folder} - missing.txt --format json`, RIGHT);
  const onOne = await grade(1);
  const verdicts = parseRows(onOne.stdout).map(({ verdict }) => verdict);
  expect(verdicts).toEqual([...ANSWERS.map((_, id) => (id % 3 ? "optimal" : "illegal")), "optimal", null]);
  expect(await grade(3)).toEqual(onOne);
});

test("--jobs needs a number from 1", async () => {
  expect(await hanoi("verify --jobs 0")).toMatchObject({ code: 2, stderr: expect.stringMatching(/from 1/) });
});
