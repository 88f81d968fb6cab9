import type { Worker } from "node:worker_threads";

interface ThreadPool {
  readonly threads: readonly Worker[];
  destroy(): Promise<void>;
}

/**
 * Takes a pool of piscina that has just been made, and returns a function that ends it. That function first lets the
 * threads load their program, because Node 20 aborts the whole process if a thread is ended while it requires an ES module.
 */
export function safeEndingOf(pool: ThreadPool): () => Promise<void> {
  const loaded = Promise.all(pool.threads.map(untilLoaded));
  return () => loaded.then(() => pool.destroy());
}

/** A thread's first message tells piscina that it is ready. */
function untilLoaded(thread: Worker): Promise<unknown> {
  return new Promise((resolve) => thread.once("message", resolve).once("exit", resolve));
}
