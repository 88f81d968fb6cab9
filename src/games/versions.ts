// The server's event streams and the front ends both follow a game, so this file imports nothing from Node.

/** After a store has lost writes, another change can get the same version. It then differs in its expiry. */
interface Stamp {
  readonly version: number;
  readonly expiresAt: number | string;
}

export type Judgement = "known" | "news" | "late-or-lost";

/**
 * Compares a state of a game that has just arrived with the one that is held. States arrive in any order, so an older
 * version is usually just late. But a store can also lose its last writes, and the older version is then the true one.
 * Only a fresh read tells these cases apart. A read is fresh if it began after the held state had arrived.
 */
export function judgeState(held: Stamp, next: Stamp, isFreshRead: boolean): Judgement {
  if (next.version === held.version && next.expiresAt === held.expiresAt) return "known";
  return next.version > held.version || isFreshRead ? "news" : "late-or-lost";
}
