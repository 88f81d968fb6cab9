/** Node's errors give their cause as a code. LevelDB's give it only in words, at the very end of the message. */
interface Cause {
  readonly codes: readonly string[];
  /** It must match only at the end, since a message also holds a path, and a folder may have any name. */
  readonly words: RegExp;
}

const OUT_OF_SPACE: Cause = {
  codes: ["ENOSPC", "EDQUOT", "EFBIG"],
  words: /(?:No space left on device|quota exceeded|File too large)$/i,
};
const NOT_WRITABLE: Cause = {
  codes: ["EACCES", "EPERM", "EROFS", "ENOTDIR", "EEXIST"],
  words: /(?:Permission denied|Read-only file system)$/,
};

export class NewerFormatError extends Error {}

/** classic-level wraps some of its errors. */
export function causeOf(error: unknown): NodeJS.ErrnoException {
  return ((error as Error).cause ?? error) as NodeJS.ErrnoException;
}

export function isOutOfSpace(error: unknown): boolean {
  return hasCause(error, OUT_OF_SPACE);
}

/** Whether the cause is a lock, a full disk or a missing permission. Such an error says nothing about the files. */
export function isAccessError(error: unknown): boolean {
  return isLocked(error) || isOutOfSpace(error) || isNotWritable(error);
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
  return hasCause(error, NOT_WRITABLE) || causeOf(error).syscall === "mkdir";
}

function hasCause(error: unknown, { codes, words }: Cause): boolean {
  const { code = "", message } = causeOf(error);
  return codes.includes(code) || words.test(message);
}
