import type { Dirent } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, join } from "node:path";
import { printable } from "../../puzzle/error.ts";
import { counted } from "../../render/status.ts";
import { statsOf } from "./input.ts";

/** What Windows and macOS put in a folder or an archive, in lower case. */
const SYSTEM_NAMES = new Set(["thumbs.db", "ehthumbs.db", "desktop.ini", "$recycle.bin", "__macosx", "icon\r"]);
/** Windows marks a download with a second file, such as "ada.txt:Zone.Identifier". */
const DOWNLOAD_MARK = "zone.identifier";

interface FoundFile {
  readonly path: string;
  /** Whether it, or a folder around it, is hidden or belongs to the system. */
  readonly isIgnored: boolean;
}

/** The files to grade in a folder and below it. A direct subfolder without any is listed itself, so that it is seen. */
export async function answersIn(folder: string, only: string | undefined): Promise<string[]> {
  const isWanted = await matcherOf(only);
  const answersByEntry: string[][] = [];
  let ignoredCount = 0;
  for (const entry of await entriesOf(folder)) {
    const isIgnored = isHiddenOrSystem(entry.name);
    const files = await filesAt(folder, entry, isIgnored);
    const visible = files.filter((file) => !file.isIgnored).map((file) => file.path);
    ignoredCount += files.length - visible.length;
    const answers = visible.filter((path) => isWanted(basename(path)));
    const isEmptyFolder = entry.isDirectory() && !isIgnored && answers.length === 0;
    answersByEntry.push(isEmptyFolder ? [join(folder, entry.name)] : answers);
  }
  if (ignoredCount > 0) {
    console.error(`hanoi: ${printable(folder)}: left out ${counted(ignoredCount, "hidden or system file")}.`);
  }
  const answers = answersByEntry.flat();
  if (answers.length === 0) throw new Error("The folder holds no file to grade.");
  return answers;
}

/** The library is loaded only for a pattern, so that the command starts sooner without one. */
async function matcherOf(pattern: string | undefined): Promise<(name: string) => boolean> {
  if (pattern === undefined) return () => true;
  const { default: picomatch } = await import("picomatch");
  return picomatch(pattern, { nocase: true });
}

function isHiddenOrSystem(name: string): boolean {
  const lowerCase = name.toLowerCase();
  return name.startsWith(".") || SYSTEM_NAMES.has(lowerCase) || lowerCase.endsWith(DOWNLOAD_MARK);
}

/** They are sorted as people count, with "9.txt" before "10.txt". */
async function entriesOf(folder: string): Promise<Dirent[]> {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const entries = await readdir(folder, { withFileTypes: true });
  return entries.sort((one, other) => compare(one.name, other.name));
}

/** The file that an entry of a folder is, or all the files below it. Links to folders are not followed. */
async function filesAt(folder: string, entry: Dirent, isIgnored: boolean): Promise<FoundFile[]> {
  const path = join(folder, entry.name);
  if (!entry.isDirectory()) return (await countsAsFile(path, entry)) ? [{ path, isIgnored }] : [];
  const children = await entriesOf(path).catch((error) => {
    // The system may keep its own folders from us, which is no fault.
    if (isIgnored) return [];
    throw error;
  });
  const filesByChild: FoundFile[][] = [];
  for (const child of children) {
    filesByChild.push(await filesAt(path, child, isIgnored || isHiddenOrSystem(child.name)));
  }
  return filesByChild.flat();
}

async function countsAsFile(path: string, entry: Dirent): Promise<boolean> {
  if (!entry.isSymbolicLink()) return entry.isFile();
  const target = await statsOf(path);
  // A broken link counts, so that it is reported.
  return target === undefined || target.isFile();
}
