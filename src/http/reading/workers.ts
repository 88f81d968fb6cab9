import { join } from "node:path";
import type { Tinypool } from "tinypool";
import { ServerError } from "../../errors.ts";
import { PACKAGE_ROOT } from "../../package-info.ts";
import type { Job, Outcome } from "./jobs.ts";

/** A worker runs the built code, also when the server runs from its source. */
const WORKER_PROGRAM = join(PACKAGE_ROOT, "dist/src/http/reading/worker.js");
const WORKER_HEAP_MB = 512;
/** A worker that has had no job for this long ends, which gives its memory back. */
const IDLE_MS = 30_000;

// The deadline only ends a job that would never finish. It is several times what the slowest known texts take.
const BASE_DEADLINE_MS = 30_000;
const DEADLINE_MS_PER_MIB = 3000;
const MIB = 2 ** 20;

/**
 * A round trip to a worker takes several times as long as grading a model's reply. So the jobs that are waiting go
 * together, up to this size. A larger batch would keep its first jobs waiting too long for its last.
 */
const MAX_BATCH_BYTES = 48 * 1024;

interface WaitingJob {
  readonly job: Job;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

/**
 * A pool of processes, which it starts only when there is work. They are processes and not threads, because a thread
 * that runs out of memory can abort the whole server.
 */
export class Workers {
  readonly #size: number;
  /** Jobs wait here and not in the pool's own queue, so that a job's deadline does not count its wait. */
  readonly #waiting: WaitingJob[] = [];
  readonly #warn: (message: string) => void;
  #busyWorkers = 0;
  #pool: Promise<Tinypool> | undefined;
  #isClosed = false;

  constructor(size: number, warn: (message: string) => void) {
    this.#size = size;
    this.#warn = warn;
  }

  run(job: Job): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ job, resolve, reject });
      if (this.#busyWorkers < this.#size) void this.#keepOneWorkerBusy();
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await (await this.#pool)?.destroy();
  }

  async #keepOneWorkerBusy(): Promise<void> {
    this.#busyWorkers++;
    while (this.#waiting.length > 0) await this.#settle(this.#takeBatch());
    this.#busyWorkers--;
  }

  /** Takes the oldest job, and as many of the next as fit. */
  #takeBatch(): WaitingJob[] {
    let bytes = 0;
    let count = 0;
    for (const { job } of this.#waiting) {
      bytes += job.body.length;
      if (count > 0 && bytes > MAX_BATCH_BYTES) break;
      count++;
    }
    return this.#waiting.splice(0, count);
  }

  /** It never rejects. If a batch fails, each of its jobs is run again alone, so that only the one at fault fails. */
  async #settle(batch: readonly WaitingJob[]): Promise<void> {
    try {
      const outcomes = await this.#runNow(batch.map(({ job }) => job));
      for (const [index, { resolve }] of batch.entries()) resolve(outcomes[index] as Outcome);
    } catch (error) {
      if (batch.length === 1) return batch[0]?.reject(error);
      for (const waiting of batch) await this.#settle([waiting]);
    }
  }

  async #runNow(jobs: readonly Job[]): Promise<Outcome[]> {
    if (this.#isClosed) throw new ServerError("server-busy", "The server is stopping. Try again in a moment.");
    this.#pool ??= this.#startPool();
    const pool = await this.#pool;
    const bodies = jobs.map(({ body }) => body);
    const bytes = bodies.reduce((sum, body) => sum + body.length, 0);
    // The pool would copy a body twice on its way to the worker, and each copy of 64 MiB holds the server up.
    const transferList = bodies.filter((body) => body.length > MIB).map((body) => body.buffer as ArrayBuffer);
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), BASE_DEADLINE_MS + (DEADLINE_MS_PER_MIB * bytes) / MIB);
    try {
      return await pool.run(jobs, { signal: deadline.signal, transferList });
    } catch (error) {
      // What a job throws arrives as a plain object. An Error is the pool's own: the worker has died, or was ended.
      if (!(error instanceof Error)) throw error;
      this.#warn(`A worker gave no result for ${bytes} bytes of text: ${error.message}`);
      throw new ServerError("too-large", "Reading this body took too much time or memory. Send the moves alone.");
    } finally {
      clearTimeout(timer);
    }
  }

  async #startPool(): Promise<Tinypool> {
    const { Tinypool } = await import("tinypool");
    const pool = new Tinypool({
      filename: WORKER_PROGRAM,
      runtime: "child_process",
      serialization: "advanced",
      // By default a worker would take over the server's own flags, such as --inspect or --eval.
      execArgv: [`--max-old-space-size=${WORKER_HEAP_MB}`],
      minThreads: 0,
      maxThreads: this.#size,
      idleTimeout: IDLE_MS,
    });
    // A worker that dies between jobs costs no request. The next job starts a new one.
    pool.on("error", (error) => this.#warn(`A worker has ended: ${error.message}`));
    return pool;
  }
}
