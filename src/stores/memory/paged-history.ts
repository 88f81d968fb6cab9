import { crc32 } from "node:zlib";
import { ENTRY_BYTES, NO_ENTRIES } from "../../games/history.ts";

// A history is kept as whole pages and a tail, which is the moves after the last whole page. The tail is saved with
// the game itself, so most moves cost one write, however long the history is.

export const PAGE_MOVES = 64;
export const PAGE_BYTES = PAGE_MOVES * ENTRY_BYTES;

/** Growing by a tenth keeps appends cheap on average, and keeps the cost of a move under ten bytes. */
const GROWTH_FACTOR = 1.1;

/** How many whole pages so many moves fill. */
export function pagesIn(moveCount: number): number {
  return Math.floor(moveCount / PAGE_MOVES);
}

/** The checksum of several pages is the sum of theirs, so a change can add its new pages and subtract those it drops. */
export function checksumOf(pages: Buffer): number {
  let sum = 0;
  for (let start = 0; start < pages.length; start += PAGE_BYTES) {
    sum = toInt32(sum + crc32(pages.subarray(start, start + PAGE_BYTES)));
  }
  return sum;
}

function toInt32(value: number): number {
  return value | 0;
}

/** What a change does to a history. It is worked out first, then saved, and only then applied. */
export interface HistoryUpdate {
  /** How many pages stay as they are. The new pages follow them. */
  readonly keptPages: number;
  readonly newPages: Buffer;
  readonly tail: string;
  /** The checksum of all the pages after the change. */
  readonly checksum: number;
}

/** A game's moves in memory. */
export class PagedHistory {
  /** It holds the whole pages, and has room for more. */
  #pages = NO_ENTRIES;
  #pageCount = 0;
  /**
   * The tail is a Latin-1 string, with one character for each byte. Most games never fill a page, and a buffer of its
   * own would take more memory than all the rest of such a game.
   */
  tail = "";
  checksum = 0;

  /** A history that was stored. `checksum` is that of its pages. */
  static of(pages: Buffer, tail: string, checksum: number): PagedHistory {
    const history = new PagedHistory();
    history.apply({ keptPages: 0, newPages: pages, tail, checksum });
    return history;
  }

  /** The whole pages. Later changes may overwrite these bytes. */
  get pages(): Buffer {
    return this.#pages.subarray(0, this.#pageCount * PAGE_BYTES);
  }

  /** A copy of entries `start` up to `end`, which later changes cannot overwrite. */
  slice(start: number, end: number): Buffer {
    if (end <= start) return NO_ENTRIES;
    const startByte = start * ENTRY_BYTES;
    const endByte = end * ENTRY_BYTES;
    const tailStart = this.#pageCount * PAGE_BYTES;
    const fromPages = this.#pages.subarray(startByte, Math.min(endByte, tailStart));
    const fromTail = this.tail.slice(Math.max(0, startByte - tailStart), Math.max(0, endByte - tailStart));
    return Buffer.concat([fromPages, Buffer.from(fromTail, "latin1")]);
  }

  /** Works out how to keep the first `keptMoves` moves and add these entries after them. It changes nothing. */
  planUpdate(keptMoves: number, entries: Buffer): HistoryUpdate {
    const keptPages = pagesIn(keptMoves);
    const keptTailBytes = (keptMoves % PAGE_MOVES) * ENTRY_BYTES;
    const changesOnlyTail = keptPages === this.#pageCount && keptTailBytes + entries.length < PAGE_BYTES;
    if (changesOnlyTail) {
      // With `+`, V8 would keep both parts and link them, at 32 bytes a move. `join` makes one flat string.
      const tail = [this.tail.slice(0, keptTailBytes), entries.toString("latin1")].join("");
      return { keptPages, newPages: NO_ENTRIES, tail, checksum: this.checksum };
    }

    const afterKeptPages = Buffer.concat([this.slice(keptPages * PAGE_MOVES, keptMoves), entries]);
    const tailStart = afterKeptPages.length - (afterKeptPages.length % PAGE_BYTES);
    const newPages = afterKeptPages.subarray(0, tailStart);
    const droppedPages = this.#pages.subarray(keptPages * PAGE_BYTES, this.#pageCount * PAGE_BYTES);
    const checksum = toInt32(this.checksum - checksumOf(droppedPages) + checksumOf(newPages));
    return { keptPages, newPages, tail: afterKeptPages.toString("latin1", tailStart), checksum };
  }

  apply({ keptPages, newPages, tail, checksum }: HistoryUpdate): void {
    const keptBytes = keptPages * PAGE_BYTES;
    const neededBytes = keptBytes + newPages.length;
    const isTooSmall = neededBytes > this.#pages.length;
    const isMostlyUnused = neededBytes < this.#pages.length / 2;
    if (isTooSmall || isMostlyUnused) this.#resize(keptBytes, neededBytes);
    if (newPages.length > 0) this.#pages.set(newPages, keptBytes);
    this.#pageCount = neededBytes / PAGE_BYTES;
    this.tail = tail;
    this.checksum = checksum;
  }

  #resize(keptBytes: number, neededBytes: number): void {
    const capacity = Math.max(neededBytes, Math.floor(keptBytes * GROWTH_FACTOR));
    const resized = capacity === 0 ? NO_ENTRIES : Buffer.alloc(capacity);
    this.#pages.copy(resized, 0, 0, keptBytes);
    this.#pages = resized;
  }
}
