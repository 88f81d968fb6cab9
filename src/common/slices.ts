/** Long work that yields now and then, so that a server can answer others in between. */
export type Sliced<Result> = Generator<void, Result>;

/** About a millisecond of work. */
export const ITEMS_PER_SLICE = 8192;

/** Calls `visit` with each index from 0 up to `count`. */
export function* inSlices(count: number, visit: (index: number) => void): Sliced<void> {
  for (let start = 0; start < count; start += ITEMS_PER_SLICE) {
    if (start > 0) yield;
    const end = Math.min(start + ITEMS_PER_SLICE, count);
    for (let index = start; index < end; index++) visit(index);
  }
}

export function runAtOnce<Result>(work: Sliced<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Lets other requests in between the slices. Work that never yields is done at once. */
export function runInTurns<Result>(work: Sliced<Result>): Result | Promise<Result> {
  const step = work.next();
  return step.done ? step.value : finishInTurns(work);
}

async function finishInTurns<Result>(work: Sliced<Result>): Promise<Result> {
  for (;;) {
    await nextTurn();
    const step = work.next();
    if (step.done) return step.value;
  }
}

const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

const GROUP_SIZE = 250;

/** Like `Promise.all` of a map, but with only so many under way at once, and other requests let in between. */
export async function inGroups<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < items.length; start += GROUP_SIZE) {
    if (start > 0) await nextTurn();
    const group = items.slice(start, start + GROUP_SIZE);
    results.push(...(await Promise.all(group.map(work))));
  }
  return results;
}
