/** Runs the pieces of work that share a key one at a time, in the order in which they came. */
export class Turns {
  /** For each key whose work is running, the functions that start the work that waits behind it. */
  readonly #waiting = new Map<string, (() => void)[]>();

  async run<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const queue = this.#waiting.get(key);
    if (queue) await new Promise<void>((start) => queue.push(start));
    else this.#waiting.set(key, []);
    try {
      return await work();
    } finally {
      this.#startNext(key);
    }
  }

  #startNext(key: string): void {
    const start = this.#waiting.get(key)?.shift();
    if (start) start();
    else this.#waiting.delete(key);
  }
}
