import type { FastifyBaseLogger } from "fastify";

const QUIET_MS = 60_000;

/** A full server refuses many requests a second, so the function that this returns logs each cap at most once a minute. */
export function capWarner(log: FastifyBaseLogger): (cap: string, message: string) => void {
  const quietUntil = new Map<string, number>();
  return (cap, message) => {
    if (Date.now() < (quietUntil.get(cap) ?? 0)) return;
    quietUntil.set(cap, Date.now() + QUIET_MS);
    log.warn(`A cap is reached. ${message}`);
  };
}
