import { availableParallelism } from "node:os";
import type { FastifyBaseLogger, FastifyRequest } from "fastify";
import pLimit from "p-limit";
import { memoize } from "../../common/memoize.ts";
import { type VerifyOptions, verify } from "../../library/verify.ts";
import type { Verdict } from "../../puzzle/grade.ts";
import type { PackedMoves } from "../../puzzle/packed-moves.ts";
import type { FirstPeg } from "../../puzzle/peg.ts";
import { readGameMoves } from "../../reader/read-game-moves.ts";
import type { Job } from "./jobs.ts";
import { Pool } from "./pool.ts";
import { bytesOf, MAX_ORDINARY_BYTES, MAX_SHORT_BYTES } from "./uploads.ts";

/** The main thread cannot receive replies fast enough to keep more threads than this busy. */
const MAX_ORDINARY_THREADS = 4;
const ORDINARY_THREADS = Math.min(MAX_ORDINARY_THREADS, availableParallelism());
/** Waking a thread takes about as long as grading a reply, so a thread has its next jobs at hand. */
const JOBS_AT_HAND = 16;
/** A job that is at hand cannot be dropped or overtaken, and a longer text than this may take a second. */
const MAX_QUICK_BYTES = 16 * 1024;

/** The key is the body, with one character for each byte. Reading a move afresh would add a seventh to its request. */
function cachedReader(firstPeg: FirstPeg): (body: string) => PackedMoves {
  return memoize((body) => readGameMoves(Buffer.from(body, "latin1"), firstPeg));
}

const SINGLE_MOVE_READERS = { 0: cachedReader(0), 1: cachedReader(1) };

/**
 * Reads and grades request bodies. The reader cannot be interrupted, so only a short body is read on the main thread.
 * A large body is handed over to its thread, and is empty afterwards.
 */
export class BodyReader {
  readonly #ordinaryPool: Pool;
  /** It keeps ordinary replies from waiting behind megabytes. A large body may need a whole heap, so it has one thread. */
  readonly #largePool: Pool;
  readonly #oneForEachThread = pLimit(ORDINARY_THREADS);

  constructor(log: FastifyBaseLogger) {
    this.#ordinaryPool = new Pool({ threads: ORDINARY_THREADS, jobsPerThread: JOBS_AT_HAND }, log);
    this.#largePool = new Pool({ threads: 1, jobsPerThread: 1 }, log);
  }

  async grade(request: FastifyRequest, options: VerifyOptions): Promise<Verdict> {
    const body = bytesOf(request);
    if (body.length <= MAX_SHORT_BYTES) return verify(body, options);
    return (await this.#run({ kind: "grade", body, options }, request)) as Verdict;
  }

  /** Rejects unless the whole body is moves. */
  async readMoves(request: FastifyRequest, firstPeg: FirstPeg = 1): Promise<PackedMoves> {
    const body = bytesOf(request);
    if (body.length <= MAX_SHORT_BYTES) return SINGLE_MOVE_READERS[firstPeg](body.toString("latin1"));
    return (await this.#run({ kind: "play", body, firstPeg }, request)) as PackedMoves;
  }

  async close(): Promise<void> {
    await Promise.all([this.#ordinaryPool.close(), this.#largePool.close()]);
  }

  #run(job: Job, { socket }: FastifyRequest): Promise<Verdict | PackedMoves> {
    const bytes = job.body.length;
    if (bytes <= MAX_QUICK_BYTES) return this.#ordinaryPool.run(job, socket);
    if (bytes <= MAX_ORDINARY_BYTES) return this.#oneForEachThread(() => this.#ordinaryPool.run(job, socket));
    return this.#largePool.run(job, socket, [job.body.buffer as ArrayBuffer]);
  }
}
