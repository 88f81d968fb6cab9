import { statSync } from "node:fs";
import type { Exam } from "../../exams/exam.ts";
import type { Game } from "../../games/game.ts";
import { decodeExam, decodeHead } from "../head.ts";
import { type Contents, emptyContents, type HeldGame } from "../memory/contents.ts";
import { checksumOf, PagedHistory, pagesIn } from "../memory/paged-history.ts";
import { Connection, type Value } from "./connection.ts";
import { damaged, newerFormat } from "./errors.ts";
import { checksumOfRow, type ExamRow, FOLDER_FORMAT, type GameRow } from "./schema.ts";
import type { DamagedRow } from "./writes.ts";

type StoredExam = [...ExamRow, checksum: number];
type StoredGame = [...GameRow, tail: Uint8Array, checksum: number];

/** Checks a database, and lets `read` see it as it stands at one moment. It changes nothing, and a server may be running. */
export function readDatabase<Result>(file: string, read: (database: Connection) => Result): Result {
  // SQLite would take a missing or empty file for a new database, and delete its log.
  if (!statSync(file, { throwIfNoEntry: false })?.size) throw damaged("hanoi.db is missing or empty");
  const database = new Connection(file, { readOnly: true });
  try {
    database.exec("BEGIN");
    const format = database.valueOf("PRAGMA user_version") as number;
    if (format > FOLDER_FORMAT) throw newerFormat();
    if (database.valueOf("PRAGMA integrity_check(1)") !== "ok")
      throw damaged("hanoi.db fails SQLite's integrity check");
    return read(database);
  } finally {
    database.close();
  }
}

export interface Loaded {
  readonly contents: Contents;
  /** These are left out of `contents`. */
  readonly damaged: DamagedRow[];
  readonly isErasureDue: boolean;
}

export function load(database: Connection): Loaded {
  const contents = emptyContents();
  const damagedRows: DamagedRow[] = [];
  for (const row of database.iterate<StoredExam>("SELECT * FROM exams")) {
    const exam = examIn(row);
    if (exam) contents.exams.set(exam.code, exam);
    else damagedRows.push(damagedExam(row));
  }
  for (const row of database.iterate<StoredGame>("SELECT * FROM games")) {
    const [, code] = row;
    const hasLostItsExam = code !== null && !contents.exams.has(code);
    const held = hasLostItsExam ? undefined : heldGameIn(database, row);
    if (held) contents.games.set(held.game.terms.id, held);
    else damagedRows.push(damagedGame(database, row));
  }

  // An exam's own row may be damaged in its expiry, so its sittings come later and overrule it.
  const setAsideBefore = database.all<[string, number]>("SELECT exam, expires_at FROM damaged ORDER BY source");
  const damagedNow = damagedRows.map((row) => [row.exam, row.expiresAt] as const);
  for (const [code, expiresAt] of [...setAsideBefore, ...damagedNow]) {
    if (code !== null && !contents.exams.has(code)) contents.lostExams.set(code, expiresAt);
  }
  const isErasureDue = database.valueOf("SELECT erasure_due FROM upkeep") !== 0;
  return { contents, damaged: damagedRows, isErasureDue };
}

/** Each game with its history, one at a time, or undefined in the place of one that is damaged. */
export function* gamesIn(database: Connection): Iterable<HeldGame | undefined> {
  for (const row of database.iterate<StoredGame>("SELECT * FROM games")) yield heldGameIn(database, row);
}

/** Each exam, or undefined in the place of one whose row is damaged. */
export function examsIn(database: Connection): (Exam | undefined)[] {
  return database.all<StoredExam>("SELECT * FROM exams").map(examIn);
}

/** Each sitting of an exam, or undefined in the place of one whose row is damaged. */
export function sittingsIn(database: Connection, code: string): (Game | undefined)[] {
  return database.all<StoredGame>("SELECT * FROM games WHERE exam = ?", code).map(gameIn);
}

function examIn(row: StoredExam): Exam | undefined {
  const [, , , , , record, checksum] = row;
  return checksumOfRow(row.slice(0, -1)) === checksum ? decodeExam(record) : undefined;
}

/** The columns of a game's row that the server reads. */
type LastColumns = [head: string, pagesChecksum: number, tail: Uint8Array, checksum: number];

function lastColumnsOf(row: StoredGame): LastColumns {
  return row.slice(-4) as LastColumns;
}

function gameIn(row: StoredGame): Game | undefined {
  const [head, , tail, checksum] = lastColumnsOf(row);
  // Damage can also change the type of a value.
  const isWhole = tail instanceof Uint8Array && checksumOfRow(row.slice(0, -2), tail) === checksum;
  return isWhole ? decodeHead(head) : undefined;
}

function heldGameIn(database: Connection, row: StoredGame): HeldGame | undefined {
  const game = gameIn(row);
  if (!game) return undefined;
  const [, checksum, tail] = lastColumnsOf(row);
  const hasPages = pagesIn(game.progress.moveCount) > 0;
  const pages = Buffer.concat(hasPages ? pagesOf(database, game.terms.id) : []);
  if (checksumOf(pages) !== checksum) return undefined;
  return { game, history: PagedHistory.of(pages, Buffer.from(tail).toString("latin1"), checksum), isChanging: false };
}

function pagesOf(database: Connection, id: string): Uint8Array[] {
  const sql = "SELECT CAST(moves AS BLOB) FROM pages WHERE game = ? AND moves IS NOT NULL ORDER BY start";
  return database.all<[Uint8Array]>(sql, id).flat();
}

function damagedExam(row: StoredExam): DamagedRow {
  const [code, , , , expiresAt] = row;
  return { source: "exams", key: code, exam: code, expiresAt, json: jsonOf(row) };
}

/** The game's pages follow its own columns. */
function damagedGame(database: Connection, row: StoredGame): DamagedRow {
  const [id, exam, , , , , , , , , expiresAt] = row;
  return { source: "games", key: id, exam, expiresAt, json: jsonOf([...row, ...pagesOf(database, id)]) };
}

function jsonOf(values: readonly Value[]): string {
  return JSON.stringify(values.map((each) => (each instanceof Uint8Array ? Buffer.from(each).toString("hex") : each)));
}
