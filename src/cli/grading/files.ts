import { type VerifyOptions, verify } from "../../library/verify.ts";
import type { Batch, FileBatch } from "./batch.ts";
import { answersIn } from "./folders.ts";
import { readInput, statsOf } from "./input.ts";
import { type RawFields, rawJsonOf } from "./raw-json.ts";
import { notGraded, type Result } from "./result.ts";

const BATCH_BYTES = 128 * 1024;
/** Opening a file takes about as long as grading so many bytes. */
const BYTES_PER_FILE = 2048;

interface Source {
  /** A pattern such as "*.txt" for the names of the files to grade in a folder. */
  readonly only?: string | undefined;
  /** Whether the paths come from `answersIn`, which lists a folder only if it holds nothing to grade. */
  readonly areFromFolder?: boolean;
}

/** Puts each file, and each file in each folder and below it, into batches. */
export async function* batchesOfFiles(
  paths: readonly string[],
  { only, areFromFolder }: Source,
): AsyncGenerator<Batch> {
  const placeWidth = paths.reduce((widest, path) => Math.max(widest, path.length), 0);
  let waiting: string[] = [];
  let size = 0;
  function takeBatch(): Batch {
    const batch: Batch = { kind: "files", paths: waiting, placeWidth, size };
    waiting = [];
    size = 0;
    return batch;
  }

  for (const path of paths) {
    const stats = await statsOf(path);
    if (stats?.isFile()) {
      waiting.push(path);
      size += BYTES_PER_FILE + stats.size;
      if (size >= BATCH_BYTES) yield takeBatch();
      continue;
    }
    yield takeBatch();
    const isFolder = stats?.isDirectory() ?? false;
    if (isFolder && !areFromFolder) {
      yield* batchesOfFolder(path, only);
    } else {
      // A batch of size 0 stays on the main thread, which alone can read standard input.
      yield { kind: "files", paths: [path], placeWidth, size: 0, areEmptyFolders: isFolder };
    }
  }
  yield takeBatch();
}

async function* batchesOfFolder(folder: string, only: string | undefined): AsyncGenerator<Batch> {
  try {
    yield* batchesOfFiles(await answersIn(folder, only), { areFromFolder: true });
  } catch (error) {
    yield { kind: "results", results: [notGraded(folder, fieldsOfFile(folder), error)], size: 0 };
  }
}

export async function gradeFiles(batch: FileBatch, options: VerifyOptions): Promise<Result[]> {
  const { paths, placeWidth, areEmptyFolders } = batch;
  const results: Result[] = [];
  for (const path of paths) {
    const fields = fieldsOfFile(path);
    try {
      const answer = areEmptyFolders ? "" : await readInput(path);
      results.push({ place: path, placeWidth, fields, outcome: verify(answer, options) });
    } catch (error) {
      results.push(notGraded(path, fields, error));
    }
  }
  return results;
}

function fieldsOfFile(path: string): RawFields {
  return new Map([["file", rawJsonOf(path)]]);
}
