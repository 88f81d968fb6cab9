import { ClassicLevel } from "classic-level";
import { decodeExam, decodeHead } from "../head.ts";
import { type Contents, emptyContents, type HeldGame } from "../memory/contents.ts";
import { checksumOf, PAGE_BYTES, PagedHistory, pagesIn } from "../memory/paged-history.ts";
import { FolderError } from "../sqlite/errors.ts";
import { valueInRecord } from "./records.ts";

// The database has these keys:
//
//   game:ID         a game, with the tail of its history
//   page:ID:00012   a page of that game's history
//   exam:CODE       an exam
//   spare:CODE      a second copy of that exam, from format 4 on
//   gone:ID         a mark that a game or an exam was deleted. An exam's sittings may not have followed it yet

type Level = ClassicLevel<string, Buffer>;

interface StoredGame {
  readonly head: string;
  /** It is in Latin-1. */
  readonly tail: string;
  readonly pagesChecksum: number | undefined;
}

/** How a format stores its games and pages. */
interface Format {
  gameIn(key: string, value: Buffer): StoredGame;
  pageIn(key: string, value: Buffer): Buffer;
}

/** A game is its head, a newline and its tail. A page is plain bytes. */
const FORMAT_1: Format = {
  gameIn(_key, value) {
    const text = value.toString();
    const endOfHead = text.indexOf("\n");
    return { head: text.slice(0, endOfHead), tail: text.slice(endOfHead + 1), pagesChecksum: undefined };
  },
  pageIn: (_key, value) => value,
};

/** A game is "CHECKSUM TAIL HEAD". Its tail and its pages are in base64. */
const LATER_FORMATS: Format = {
  gameIn(key, value) {
    const text = checkedValue(key, value);
    const [checksum = "", tail = ""] = text.split(" ", 2);
    return { head: text.slice(`${checksum} ${tail} `.length), tail: atob(tail), pagesChecksum: Number(checksum) };
  },
  pageIn: (key, value) => Buffer.from(checkedValue(key, value), "base64"),
};

const PAGE_NUMBER_DIGITS = 5;
/** LevelDB maps each open table into memory. This is the fewest that it allows. */
const MAX_OPEN_FILES = 74;

/** Reads all of a LevelDB, and throws unless every game and exam is whole. */
export async function readContents(location: string, { isFormat1 }: { isFormat1: boolean }): Promise<Contents> {
  const options = { createIfMissing: false, valueEncoding: "buffer", maxOpenFiles: MAX_OPEN_FILES };
  const level: Level = new ClassicLevel(location, options);
  try {
    return await readAll(level, isFormat1 ? FORMAT_1 : LATER_FORMATS);
  } catch (error) {
    if (error instanceof FolderError) throw error;
    const cause = causeOf(error);
    // A full disk or a want of descriptors says nothing about the files.
    throw cause.code === "LEVEL_IO_ERROR" ? cause : oldDamage(cause.message);
  } finally {
    await level.close();
  }
}

async function readAll(level: Level, format: Format): Promise<Contents> {
  await level.open();
  const contents = emptyContents();
  const tombstones = await level.keys(rangeOf("gone")).all();
  const deleted = new Set(tombstones.map((key) => key.split(":")[1]));

  for (const kind of ["spare", "exam"]) {
    for await (const [key, value] of level.iterator(rangeOf(kind))) {
      const exam = decodeExam(checkedValue(key, value));
      if (!deleted.has(exam.code)) contents.exams.set(exam.code, exam);
    }
  }
  for await (const [key, value] of level.iterator(rangeOf("game"))) {
    const held = withHistory(level, format, format.gameIn(key, value));
    const { id, sitting } = held.game.terms;
    if (deleted.has(id) || (sitting && deleted.has(sitting.code))) continue;
    if (sitting && !contents.exams.has(sitting.code)) throw oldDamage("a sitting has lost its exam");
    contents.games.set(id, held);
  }
  return contents;
}

function withHistory(level: Level, format: Format, { head, tail, pagesChecksum }: StoredGame): HeldGame {
  const game = decodeHead(head);
  const pageCount = pagesIn(game.progress.moveCount);
  const readPage = (_: unknown, page: number): Buffer => {
    const key = `page:${game.terms.id}:${String(page).padStart(PAGE_NUMBER_DIGITS, "0")}`;
    const value = level.getSync(key);
    if (!value) throw oldDamage("a game has lost some of its moves");
    return format.pageIn(key, value);
  };
  const pages = Buffer.concat(Array.from({ length: pageCount }, readPage));
  const checksum = checksumOf(pages);
  const isWhole = pages.length === pageCount * PAGE_BYTES && (pagesChecksum ?? checksum) === checksum;
  if (!isWhole) throw oldDamage("a history does not match its game");
  return { game, history: PagedHistory.of(pages, tail, checksum), isChanging: false };
}

function checkedValue(key: string, record: Buffer): string {
  const value = valueInRecord(key, record.toString());
  if (value === undefined) throw oldDamage("a record fails its checksum");
  return value;
}

/** The keys of one kind. ";" is the character after ":". */
function rangeOf(kind: string): { gt: string; lt: string } {
  return { gt: `${kind}:`, lt: `${kind};` };
}

export function oldDamage(cause: string): FolderError {
  const fix = "Start release 4.0.0 on it once, which repairs it, and then this release again";
  return new FolderError(`is damaged (${cause}), so it was not upgraded`, fix);
}

/** classic-level wraps some of its errors. */
export function causeOf(error: unknown): NodeJS.ErrnoException {
  return ((error as Error).cause ?? error) as NodeJS.ErrnoException;
}
