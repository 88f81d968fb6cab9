import type { ServerResponse } from "node:http";
import { HanoiError } from "../puzzle/error.ts";

const MAX_WAIT_MS = 2500;
const WAITERS_PER_PLACE = 8;

/** Lets only so many requests do bulk work at once. A few more may wait briefly; the rest are refused. */
export class Gate {
  readonly #places: number;
  readonly #waiting = new Set<() => void>();
  #inside = 0;

  constructor(places: number) {
    this.#places = places;
  }

  /** Resolves to the function that gives the place back. */
  async enter(): Promise<() => void> {
    if (this.#inside < this.#places) this.#inside++;
    else await this.#wait();
    return () => {
      const [next] = this.#waiting;
      if (next) next();
      else this.#inside--;
    };
  }

  #wait(): Promise<void> {
    return new Promise((resolve, reject) => {
      const refuse = (): void => {
        this.#waiting.delete(admit);
        reject(new HanoiError("server-busy", "Too many large transfers are under way. Try again in a moment."));
      };
      const admit = (): void => {
        this.#waiting.delete(admit);
        clearTimeout(timer);
        resolve();
      };
      const timer = setTimeout(refuse, this.#waiting.size < WAITERS_PER_PLACE * this.#places ? MAX_WAIT_MS : 0);
      this.#waiting.add(admit);
    });
  }
}

/** Calls back once, when the reply is over for any reason. */
export function whenOver(response: ServerResponse, callback: () => void): void {
  if (response.destroyed) callback();
  else response.once("close", callback);
}
