// Saves some games in today's format, with the server's replies about them. Every later release is tested against these.
import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { buildApp } from "../src/app.ts";
import { FOLDER_FORMAT } from "../src/stores/sqlite/schema.ts";

/** Give a new stored field a value here that is not its default. */
const GAME = { disks: 3, goal: "C", moveLimit: 50 };
const EXAM = { title: "Week 3", puzzles: [{ disks: 1 }, { disks: 2, moveLimit: 9 }] };
const SITTER = { name: "Zoë", ticket: "a-ticket-for-the-fixture" };

const FILES_TO_KEEP = ["format", "hanoi.db"];

const dataDir = join(process.argv[2] ?? "test/fixtures", `data-folder-${FOLDER_FORMAT}`);
await mkdir(dataDir).catch((cause) => {
  throw new Error(`Cannot make ${dataDir}. A fixture is never overwritten, so raise FOLDER_FORMAT first.`, { cause });
});
const app = await buildApp({ dataDir, logLevel: "silent" });

async function post(url: string, payload: string | object, status: number): Promise<Record<string, string>> {
  const reply = await app.inject({ method: "POST", url, payload });
  if (reply.statusCode !== status) throw new Error(`POST ${url} gave ${reply.body}`);
  return reply.json();
}

const game = `/games/${(await post("/games", GAME, 201)).id}`;
await post(`${game}/moves?assisted=true`, "AC AB CA", 200);
await post(`${game}/undo`, "", 200);

const exam = await post("/exams", EXAM, 201);
const sit = async (): Promise<string> => `/games/${(await post("/games", { sit: exam.code, ...SITTER }, 201)).id}`;
await post(`${await sit()}/moves`, "AC", 200);
const sitting = await sit();
await post(`${sitting}/moves`, "BC", 422);

const replies: Record<string, unknown> = {};
for (const path of [game, `${game}/moves`, `/exams/${exam.id}`, sitting, `${sitting}/refusals`]) {
  replies[path] = (await app.inject(path)).json();
}
await app.close();

const leftovers = (await readdir(dataDir)).filter((name) => !FILES_TO_KEEP.includes(name));
for (const name of leftovers) await rm(join(dataDir, name));
await writeFile(`${dataDir}.json`, `${JSON.stringify({ replies }, null, 2)}\n`);
console.log(`Wrote ${dataDir} and ${dataDir}.json`);
