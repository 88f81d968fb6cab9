import { closeSync, openSync } from "node:fs";
import type { Socket } from "node:net";
import { devNull } from "node:os";
import { join } from "node:path";
import type { FastifyBaseLogger } from "fastify";
import pLimit, { type LimitFunction } from "p-limit";
import { Piscina } from "piscina";
import { ServerError } from "../../errors.ts";
import { PACKAGE_ROOT } from "../../package-info.ts";
import type { Verdict } from "../../puzzle/grade.ts";
import type { PackedMoves } from "../../puzzle/packed-moves.ts";
import { type Job, type Outcome, resultOf } from "./jobs.ts";

/** A thread runs the built code, also when the server runs from its source. */
const THREAD_PROGRAM = join(PACKAGE_ROOT, "dist/src/http/reading/jobs.js");
const THREAD_HEAP_MB = 512;
/** A thread that has had no job for this long ends, which gives its memory back. */
const IDLE_MS = 30_000;

// The deadline only ends a job that would never finish. It is several times what the slowest known texts take.
const BASE_DEADLINE_MS = 30_000;
const DEADLINE_MS_PER_BYTE = 3000 / 2 ** 20;

const NO_THREAD = "No thread could read this body. Try again in a moment.";

/** Threads that read texts. They start only when there is work. */
export class Pool {
  readonly #threads: Piscina<Job, Outcome>;
  /**
   * Jobs wait here, because piscina does not tell when a job starts. A deadline must not count the wait, and to abort the
   * job of a client that has left would end the thread if the job had started.
   */
  readonly #inTurn: LimitFunction;
  readonly #log: FastifyBaseLogger;

  constructor(size: number, log: FastifyBaseLogger) {
    this.#inTurn = pLimit(size);
    this.#log = log;
    this.#threads = new Piscina({
      filename: THREAD_PROGRAM,
      minThreads: 0,
      maxThreads: size,
      idleTimeout: IDLE_MS,
      resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_MB },
      // By default a thread would take over the process's own flags, such as --import or --input-type.
      execArgv: [],
      recordTiming: false,
    });
    this.#threads.on("error", (error) => log.warn(`A thread for reading has failed: ${error.message}`));
    // The thread is still listed when this event comes.
    this.#threads.on("workerDestroy", () => queueMicrotask(() => this.#rejectStrandedJobs()));
  }

  /** The job is dropped if its client has left by its turn. The buffers in `transferList` move to the thread. */
  run(job: Job, client: Socket, transferList: ArrayBuffer[] = []): Promise<Verdict | PackedMoves> {
    return this.#inTurn(async () => {
      if (client.destroyed) throw new ServerError("request-timeout");
      return resultOf(await this.#runNow(job, transferList));
    });
  }

  close(): Promise<void> {
    return this.#threads.destroy();
  }

  async #runNow(job: Job, transferList: ArrayBuffer[]): Promise<Outcome> {
    const needsNewThread = this.#threads.idleThreads === 0;
    if (needsNewThread && !hasDescriptorsForThread()) throw new ServerError("server-busy", NO_THREAD);
    const bytes = job.body.length;
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), BASE_DEADLINE_MS + DEADLINE_MS_PER_BYTE * bytes);
    try {
      return await this.#threads.run(job, { signal: deadline.signal, transferList });
    } catch (error) {
      const isTextToBlame = deadline.signal.aborted || (error as { code?: string }).code === "ERR_WORKER_OUT_OF_MEMORY";
      if (!isTextToBlame) throw new ServerError("server-busy", NO_THREAD);
      this.#log.warn(`A text of ${bytes} bytes ran out of its time or memory.`);
      throw new ServerError("too-large", "Reading this body took too much time or memory. Send the moves alone.");
    } finally {
      clearTimeout(timer);
    }
  }

  /** Piscina would keep a job waiting for a thread that could not start. After `destroy`, the next job tries anew. */
  #rejectStrandedJobs(): void {
    const { threads, queueSize } = this.#threads;
    if (threads.length === 0 && queueSize > 0) void this.#threads.destroy();
  }
}

/** A thread keeps about half as many open, and needs the others while it loads. */
const DESCRIPTORS_FOR_THREAD = 8;

/** If a thread runs out of file descriptors as it starts, Node 20 never closes the ones that it did get. */
function hasDescriptorsForThread(): boolean {
  const opened: number[] = [];
  try {
    while (opened.length < DESCRIPTORS_FOR_THREAD) opened.push(openSync(devNull, "r"));
    return true;
  } catch {
    return false;
  } finally {
    for (const descriptor of opened) closeSync(descriptor);
  }
}
