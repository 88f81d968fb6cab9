import type { DiskMove } from "../puzzle/move.ts";

// A history is a row of fixed-size entries, so any page of it is one slice of bytes. This layout is stored in Redis.
//   4 bytes: the disk (5 bits), from (2), to (2) and the moves remaining (20)
//   5 bytes: milliseconds since the game was created
export const ENTRY_BYTES = 9;

export const NO_ENTRIES: Buffer = Buffer.alloc(0);

export interface HistoryEntry extends DiskMove {
  readonly movesRemaining: number;
  readonly elapsed: number;
}

export function packEntry(entries: Buffer, index: number, entry: HistoryEntry): void {
  const at = index * ENTRY_BYTES;
  entries.writeInt32BE((entry.disk << 24) | (entry.from << 22) | (entry.to << 20) | entry.movesRemaining, at);
  entries.writeUIntBE(entry.elapsed, at + 4, 5);
}

export function unpackEntry(entries: Buffer, index: number): HistoryEntry {
  const at = index * ENTRY_BYTES;
  const bits = entries.readInt32BE(at);
  return {
    disk: bits >> 24,
    from: (bits >> 22) & 3,
    to: (bits >> 20) & 3,
    movesRemaining: bits & 0xfffff,
    elapsed: entries.readUIntBE(at + 4, 5),
  };
}
