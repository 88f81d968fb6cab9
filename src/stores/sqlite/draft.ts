import * as fs from "node:fs/promises";
import type { Contents } from "../memory/contents.ts";
import { Connection } from "./connection.ts";
import { draftIn, PRIVATE_FILE_MODE } from "./layout.ts";
import { rowOfExam, rowOfGame } from "./rows.ts";
import { SCHEMA } from "./schema.ts";
import { applyWrite } from "./writes.ts";

/** Builds a database with these contents under another name, which is `draftIn(folder)`. */
export async function writeDraft(folder: string, contents: Contents): Promise<void> {
  const draft = draftIn(folder);
  await fs.rm(draft, { force: true });
  try {
    // SQLite gives its log the same permissions.
    await fs.writeFile(draft, "", { mode: PRIVATE_FILE_MODE });
    fill(draft, contents);
  } catch (error) {
    // If the disk ran full, half a database would keep it full.
    await fs.rm(draft, { force: true });
    throw error;
  }
}

function fill(file: string, { exams, games }: Contents): void {
  const database = new Connection(file);
  try {
    // A draft that a crash cuts short is thrown away, so it needs no journal on the disk.
    database.exec("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = FULL");
    database.transact(() => {
      database.exec(SCHEMA);
      for (const exam of exams.values()) applyWrite(database, { kind: "put-exam", row: rowOfExam(exam) });
      for (const { game, history } of games.values()) {
        const pages = { keptBytes: 0, added: history.pages };
        applyWrite(database, { kind: "add-game", row: rowOfGame(game, history.checksum), tail: history.tail, pages });
      }
    });
  } finally {
    database.close();
  }
}
