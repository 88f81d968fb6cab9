// This is the only file that imports the driver. `node:sqlite` can take its place once Node 20 is not supported.
import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from "@photostructure/sqlite";

export type Value = string | number | Uint8Array | null;

/** How long we wait for a lock that someone else holds, such as an `sqlite3` shell. */
export const LOCK_WAIT_MS = 250;

/** An open SQLite file. It prepares each statement once. */
export class Connection {
  readonly #database: DatabaseSyncInstance;
  readonly #statements = new Map<string, StatementSyncInstance>();

  constructor(file: string, { readOnly = false } = {}) {
    this.#database = new DatabaseSync(file, { readOnly, timeout: LOCK_WAIT_MS });
  }

  /** Runs statements that take no values. */
  exec(sql: string): void {
    this.#database.exec(sql);
  }

  /** Returns how many rows have changed. */
  run(sql: string, ...values: Value[]): number {
    return this.#prepared(sql).run(...values).changes;
  }

  /** Each row is the list of its columns' values. */
  all<Row extends Value[]>(sql: string, ...values: Value[]): Row[] {
    return this.#prepared(sql).all(...values);
  }

  /** Like `all`, but it holds only one row in memory at a time. */
  iterate<Row extends Value[]>(sql: string, ...values: Value[]): Iterable<Row> {
    return this.#prepared(sql).iterate(...values);
  }

  /** The first column of the first row. */
  valueOf(sql: string): Value | undefined {
    return this.#prepared(sql).get()?.[0];
  }

  /** The work is stored wholly or not at all. */
  transact(work: () => void): void {
    this.exec("BEGIN IMMEDIATE");
    try {
      work();
      this.exec("COMMIT");
    } finally {
      this.#rollBack();
    }
  }

  /**
   * If anything but `exec` was used, the driver keeps the file open until the statements are collected as garbage, or
   * until the thread ends. So this at least ends the transaction, which would keep its locks.
   */
  close(): void {
    this.#rollBack();
    this.#database.close();
  }

  /** After some failures, such as a full disk, SQLite has rolled back by itself. */
  #rollBack(): void {
    if (this.#database.isTransaction) this.exec("ROLLBACK");
  }

  #prepared(sql: string): StatementSyncInstance {
    const known = this.#statements.get(sql);
    if (known) return known;
    const statement = this.#database.prepare(sql);
    statement.setReturnArrays(true);
    this.#statements.set(sql, statement);
    return statement;
  }
}

const SQLITE_BUSY = 5;
const SQLITE_CORRUPT = 11;
const SQLITE_NOTADB = 26;
/** SQLite's words for SQLITE_CORRUPT. The driver leaves the code out of the errors of `all` and `iterate`. */
const MALFORMED = "database disk image is malformed";

/** An extended result code has its primary code in its lowest byte. */
function resultCodeOf(error: unknown): number {
  return ((error as { errcode?: number }).errcode ?? 0) & 0xff;
}

export function isLocked(error: unknown): boolean {
  return resultCodeOf(error) === SQLITE_BUSY;
}

export function isCorruption(error: unknown): boolean {
  return [SQLITE_CORRUPT, SQLITE_NOTADB].includes(resultCodeOf(error)) || (error as Error).message === MALFORMED;
}
