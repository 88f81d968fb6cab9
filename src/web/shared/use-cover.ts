import { useCallback } from "preact/hooks";
import type { ExamCover } from "../../client/api.ts";
import { api } from "./address.ts";
import { type Polled, usePolled } from "./use-polled.ts";

const POLL_MS = 3000;
const intervalAfter = (): number => POLL_MS;

/** An exam's title, and whether it is open. The server is asked at least once, and then while `keepsAsking` holds. */
export function useCover(code: string | undefined, keepsAsking = true): Polled<ExamCover> {
  const load = useCallback(() => api.readCover(code as string), [code]);
  return usePolled(code === undefined ? undefined : load, keepsAsking ? intervalAfter : undefined);
}
