import { Readable } from "node:stream";
import type { Piscina } from "piscina";
import { safeEndingOf } from "../../common/safe-ending.ts";
import { builtFile } from "../../package-info.ts";
import type { Batch, GradingSettings } from "./batch.ts";
import gradeBatch, { type GradedBatch } from "./grade-batch.ts";

const WORKER_PROGRAM = builtFile("cli/grading/grade-batch.js");
/**
 * A new thread takes most of a second to load and optimize the reader. One thread makes up for that only on an input of
 * more than this size, and two threads on half of it.
 */
const BYTES_BEFORE_ONE_THREAD = 32 * 1024 * 1024;
/** A smaller batch shows that the input comes slowly, as when a program waits for each verdict. It is graded at once. */
const MIN_BYTES_FOR_THREAD = 16 * 1024;
/** A thread has its next batches at hand, since the main thread may be busy when it finishes one. */
const BATCHES_PER_THREAD = 3;

/** Grades the batches on up to `jobs` threads, and gives their results in order, each as soon as it is ready. */
export async function* gradeInParallel(
  batches: AsyncIterable<Batch>,
  settings: GradingSettings,
  jobs: number,
): AsyncGenerator<GradedBatch> {
  if (jobs === 1) {
    for await (const batch of batches) yield await gradeBatch({ batch, settings });
    return;
  }

  // The main thread is one of the jobs. It grades a batch itself whenever the other threads have enough to do.
  const threads = jobs - 1;
  let pool: Promise<Pool> | undefined;
  let batchesInPool = 0;
  let bytesSoFar = 0;
  async function grade(batch: Batch): Promise<GradedBatch> {
    bytesSoFar += batch.size;
    const isWorthAThread = bytesSoFar >= BYTES_BEFORE_ONE_THREAD / threads && batch.size >= MIN_BYTES_FOR_THREAD;
    if (!isWorthAThread || batchesInPool === threads * BATCHES_PER_THREAD) return gradeBatch({ batch, settings });
    pool ??= startPool(threads);
    batchesInPool++;
    const graded = await (await pool).piscina.run({ batch, settings });
    batchesInPool--;
    return graded;
  }

  // `map` reads only this far ahead of the output, so memory does not grow with the input.
  const concurrency = 2 * jobs * BATCHES_PER_THREAD;
  try {
    yield* Readable.from(batches, { highWaterMark: 1 }).map(grade, { concurrency });
  } finally {
    await (await pool)?.end();
  }
}

interface Pool {
  readonly piscina: Piscina;
  end(): Promise<void>;
}

async function startPool(threads: number): Promise<Pool> {
  const { Piscina } = await import("piscina");
  const piscina = new Piscina({
    filename: WORKER_PROGRAM,
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: BATCHES_PER_THREAD,
    // With atomics an idle thread blocks, and could not finish reading a file for its other batch.
    atomics: "disabled",
  });
  return { piscina, end: safeEndingOf(piscina) };
}
