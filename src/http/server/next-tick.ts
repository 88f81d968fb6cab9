import { executionAsyncResource } from "node:async_hooks";

const keptTicks: object[] = [];

/**
 * Works around a slowdown in Node 20, which otherwise adds about a tenth to every request. Node 24 does not need this.
 *
 * `process.nextTick` makes a small object for each call, and a request makes about ten calls. If a full garbage
 * collection finds none of those objects, as in an idle server, V8 forgets their layout. From then on it makes them
 * four times as slowly, for the life of the process. Keeping one such object alive prevents that.
 */
export function keepNextTickFast(): void {
  if (keptTicks.length === 0) process.nextTick(() => keptTicks.push(executionAsyncResource()));
}
