import { ENTRY_BYTES, unpackEntry, viewEntries } from "../games/history.ts";
import type { HistorySlice } from "../games/store.ts";
import { isoTime } from "../games/view.ts";
import { type ListFormat, type Page, writePage, writePastEntry } from "../render/moves.ts";

const ENTRIES_PER_RUN = 1024;

function* encodeAll({ game, entries }: HistorySlice, format: ListFormat): Generator<Buffer> {
  const view = viewEntries(entries);
  const count = entries.length / ENTRY_BYTES;
  const hidesDistance = game.isRunningExam;
  // The moves of one list have the same time, so its text is made only when the time changes.
  let lastElapsed: number | undefined;
  let time = "";
  for (let start = 0; start < count; start += ENTRIES_PER_RUN) {
    const end = Math.min(start + ENTRIES_PER_RUN, count);
    let run = "";
    for (let index = start; index < end; index++) {
      const entry = unpackEntry(view, index);
      if (entry.elapsed !== lastElapsed) time = isoTime(game.terms.createdAt + entry.elapsed);
      lastElapsed = entry.elapsed;
      run += writePastEntry(format, entry, time, hidesDistance ? null : entry.movesRemaining);
    }
    yield Buffer.from(run, "latin1");
  }
}

export function writeHistory(slice: HistorySlice, page: Page, format: ListFormat): Generator<Buffer> {
  return writePage(format, page, encodeAll(slice, format), true);
}
