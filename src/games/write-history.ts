import { type ListFormat, type Page, writeEntry, writePage } from "../notation/write-moves.ts";
import { ENTRY_BYTES, unpackEntry } from "./history.ts";
import { isoTime } from "./iso-time.ts";
import type { HistorySlice } from "./store.ts";

const ENTRIES_PER_RUN = 2048;

function* encodeAll({ state, entries }: HistorySlice, format: ListFormat): Generator<Buffer> {
  const count = entries.length / ENTRY_BYTES;
  // The moves of one list share their time.
  let time = { elapsed: -1, at: "" };
  for (let start = 0; start < count; start += ENTRIES_PER_RUN) {
    let text = "";
    for (let index = start; index < Math.min(start + ENTRIES_PER_RUN, count); index++) {
      const entry = unpackEntry(entries, index);
      if (entry.elapsed !== time.elapsed)
        time = { elapsed: entry.elapsed, at: isoTime(state.createdAt + entry.elapsed) };
      text += writeEntry(format, entry, { at: time.at, movesRemaining: entry.movesRemaining });
    }
    yield Buffer.from(text, "latin1");
  }
}

export function writeHistory(slice: HistorySlice, page: Page, format: ListFormat): Generator<Buffer> {
  return writePage(format, page, encodeAll(slice, format), true);
}
