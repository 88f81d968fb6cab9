// The server's event streams and the front ends both follow a game, so this file imports nothing from Node.

/** After a store has lost writes, another change can get the same version. It then differs in its expiry. */
interface Stamp {
  readonly version: number;
  readonly expiresAt: number | string;
}

/**
 * Tells someone who holds a state of a game what another state means. States arrive in any order, so an older version
 * is usually just late. But a store can also lose its last writes. Only a fresh read tells which: one that was asked
 * for after the state that is held had come.
 */
export function judgeState(held: Stamp, next: Stamp, isFreshRead: boolean): "known" | "news" | "late-or-lost" {
  if (next.version === held.version && next.expiresAt === held.expiresAt) return "known";
  return next.version > held.version || isFreshRead ? "news" : "late-or-lost";
}
