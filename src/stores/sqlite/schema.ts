import { crc32 } from "node:zlib";
import type { Value } from "./connection.ts";

/** Raise this, and keep reading the older formats, when the tables or the format of a head change. */
export const FOLDER_FORMAT = 5;

/**
 * The server reads a game from its `head`, and an exam from its `record`. The columns before those repeat parts of them
 * for people. SQLite keeps the comments, and its shell shows them with `.schema`.
 */
export const SCHEMA = `
PRAGMA user_version = ${FOLDER_FORMAT};

CREATE TABLE exams (
  code TEXT PRIMARY KEY,
  title TEXT,
  open INTEGER,
  created_at INTEGER, -- Times are in milliseconds since 1970.
  expires_at INTEGER,
  record TEXT,
  checksum INTEGER -- It covers the other columns, so a row that is edited counts as damaged.
);

CREATE TABLE games (
  id TEXT PRIMARY KEY,
  exam TEXT, -- The exam's code, if the game is a sitting.
  name TEXT,
  puzzle_number INTEGER,
  optimal_moves INTEGER,
  created_at INTEGER, -- Times are in milliseconds since 1970.
  status TEXT,
  move_count INTEGER,
  refused_count INTEGER,
  finished_at INTEGER,
  expires_at INTEGER,
  head TEXT,
  pages_checksum INTEGER,
  tail BLOB, -- The moves after those in the table "pages".
  checksum INTEGER -- It covers the other columns, so a row that is edited counts as damaged.
);
CREATE INDEX sittings ON games (exam) WHERE exam IS NOT NULL;

CREATE TABLE pages (
  game TEXT,
  start INTEGER, -- Where these bytes lie in the game's history.
  moves BLOB,
  PRIMARY KEY (game, start)
);

CREATE TABLE damaged (
  source TEXT, -- The table that the row was in.
  exam TEXT,
  expires_at INTEGER,
  row TEXT -- The row's values, as a JSON array.
);

CREATE TABLE upkeep (
  erasure_due INTEGER, -- Whether the file may still hold the remains of a deleted exam.
  probe BLOB -- After a failure the server writes here, to find out whether it can save again.
);
INSERT INTO upkeep VALUES (0, NULL);
`;

/** A row of `exams`, without its checksum. */
export type ExamRow = [code: string, title: string, open: number, createdAt: number, expiresAt: number, record: string];

/** A row of `games`, without its tail and its checksum. */
export type GameRow = [
  id: string,
  exam: string | null,
  name: string | null,
  puzzleNumber: number | null,
  optimalMoves: number,
  createdAt: number,
  status: string,
  moveCount: number,
  refusedCount: number,
  finishedAt: number | null,
  expiresAt: number,
  head: string,
  pagesChecksum: number,
];

/** SQLite has no checksums of its own, so a flipped bit would otherwise change a game in silence. */
export function checksumOfRow(values: readonly Value[], tail: Uint8Array | string = ""): number {
  // The tail comes first, because for an empty buffer Node may return 0 in place of the checksum so far.
  return crc32(values.join("\n"), crc32(tail));
}
