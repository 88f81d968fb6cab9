import type { Socket } from "node:net";
import { ServerError } from "../../errors.ts";
import { BulkTransfer } from "./bulk-transfer.ts";

const MAX_WAIT_MS = 2500;
const WAITERS_PER_PERMIT = 8;

export interface Permit {
  readonly transfer: BulkTransfer;
  release(): void;
}

/** Lets only so many large transfers run at once. A few more may wait briefly, and take over the permit of a slow one. */
export class Semaphore {
  readonly #permits: number;
  readonly #running = new Set<BulkTransfer>();
  readonly #waiting = new Set<() => void>();
  #taken = 0;

  constructor(permits: number) {
    this.#permits = permits;
  }

  async acquire(socket: Socket): Promise<Permit> {
    if (this.#taken < this.#permits) this.#taken++;
    else await this.#wait();
    const transfer = new BulkTransfer(socket);
    this.#running.add(transfer);
    const release = (): void => {
      this.#running.delete(transfer);
      const [next] = this.#waiting;
      if (next) next();
      else this.#taken--;
    };
    return { transfer, release };
  }

  #wait(): Promise<void> {
    const slowTransfer = [...this.#running].find(({ isSlow }) => isSlow);
    slowTransfer?.drop();
    const isQueueFull = this.#waiting.size >= WAITERS_PER_PERMIT * this.#permits;
    return new Promise((resolve, reject) => {
      const refuse = (): void => {
        this.#waiting.delete(admit);
        reject(new ServerError("server-busy", "Too many large transfers are under way. Try again in a moment."));
      };
      const admit = (): void => {
        this.#waiting.delete(admit);
        clearTimeout(timer);
        resolve();
      };
      // Even with a full queue it waits for one turn, in which a transfer that was just dropped may free its permit.
      const timer = setTimeout(refuse, isQueueFull ? 0 : MAX_WAIT_MS);
      this.#waiting.add(admit);
    });
  }
}
