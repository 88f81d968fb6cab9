import { createHash, randomBytes } from "node:crypto";

const ID_BYTES = 16;

export function newId(): string {
  return idOf(randomBytes(ID_BYTES));
}

/** The same parts always give the same id, and the id does not give them away. */
export function idMadeFrom(...parts: (string | number)[]): string {
  return idOf(createHash("sha256").update(JSON.stringify(parts)).digest());
}

/** Clearing the top bit makes the id start with a letter. One that started with "-" would pass for a formula or a flag. */
function idOf(bytes: Buffer): string {
  bytes.writeUInt8(bytes.readUInt8(0) & 0x7f, 0);
  return bytes.toString("base64url", 0, ID_BYTES);
}
