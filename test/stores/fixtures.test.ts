import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { FOLDER_FORMAT } from "../../src/stores/sqlite/schema.ts";
import { startApp } from "../support/app.ts";
import { run } from "../support/cli.ts";
import { copyOf } from "../support/data-folders.ts";
import { temporaryFolder } from "../support/folders.ts";
import { expectAttemptToGoOn } from "../support/old-exams.ts";

afterEach(() => vi.useRealTimers());

const FIRST_SQLITE_FORMAT = 5;
const FORMATS = Array.from({ length: FOLDER_FORMAT + 1 }, (_, format) => format).slice(FIRST_SQLITE_FORMAT);

/** Opens a copy of the folder on the day that it was made, since its games would have expired by now. */
async function expectSameReplies(folder) {
  const fixture = JSON.parse(readFileSync(`${folder}.json`, "utf8"));
  vi.setSystemTime(Object.values(fixture.replies)[0].createdAt);
  const server = await startApp({ dataDir: copyOf(folder) });
  for (const [path, reply] of Object.entries(fixture.replies)) expect(await server.read(path)).toMatchObject(reply);
  if (fixture.seat) await expectAttemptToGoOn(server, fixture);
}

test.each(FORMATS)("a data folder in format %i opens whole (npm run fixture makes a missing one)", async (format) => {
  await expectSameReplies(`test/fixtures/data-folder-${format}`);
});

test("npm run fixture makes a folder that opens whole, and overwrites none", { tags: "slow" }, async () => {
  const folder = temporaryFolder();
  const make = () => run("npm", ["run", "fixture", "--ignore-scripts", "--", folder]);
  expect(await make()).toMatchObject({ code: 0 });
  expect((await make()).stderr).toContain("never overwritten");
  await expectSameReplies(join(folder, `data-folder-${FOLDER_FORMAT}`));
});
