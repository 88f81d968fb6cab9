import { availableParallelism } from "node:os";
import { type VerifyOptions, verify as verifyAnswer } from "../library/verify.ts";
import { printable, quote } from "../puzzle/error.ts";
import { isSolved } from "../puzzle/grade.ts";
import { Puzzle } from "../puzzle/puzzle.ts";
import { checkReadOptions } from "../reader/read-answer.ts";
import type { ListFormat } from "../render/moves.ts";
import { describeVerdict } from "../render/verdict.ts";
import { explanationOf } from "./grading/explanation.ts";
import { batchesOfFiles } from "./grading/files.ts";
import type { GradedBatch } from "./grading/grade-batch.ts";
import { isFolder, readInput, STANDARD_INPUT } from "./grading/input.ts";
import { batchesOfRows } from "./grading/json-lines.ts";
import { gradeInParallel } from "./grading/parallel.ts";
import { Progress } from "./grading/progress.ts";
import type { Report } from "./grading/result.ts";
import { readOptionPaths } from "./grading/row-options.ts";
import { TextReport } from "./grading/text-report.ts";
import { print } from "./print.ts";

/** The flags that say what to grade and what to print. The others are options for grading itself. */
interface CommandFlags {
  readonly format?: ListFormat | undefined;
  readonly explain?: boolean | undefined;
  readonly jobs?: number | undefined;
  readonly only?: string | undefined;
  readonly jsonl?: boolean | undefined;
  readonly field?: string | undefined;
  readonly map?: string[] | undefined;
  readonly by?: string | undefined;
}

const EXIT = { solved: 0, unsolved: 1, badInput: 2 };
const LINES_PER_WRITE = 500;
const BYTE_ORDER_MARK = "\ufeff";

export async function verify(paths: string[], flags: CommandFlags & VerifyOptions): Promise<void> {
  const { format, explain, jobs, only, jsonl, field, map, by, ...options } = flags;
  const hasFlagsForRows = field !== undefined || map !== undefined;
  if (hasFlagsForRows && !jsonl) throw new Error("--field and --map need --jsonl.");
  // Flags that make no sense are reported once, and not as a fault of each file. With rows, they may be incomplete.
  if (!jsonl) checkReadOptions(new Puzzle(options), options);

  const inputs = paths.length > 0 ? paths : [STANDARD_INPUT];
  if (only !== undefined && (jsonl || !(await hasFolder(inputs))))
    throw new Error("--only needs a folder, and no --jsonl.");
  const wantsOneVerdict = !jsonl && !by && format !== "csv" && (await isOneFile(inputs));
  if (wantsOneVerdict) return verifyOne(inputs[0] as string, flags, options);
  if (explain) throw new Error("--explain takes one file or standard input, without --jsonl, --by or --format csv.");
  return verifyMany(inputs, flags, options);
}

async function isOneFile([path = STANDARD_INPUT, ...others]: readonly string[]): Promise<boolean> {
  return others.length === 0 && !(await isFolder(path));
}

/** A folder's CSV is for a teacher's spreadsheet. Without the mark, Excel would misread names in other scripts. */
async function needsByteOrderMark(inputs: readonly string[], { format, jsonl }: CommandFlags): Promise<boolean> {
  return format === "csv" && !jsonl && (await hasFolder(inputs));
}

async function hasFolder(inputs: readonly string[]): Promise<boolean> {
  const areFolders = await Promise.all(inputs.map(isFolder));
  return areFolders.includes(true);
}

async function verifyOne(path: string, { format, explain }: CommandFlags, options: VerifyOptions): Promise<void> {
  const answer = await readInput(path);
  const verdict = verifyAnswer(answer, options);
  if (path.endsWith(".jsonl") && !isSolved(verdict)) {
    console.error("hanoi: if this file has an answer in each row, add --jsonl.");
  }
  process.exitCode = isSolved(verdict) ? EXIT.solved : EXIT.unsolved;
  if (explain) await printLines(explanationOf(answer, options));
  await print(format === "json" ? `${JSON.stringify(verdict)}\n` : describeVerdict(verdict));
}

async function verifyMany(inputs: readonly string[], flags: CommandFlags, options: VerifyOptions): Promise<void> {
  const paths = readOptionPaths(flags.map ?? []);
  const report = await reportFor(flags, options);
  const settings = { options, field: flags.field ?? "answer", paths, printsJsonLines: report === undefined };
  const batches = flags.jsonl ? batchesOfRows(inputs) : batchesOfFiles(inputs, { only: flags.only });
  // More threads than cores would only take more memory.
  const jobs = Math.min(flags.jobs ?? Number.POSITIVE_INFINITY, availableParallelism());
  const progress = new Progress();
  const unseenPaths = new Set(Object.values(paths));
  let exitCode = EXIT.solved;

  if (await needsByteOrderMark(inputs, flags)) await print(BYTE_ORDER_MARK);
  for await (const graded of gradeInParallel(batches, settings, jobs)) {
    exitCode = Math.max(exitCode, exitCodeOf(graded));
    // If the output is closed now, the answers that were never graded must not count as solved.
    process.exitCode = Math.max(exitCode, EXIT.unsolved);
    for (const path of graded.foundPaths) unseenPaths.delete(path);
    await printBatch(graded, report, progress);
  }
  progress.clear();
  process.exitCode = exitCode;
  if (report) await printLines(report.end());

  // A path that no row has is likely misspelt. If a row was refused for that, its own message has said so.
  const [unseenPath] = unseenPaths;
  if (unseenPath !== undefined && progress.count > 0 && exitCode !== EXIT.badInput) {
    throw new Error(`--map: no row has a field named ${quote(unseenPath)}.`);
  }
}

/**
 * Resolves to undefined if the output is a line of JSON for each answer, which `grade-batch.ts` writes. The reports
 * that need the CSV library are loaded only here, so that the command starts sooner without them.
 */
async function reportFor(flags: CommandFlags, { listMoves = false }: VerifyOptions): Promise<Report | undefined> {
  if (flags.by) {
    const { SummaryReport } = await import("./grading/summary.ts");
    return new SummaryReport(flags.by, flags.format ?? "text");
  }
  const format = flags.format ?? (flags.jsonl ? "json" : "text");
  if (format === "csv") {
    const { CsvReport } = await import("./grading/csv-report.ts");
    return new CsvReport(listMoves);
  }
  return format === "text" ? new TextReport() : undefined;
}

function exitCodeOf({ failures, areAllSolved }: GradedBatch): number {
  if (failures.length > 0) return EXIT.badInput;
  return areAllSolved ? EXIT.solved : EXIT.unsolved;
}

async function printBatch(graded: GradedBatch, report: Report | undefined, progress: Progress): Promise<void> {
  const { failures, output } = graded;
  const text = "jsonLines" in output ? output.jsonLines : output.results.map((each) => report?.add(each)).join("");
  if (failures.length > 0 || (text && process.stdout.isTTY)) progress.clear();
  for (const failure of failures) console.error(`hanoi: ${printable(failure)}`);
  if (text) await printSafely(text);
  progress.advance(graded.count);
}

async function printLines(lines: Iterable<string>): Promise<void> {
  let waiting: string[] = [];
  for (const line of lines) {
    waiting.push(line);
    if (waiting.length < LINES_PER_WRITE) continue;
    await printSafely(waiting.join(""));
    waiting = [];
  }
  await printSafely(waiting.join(""));
}

/** CSV and JSON keep a field as it is, but its control characters must not reach a terminal. */
function printSafely(lines: string): Promise<void> {
  return print(process.stdout.isTTY ? lines.replace(/[^\n]+/g, printable) : lines);
}
