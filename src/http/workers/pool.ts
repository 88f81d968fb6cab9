import { closeSync, openSync } from "node:fs";
import type { Socket } from "node:net";
import { devNull } from "node:os";
import type { FastifyBaseLogger } from "fastify";
import pLimit, { type LimitFunction } from "p-limit";
import { Piscina } from "piscina";
import { safeEndingOf } from "../../common/safe-ending.ts";
import { ServerError } from "../../errors.ts";
import { builtFile } from "../../package-info.ts";
import type { Verdict } from "../../puzzle/grade.ts";
import type { PackedMoves } from "../../puzzle/packed-moves.ts";
import { type Job, type Outcome, resultOf } from "./jobs.ts";

const THREAD_PROGRAM = builtFile("http/workers/jobs.js");
const THREAD_HEAP_MB = 512;
/** After this long without a job the threads end, which gives their memory back. */
const IDLE_MS = 30_000;

// The deadline only ends a job that would never finish. It is well above what the slowest known texts take.
const BASE_DEADLINE_MS = 30_000;
const DEADLINE_MS_PER_MIB = 3000;
const MIB = 2 ** 20;

const NO_THREAD = "No thread could read this body. Try again in a moment.";

interface PoolSize {
  readonly threads: number;
  /** How many jobs a thread is given at once. It still does them one after another. */
  readonly jobsPerThread: number;
}

/** Threads that read texts. They all start with the first job. After any failure they all end, and the next job starts anew. */
export class Pool {
  readonly #size: PoolSize;
  readonly #log: FastifyBaseLogger;
  /** Jobs wait here and not in piscina's queue, from which one can be dropped only at the risk of ending a thread. */
  readonly #inTurn: LimitFunction;
  readonly #idleTimer = setTimeout(() => this.#inTurn.activeCount === 0 && this.close(), IDLE_MS).unref();
  #threads: Piscina<Job, Outcome> | undefined;
  #endThreads: (() => Promise<void>) | undefined;

  constructor(size: PoolSize, log: FastifyBaseLogger) {
    this.#size = size;
    this.#log = log;
    this.#inTurn = pLimit(size.threads * size.jobsPerThread);
  }

  /** The job is dropped if its client has left by its turn. The buffers in `transferList` move to the thread. */
  run(job: Job, client: Socket, transferList: ArrayBuffer[] = []): Promise<Verdict | PackedMoves> {
    return this.#inTurn(async () => {
      if (client.destroyed) throw new ServerError("request-timeout");
      return resultOf(await this.#runNow(job, transferList));
    });
  }

  async close(): Promise<void> {
    const endThreads = this.#endThreads;
    this.#threads = undefined;
    this.#endThreads = undefined;
    await endThreads?.();
  }

  async #runNow(job: Job, transferList: ArrayBuffer[]): Promise<Outcome> {
    this.#threads ??= this.#startThreads();
    const threads = this.#threads;
    const bytes = job.body.length;
    let isOverdue = false;
    // Jobs that share a thread all get the same time, so the one that hangs is the first to be overdue.
    const deadline = setTimeout(
      () => {
        isOverdue = true;
        void this.close();
      },
      BASE_DEADLINE_MS + DEADLINE_MS_PER_MIB * Math.floor(bytes / MIB),
    );
    try {
      return await threads.run(job, { transferList });
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      const hasFilledHeap = code === "ERR_WORKER_OUT_OF_MEMORY" && this.#inTurn.activeCount === 1;
      if (this.#threads === threads) this.#fail(message);
      if (!isOverdue && !hasFilledHeap) throw new ServerError("server-busy", NO_THREAD);
      this.#log.warn(`A text of ${bytes} bytes ran out of its time or memory.`);
      throw new ServerError("too-large", "Reading this body took too much time or memory. Send the moves alone.");
    } finally {
      clearTimeout(deadline);
      this.#idleTimer.refresh();
    }
  }

  #startThreads(): Piscina<Job, Outcome> {
    const { threads: count, jobsPerThread } = this.#size;
    if (!hasDescriptorsFor(count)) throw new ServerError("server-busy", NO_THREAD);
    const threads = new Piscina({
      filename: THREAD_PROGRAM,
      minThreads: count,
      maxThreads: count,
      concurrentTasksPerWorker: jobsPerThread,
      resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_MB },
      // By default a thread would take over the process's own flags, such as --import or --input-type.
      execArgv: [],
      recordTiming: false,
    });
    this.#endThreads = safeEndingOf(threads);
    // This comes only for a thread that had no job.
    threads.on("error", ({ message }) => this.#threads === threads && this.#fail(message));
    return threads;
  }

  #fail(cause: string): void {
    this.#log.warn(`A thread for reading has failed: ${cause}`);
    void this.close();
  }
}

/** A thread keeps about half as many open, and needs the others while it loads. */
const DESCRIPTORS_FOR_THREAD = 8;

/** If a thread runs out of file descriptors as it starts, Node 20 never closes the ones that it did get. */
function hasDescriptorsFor(threads: number): boolean {
  const opened: number[] = [];
  try {
    while (opened.length < threads * DESCRIPTORS_FOR_THREAD) opened.push(openSync(devNull, "r"));
    return true;
  } catch {
    return false;
  } finally {
    for (const descriptor of opened) closeSync(descriptor);
  }
}
