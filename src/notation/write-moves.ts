import type { DiskMove } from "../puzzle/move.ts";
import { pegLetter } from "../puzzle/peg.ts";

export const LIST_FORMATS = ["json", "text", "csv"] as const;
export type ListFormat = (typeof LIST_FORMATS)[number];

/** Which part of a list a reply holds. */
export interface Page {
  readonly total: number;
  readonly offset: number;
  readonly count: number;
  readonly next: string | null;
}

/** What a history adds to a move. */
export interface MoveNotes {
  readonly at: string;
  readonly movesRemaining: number;
}

interface Layout {
  head(page: Page, withNotes: boolean): string;
  /** Starts with the separator, so that any run of entries can be joined to any other. */
  entry(disk: number, from: string, to: string, notes?: MoveNotes): string;
  readonly separator: string;
  tail(page: Page): string;
}

const LAYOUTS: Record<ListFormat, Layout> = {
  json: {
    head: ({ total, offset }) => `{"total":${total},"offset":${offset},"moves":[`,
    entry: (disk, from, to, notes) =>
      `,{"disk":${disk},"from":"${from}","to":"${to}"${notes ? `,"at":"${notes.at}","movesRemaining":${notes.movesRemaining}` : ""}}`,
    separator: ",",
    tail: ({ next }) => `],"next":${JSON.stringify(next)}}\n`,
  },
  text: {
    head: () => "",
    entry: (disk, from, to, notes) =>
      `Move disk ${disk} from ${from} to ${to}${notes ? ` # ${notes.at}, ${notes.movesRemaining} left` : ""}\n`,
    separator: "",
    tail: ({ total, offset, count, next }) =>
      next ? `# Cut short: moves ${offset + 1} to ${offset + count} of ${total}. Next page: ${next}\n` : "",
  },
  csv: {
    head: (_, withNotes) => (withNotes ? "disk,from,to,at,movesRemaining\n" : "disk,from,to\n"),
    entry: (disk, from, to, notes) => `${disk},${from},${to}${notes ? `,${notes.at},${notes.movesRemaining}` : ""}\n`,
    separator: "",
    tail: () => "",
  },
};

export function writeEntry(format: ListFormat, { disk, from, to }: DiskMove, notes?: MoveNotes): string {
  return LAYOUTS[format].entry(disk, pegLetter(from), pegLetter(to), notes);
}

export function writeMove(move: DiskMove): string {
  return writeEntry("text", move);
}

/** Puts runs of entries between a page's head and tail. */
export function* writePage(
  format: ListFormat,
  page: Page,
  runs: Iterable<Buffer>,
  withNotes = false,
): Generator<Buffer> {
  const layout = LAYOUTS[format];
  yield Buffer.from(layout.head(page, withNotes));
  let surplus = layout.separator.length;
  for (const run of runs) {
    yield run.subarray(surplus);
    surplus = 0;
  }
  yield Buffer.from(layout.tail(page));
}
