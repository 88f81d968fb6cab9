import { runAtOnce } from "../common/slices.ts";
import { type AppOptions, readConfig } from "../config.ts";
import type { Exam, KindOfRow } from "../exams/exam.ts";
import { resultsOf, viewOfExam } from "../exams/results.ts";
import { readCode } from "../exams/sitter.ts";
import { writeExam } from "../http/exams/writers.ts";
import { printable, quote } from "../puzzle/error.ts";
import { counted } from "../render/status.ts";
import { readExams, readResults, writeBackup } from "../stores/sqlite/offline.ts";
import { print } from "./print.ts";
import { settingsOf } from "./settings.ts";

type FolderFlags = Pick<AppOptions, "dataDir" | "port">;

export async function backup(file: string, flags: FolderFlags): Promise<void> {
  const folder = await folderOf(flags, "Back it up with Redis's own tools, such as redis-cli --rdb FILE.");
  await writeBackup(folder, file);
  console.log(printable(`The games in ${folder} are copied to ${file}`));
}

export async function exams(code: string | undefined, flags: FolderFlags & { rows?: KindOfRow }): Promise<void> {
  const { rows, ...folderFlags } = flags;
  if (code === undefined && rows !== undefined) throw new Error("--rows needs an exam's code.");
  const folder = await folderOf(folderFlags, "Get an exam's results from the server, with GET /exams/ID.");
  await (code === undefined ? listExams(folder) : printResults(folder, code, rows));
}

async function folderOf(flags: FolderFlags, adviceForRedis: string): Promise<string> {
  const { redisUrl, dataDir } = readConfig(await settingsOf(flags));
  // A folder that is named on the command line is meant, whatever the environment says.
  if (redisUrl && flags.dataDir === undefined) throw new Error(`The games are in Redis. ${adviceForRedis}`);
  if (dataDir === undefined) throw new Error("With these settings no games are saved. Name a folder with --data-dir.");
  return dataDir;
}

async function listExams(folder: string): Promise<void> {
  const { exams, damagedCount } = await readExams(folder);
  const oldestFirst = exams.toSorted((one, other) => one.exam.createdAt - other.exam.createdAt);
  const rows = oldestFirst.map(({ exam, sittingCount }) => cellsOf(exam, sittingCount));
  await print([["Code", "Date", "State", "Sittings", "Title"] as const, ...rows].map(lineOf).join(""));
  if (damagedCount > 0) throw new Error(`The list lacks ${counted(damagedCount, "exam")}, for damage in hanoi.db.`);
}

type Cells = readonly [code: string, date: string, state: string, sittings: string, title: string];

function cellsOf({ code, createdAt, open, title }: Exam, sittingCount: number): Cells {
  const [date = ""] = new Date(createdAt).toISOString().split("T");
  return [code, date, open ? "open" : "closed", String(sittingCount), printable(title)];
}

/** The title comes last, since no padding lines up all scripts. */
function lineOf([code, date, state, sittings, title]: Cells): string {
  return `${[code.padEnd(16), date.padEnd(10), state.padEnd(6), sittings.padStart(8), title].join("  ").trimEnd()}\n`;
}

async function printResults(folder: string, typedCode: string, rows: KindOfRow | undefined): Promise<void> {
  const { exam, sittings, damagedCount } = await readResults(folder, readCode(typedCode));
  if (!exam) throw new Error(`No exam has the code ${quote(typedCode)}. Run "hanoi exams" for a list.`);
  // The examiner's id is stored nowhere, and the CSV does not show it.
  const view = runAtOnce(viewOfExam(resultsOf("", exam, sittings)));
  await print(runAtOnce(writeExam(view, "csv", rows)));
  if (damagedCount > 0)
    throw new Error(`The results lack ${counted(damagedCount, "sitting")}, for damage in hanoi.db.`);
}
