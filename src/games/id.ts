import { randomFillSync } from "node:crypto";

const ID_BYTES = 16;

// A call for random bytes costs about the same for one id as for 256.
const pool = Buffer.alloc(256 * ID_BYTES);
let used = pool.length;

export function newId(): string {
  if (used === pool.length) {
    randomFillSync(pool);
    used = 0;
  }
  used += ID_BYTES;
  return pool.toString("base64url", used - ID_BYTES, used);
}
