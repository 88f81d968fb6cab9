/** Long work that yields now and then, so that a server can answer others in between. */
export type Sliced<Result> = Generator<void, Result>;

/** About a millisecond of work. */
export const MOVES_PER_SLICE = 8192;

export function runAtOnce<Result>(work: Sliced<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
