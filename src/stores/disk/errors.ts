// LevelDB wraps its errors, and gives the system's cause only in words. So these patterns match words as well as codes.

const OUT_OF_SPACE = /ENOSPC|EDQUOT|EFBIG|No space|quota|too large/;
const NOT_WRITABLE = /EACCES|EPERM|EROFS|ENOTDIR|EEXIST|mkdir|Permission denied|Read-only/;

export class NewerFormatError extends Error {}

export function causeOf(error: unknown): NodeJS.ErrnoException {
  return ((error as Error).cause ?? error) as NodeJS.ErrnoException;
}

export function isOutOfSpace(error: unknown): boolean {
  return OUT_OF_SPACE.test(codeAndMessageOf(error));
}

/** Whether the fault lies in the folder's files, and not in a lock, a full disk or a missing permission. */
export function isDamage(error: unknown): boolean {
  return !isLocked(error) && !isOutOfSpace(error) && !isNotWritable(error);
}

/** One line for the operator, which says why a data folder cannot be opened and what to do. */
export function explainFailure(folder: string, error: unknown): Error {
  const { message } = causeOf(error);
  const failure = (problem: string, fix: string): Error =>
    new Error(`The data folder ${folder} ${problem}. ${fix}, or set HANOI_DATA_DIR to another folder, or to off.`);
  if (error instanceof NewerFormatError) return failure("was written by a newer release", "Run that release");
  if (isLocked(error)) return failure("is in use by another server", "Stop that server, choose another PORT");
  if (isOutOfSpace(error)) return failure(`cannot be written (${message})`, "Make room on its disk");
  if (isNotWritable(error)) return failure(`cannot be written (${message})`, "Make it writable");
  return failure(`is damaged (${message})`, "Restore it from a backup, move it away");
}

function isLocked(error: unknown): boolean {
  return causeOf(error).code === "LEVEL_LOCKED";
}

function isNotWritable(error: unknown): boolean {
  return NOT_WRITABLE.test(codeAndMessageOf(error));
}

function codeAndMessageOf(error: unknown): string {
  const { code, message } = causeOf(error);
  return `${code} ${message}`;
}
