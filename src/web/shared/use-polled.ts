import { useEffect, useState } from "preact/hooks";
import type { ApiError } from "../../client/api.ts";
import { pause } from "../../client/live-game.ts";

export interface Polled<Value> {
  /** The last value that the server gave. It stays through an outage, but not once its exam is gone. */
  readonly value?: Value | undefined;
  /** Why the last request failed, if it did. */
  readonly error?: ApiError;
}

/**
 * Asks the server about an exam, and asks again after each interval if there is one. New arguments start afresh, and
 * any reply to an earlier request is dropped.
 */
export function usePolled<Value>(
  load: (() => Promise<Value>) | undefined,
  intervalAfter: ((value: Value | undefined) => number) | undefined,
): Polled<Value> {
  const [polled, setPolled] = useState<Polled<Value>>({});

  useEffect(() => {
    if (!load) return;
    let isWanted = true;

    async function ask(request: () => Promise<Value>): Promise<Value | undefined> {
      try {
        const value = await request();
        if (isWanted) setPolled({ value });
        return value;
      } catch (failure) {
        const error = failure as ApiError;
        if (isWanted) setPolled(({ value }) => ({ value: isGone(error) ? undefined : value, error }));
        return undefined;
      }
    }

    async function poll(request: () => Promise<Value>): Promise<void> {
      let value = await ask(request);
      while (isWanted && intervalAfter) {
        await pause(intervalAfter(value));
        if (isWanted && !document.hidden) value = await ask(request);
      }
    }

    void poll(load);
    return () => {
      isWanted = false;
    };
  }, [load, intervalAfter]);

  return polled;
}

export function isGone(error: ApiError | undefined): boolean {
  return error?.code === "exam-not-found";
}
