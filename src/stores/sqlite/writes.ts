import type { Connection } from "./connection.ts";
import { checksumOfRow, type ExamRow, type GameRow } from "./schema.ts";

/** The whole pages of a history are cut to `keptBytes`, and `added` follows them. */
export interface PagesChange {
  readonly keptBytes: number;
  readonly added: Uint8Array;
}

/** A row that has failed its checksum, or that belongs to an exam whose row has. */
export interface DamagedRow {
  readonly source: "games" | "exams";
  /** The game's id, or the exam's code. */
  readonly key: string;
  readonly exam: string | null;
  readonly expiresAt: number;
  readonly json: string;
}

interface GameWrite {
  readonly kind: "add-game" | "change-game";
  readonly row: GameRow;
  /** It is in Latin-1. */
  readonly tail: string;
  readonly pages?: PagesChange;
}

/** One change to the database. It is plain data, so that it can pass to the writer's thread. */
export type Write =
  | GameWrite
  | { readonly kind: "remove-game"; readonly id: string }
  | { readonly kind: "put-exam"; readonly row: ExamRow }
  | { readonly kind: "remove-exam"; readonly code: string }
  | { readonly kind: "set-aside"; readonly row: DamagedRow };

/** Call this inside a transaction. */
export function applyWrite(database: Connection, write: Write): void {
  if (write.kind === "change-game") changeGame(database, write);
  else if (write.kind === "add-game") addGame(database, write);
  else if (write.kind === "remove-game") removeGame(database, write.id);
  else if (write.kind === "put-exam") putExam(database, write.row);
  else if (write.kind === "remove-exam") removeExam(database, write.code);
  else if (write.kind === "set-aside") setAside(database, write.row);
}

/** A sitting's id can come again, so the row may replace a damaged one that could not be set aside. */
function addGame(database: Connection, { row, tail, pages }: GameWrite): void {
  const sql = "REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
  database.run(sql, ...row, ...tailAndChecksum(row, tail));
  if (pages) changePages(database, row[0], pages);
}

/** The columns before `status` never change. Leaving them alone spares a move the work on the indexes. */
const FIXED_COLUMNS = 6;
const UPDATE_GAME = `
  UPDATE games
  SET (status, move_count, refused_count, finished_at, expires_at, head, pages_checksum, tail, checksum) =
    (?, ?, ?, ?, ?, ?, ?, ?, ?)
  WHERE id = ?`;

function changeGame(database: Connection, { row, tail, pages }: GameWrite): void {
  const [id] = row;
  const changedRows = database.run(UPDATE_GAME, ...row.slice(FIXED_COLUMNS), ...tailAndChecksum(row, tail), id);
  // A sitting's exam may have been deleted while the change was on its way, and nothing of it may come back.
  if (changedRows > 0 && pages) changePages(database, id, pages);
}

function tailAndChecksum(row: GameRow, tail: string): [Buffer, number] {
  const bytes = Buffer.from(tail, "latin1");
  return [bytes, checksumOfRow(row, bytes)];
}

/** An undo rewrites the last row, so a row must not be large. Each row has a cost too, so a long list needs large ones. */
const MAX_PAGES_ROW_BYTES = 32 * 1024;

function changePages(database: Connection, id: string, { keptBytes, added }: PagesChange): void {
  database.run("DELETE FROM pages WHERE game = ? AND start >= ?", id, keptBytes);
  const isCut = added.length === 0;
  if (isCut) {
    const sql = "UPDATE pages SET moves = substr(moves, 1, ? - start) WHERE game = ? AND start > ?";
    database.run(sql, keptBytes, id, keptBytes - MAX_PAGES_ROW_BYTES);
  }
  for (let at = 0; at < added.length; at += MAX_PAGES_ROW_BYTES) {
    database.run(
      "INSERT INTO pages VALUES (?, ?, ?)",
      id,
      keptBytes + at,
      added.subarray(at, at + MAX_PAGES_ROW_BYTES),
    );
  }
}

function removeGame(database: Connection, id: string): void {
  database.run("DELETE FROM pages WHERE game = ?", id);
  database.run("DELETE FROM games WHERE id = ?", id);
}

function putExam(database: Connection, row: ExamRow): void {
  database.run("REPLACE INTO exams VALUES (?, ?, ?, ?, ?, ?, ?)", ...row, checksumOfRow(row));
}

function removeExam(database: Connection, code: string): void {
  database.run("DELETE FROM pages WHERE game IN (SELECT id FROM games WHERE exam = ?)", code);
  database.run("DELETE FROM games WHERE exam = ?", code);
  database.run("DELETE FROM damaged WHERE exam = ?", code);
  database.run("DELETE FROM exams WHERE code = ?", code);
  database.run("UPDATE upkeep SET erasure_due = 1");
}

function setAside(database: Connection, { source, key, exam, expiresAt, json }: DamagedRow): void {
  database.run("INSERT INTO damaged VALUES (?, ?, ?, ?)", source, exam, expiresAt, json);
  if (source === "games") removeGame(database, key);
  else database.run("DELETE FROM exams WHERE code = ?", key);
}
