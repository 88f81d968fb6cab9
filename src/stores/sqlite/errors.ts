import { printable } from "../../puzzle/error.ts";
import { isCorruption } from "./connection.ts";

/** Why a data folder cannot be opened, in words that follow the folder's name, and what to do about it. */
export class FolderError extends Error {
  readonly fix: string;

  constructor(problem: string, fix: string) {
    super(problem);
    this.fix = fix;
  }
}

export function newerFormat(): FolderError {
  return new FolderError("was written by a newer release", "Run that release");
}

export function inUse(): FolderError {
  return new FolderError("is in use by another server", "Stop that server, or choose another PORT");
}

export function damaged(cause: string): FolderError {
  const fix = 'Restore a backup from "hanoi backup", or save what is left with "sqlite3 hanoi.db .recover"';
  return new FolderError(`is damaged (${cause}), and nothing was changed`, fix);
}

/** One line for the operator, which says why a data folder cannot be opened and what to do. */
export function explainFailure(folder: string, error: unknown): Error {
  const { message, fix } = asFolderError(error);
  return new Error(printable(`The data folder ${folder} ${message}. ${fix}. HANOI_DATA_DIR chooses another folder.`));
}

function asFolderError(error: unknown): FolderError {
  // An error that comes from a thread keeps its fields, but not its class.
  if ((error as FolderError).fix) return error as FolderError;
  const { message } = error as Error;
  if (isCorruption(error)) return damaged(message);
  // Any other error says nothing about the files, and SQLite's own words often do not tell its causes apart.
  const fix = "See that its disk is not full, that this user may write there, and that enough files may be open";
  return new FolderError(`cannot be written or read (${message})`, fix);
}
