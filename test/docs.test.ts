import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { Settings, variableOf } from "../src/config.ts";
import { ERROR_CODES } from "../src/errors.ts";
import { startApp } from "./support/app.ts";
import { CLI, run } from "./support/cli.ts";
import { temporaryFolder } from "./support/folders.ts";
import { findProgram } from "./support/programs.ts";

const read = (file) => readFileSync(file, "utf8");
const manual = readdirSync("docs").filter((name) => name.endsWith(".md"));
const pages = ["README.md", ...manual.map((name) => `docs/${name}`)];

const CONSOLE_BLOCK = /```console\n(.*?)```/gs;
/** A block whose first line is a comment with a file's name is that file. */
const FILE_BLOCK = /```(?:js|python)\n((?:\/\/|#) (\S+\.(?:mjs|py))\n.*?)```/gs;
/** A text that the page tells the reader to save, as in "Save this reply as `reply.txt`:". */
const TEXT_BLOCK = /as `(\S+\.txt)`:\n\n```text\n(.*?)```/gs;
const COMMAND = /^\$ (.*)\n/gm;
/** The manual lays a reply of JSON out over several lines. */
const LAID_OUT_JSON = /^\{\n.*?^\}$/gms;
const BYTE_ORDER_MARK = "\ufeff";
const ID_OR_TIME = /(?<=Game |"id":")[\w-]{22}|\d{4}-\d\d-\d\dT[\d:.]+Z/g;

/** All the console blocks of a page, as one session. */
function sessionOf(page) {
  return Array.from(read(page).matchAll(CONSOLE_BLOCK), ([, block]) => block).join("");
}

/** A folder in which the command and the library are installed, with the files that the page asks the reader to save. */
function folderFor(page, url) {
  const folder = temporaryFolder();
  symlinkSync(resolve(CLI), join(folder, "hanoi"));
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(resolve("."), join(folder, "node_modules/hanoi-server"));
  symlinkSync(resolve("node_modules/fastify"), join(folder, "node_modules/fastify"));
  for (const [, text, name] of read(page).matchAll(FILE_BLOCK)) {
    writeFileSync(join(folder, name), text.replaceAll("http://localhost:3000", url));
  }
  for (const [, name, text] of read(page).matchAll(TEXT_BLOCK)) writeFileSync(join(folder, name), text);
  return folder;
}

test.for(pages.filter(sessionOf))("the commands in %s print what it shows", async (page, { skip }) => {
  const session = sessionOf(page);
  skip(session.includes("$ python3") && !findProgram("python3"));
  const { url } = await startApp();
  const folder = folderFor(page, url);
  const commands = Array.from(session.matchAll(COMMAND), ([, command]) => command.replaceAll("localhost:3000", url));
  const { stdout } = await run("bash", ["-c", ['cd "$FOLDER"', ...commands].join("\n")], {
    env: { FOLDER: folder, PATH: [folder, dirname(process.execPath), process.env.PATH].join(delimiter) },
  });
  const shown = session.replace(COMMAND, "").replace(LAID_OUT_JSON, (json) => JSON.stringify(JSON.parse(json)));
  const printed = stdout.replaceAll(BYTE_ORDER_MARK, "");
  expect(printed.replace(ID_OR_TIME, "…")).toBe(shown.replace(ID_OR_TIME, "…"));
});

/** Reply number n wastes n pairs of moves, so a verdict that went to another reply would show. */
const TRAINER = `
from concurrent.futures import ThreadPoolExecutor
from multiprocessing import get_context
from reward import grade_batch, grade_one, reward

def reply(n):
    return "<answer>" + "AB, BA, " * n + "AC</answer> \\u2028 \\ud83d"

def by_batch(n):
    return [each["validMoves"] for each in grade_batch([{"answer": reply(n + k), "disks": 1, "goal": "C"} for k in range(3)])]

def by_request(n):
    return [grade_one(reply(n + k), disks=1, goal="C")["validMoves"] for k in range(3)]

for work in (by_batch, by_request):
    for pool in (lambda: get_context("fork").Pool(4), lambda: ThreadPoolExecutor(8)):
        with pool() as workers:
            print(list(workers.map(work, range(8))) == [[2 * (n + k) + 1 for k in range(3)] for n in range(8)])

print(reward(grade_one(reply(5000), disks=1, goal="C")) > reward(grade_one("<answer>AC, AC</answer>", disks=1, goal="C")) > 0)
for bad in (lambda: grade_batch([{"answer": "", "disks": 0}]), lambda: grade_one("", disks=0)):
    try:
        bad()
    except Exception:
        print("raised")
`;

test("the manual's rewards reach the right replies, from threads and from forked processes", async ({ skip }) => {
  skip(!findProgram("python3"));
  const { url } = await startApp({ rateLimit: 0 });
  const folder = folderFor("docs/evaluating.md", url);
  const env = { PYTHONPATH: folder, PATH: [folder, dirname(process.execPath), process.env.PATH].join(delimiter) };
  const { stdout, stderr } = await run("python3", ["-c", TRAINER], { env });
  expect(stdout.trim().split("\n"), stderr).toEqual([...Array(5).fill("True"), "raised", "raised"]);
});

/** A text, and under it a line such as "**Verdict with `strict=true`: `unreadable`, because of `no-moves`.**". */
const GRADED_TEXT = /```text\n([^`]*)```\n\n\*\*Verdict(?: with `(.+?)`)?: `(\w+)`(?:, because of `(.+?)`)?\.\*\*/g;

test("each text in the grading rules gets the verdict that stands under it", async () => {
  const page = read("docs/grading-rules.md");
  const examples = [...page.matchAll(GRADED_TEXT)];
  expect(examples).toHaveLength(page.split("```text").length - 1);
  const { http } = await startApp();
  for (const [, text, option = "", verdict, reason] of examples) {
    const { body } = await http.post(`/verify?disks=2&goal=C&${option}`).type("text").send(text);
    expect.soft([body.verdict, body.error?.reason], text).toEqual([verdict, reason]);
  }
});

/** A link to a file of the project, or to a heading: "](api.md#errors)". */
const LINK = /\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g;
const HEADING = /^#+ (.*)/gm;

function anchorOf(heading) {
  const words = heading.toLowerCase().replace(/[^\w -]/g, "");
  return words.replaceAll(" ", "-");
}

test.for([...pages, "CHANGELOG.md"])("the links in %s lead somewhere", (page) => {
  for (const [link, path, anchor] of read(page).matchAll(LINK)) {
    const target = path ? join(dirname(page), path) : page;
    expect(existsSync(target), link).toBe(true);
    if (!anchor) continue;
    const anchors = Array.from(read(target).matchAll(HEADING), ([, heading]) => anchorOf(heading));
    expect.soft(anchors, link).toContain(anchor);
  }
});

test("the docs name every setting and every error code", () => {
  for (const name of Object.keys(Settings.shape)) expect(read("docs/running.md")).toContain(`\`${variableOf(name)}\``);
  for (const code of ERROR_CODES) expect(read("docs/api.md")).toContain(`\`${code}\``);
});
