import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { builtFile } from "../../package-info.ts";
import type { Failure, Task } from "./thread.ts";
import type { Write } from "./writes.ts";

const THREAD_PROGRAM = builtFile("stores/sqlite/thread.js");
const FULL_BATCH = 256;

interface Batch {
  readonly writes: Write[];
  readonly written: Promise<void>;
}

/** Gives tasks to the one thread that writes to the database, so that no request waits for the disk unless it saves. */
export class Writer {
  readonly #file: string;
  readonly #oneAtATime = pLimit(1);
  #thread: Worker | undefined;
  /** The batch that still takes writes. */
  #openBatch: Batch | undefined;

  constructor(file: string) {
    this.#file = file;
  }

  /** Resolves once the write is synced. Writes that come at about the same time share a transaction, and its fate. */
  write(write: Write): Promise<void> {
    this.#openBatch ??= this.#startBatch();
    this.#openBatch.writes.push(write);
    return this.#openBatch.written;
  }

  do(task: Task): Promise<void> {
    return this.#oneAtATime(() => this.#doNow(task));
  }

  #startBatch(): Batch {
    const writes: Write[] = [];
    const written = this.#oneAtATime(async () => {
      await whileGrowing(writes);
      this.#openBatch = undefined;
      await this.#doNow({ writes });
    });
    return { writes, written };
  }

  async #doNow(task: Task): Promise<void> {
    this.#thread ??= this.#startThread();
    const thread = this.#thread;
    // The thread keeps the process alive only while it has a task.
    thread.ref();
    thread.postMessage(task);
    const [failure] = (await once(thread, task === "close" ? "exit" : "message")) as [Failure | number];
    thread.unref();
    if (typeof failure === "string") throw new Error(failure);
  }

  #startThread(): Worker {
    // By default a thread would take over the process's own flags, such as --import or --input-type.
    const thread = new Worker(THREAD_PROGRAM, { workerData: this.#file, execArgv: [] });
    // The error also rejects the task that is under way, and the next task starts another thread.
    return thread.on("error", () => {
      this.#thread = undefined;
    });
  }
}

/**
 * A sync costs much the same whatever it holds. So under load a batch waits for as long as each turn of the event loop
 * brings more writes. A lone write waits for one turn.
 */
async function whileGrowing(writes: readonly Write[]): Promise<void> {
  let lengthBefore = 1;
  await setImmediate();
  while (writes.length > lengthBefore && writes.length < FULL_BATCH) {
    lengthBefore = writes.length;
    await setImmediate();
  }
}
