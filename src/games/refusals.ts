import { MOVE_ERROR_CODES, type MoveErrorCode } from "../puzzle/error.ts";
import type { Peg } from "../puzzle/peg.ts";

// An exam game's refusals are a string of fixed-size entries, with one character for each byte. The stores keep
// this layout:
//   3 bytes: the moves made before it
//   1 byte:  from (2 bits), to (2) and the place of its code in MOVE_ERROR_CODES (4)
//   5 bytes: milliseconds since the game was created
const ENTRY_BYTES = 9;

export const MAX_REFUSALS = 256;

export interface Refusal {
  readonly afterMoves: number;
  readonly from: Peg;
  readonly to: Peg;
  readonly code: MoveErrorCode;
  readonly elapsed: number;
}

export function withRefusal(refusals: string, { afterMoves, from, to, code, elapsed }: Refusal): string {
  if (refusals.length >= MAX_REFUSALS * ENTRY_BYTES) return refusals;
  const entry = Buffer.alloc(ENTRY_BYTES);
  entry.writeUIntBE(afterMoves, 0, 3);
  entry.writeUInt8((from << 6) | (to << 4) | MOVE_ERROR_CODES.indexOf(code), 3);
  entry.writeUIntBE(elapsed, 4, 5);
  // With `+`, V8 would keep both parts and link them. `join` makes one flat string, which takes less memory.
  return [refusals, entry.toString("latin1")].join("");
}

export function unpackRefusals(refusals: string): Refusal[] {
  const bytes = Buffer.from(refusals, "latin1");
  return Array.from({ length: bytes.length / ENTRY_BYTES }, (_, index) => {
    const at = index * ENTRY_BYTES;
    const bits = bytes.readUInt8(at + 3);
    const code = MOVE_ERROR_CODES[bits & 15] as MoveErrorCode;
    return {
      afterMoves: bytes.readUIntBE(at, 3),
      from: bits >> 6,
      to: (bits >> 4) & 3,
      code,
      elapsed: bytes.readUIntBE(at + 4, 5),
    };
  });
}
