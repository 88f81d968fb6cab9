import { setImmediate } from "node:timers/promises";
import type { Sliced } from "../puzzle/slices.ts";

/** Lets other requests in between the slices. */
export async function runInTurns<Result>(work: Sliced<Result>): Promise<Result> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    await setImmediate();
  }
}
