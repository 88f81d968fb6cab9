import type { DiskMove, NamedMove } from "../puzzle/move.ts";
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

interface Layout {
  head(page: Page, isHistory: boolean): string;
  /** An entry starts with the separator, so that any run of entries can be joined to any other. */
  readonly separator: string;
  move(disk: number, from: string, to: string): string;
  /** What a history adds to a move. */
  past(at: string, remaining: number | null): string;
  readonly end: string;
  tail(page: Page): string;
}

const LAYOUTS: Record<ListFormat, Layout> = {
  json: {
    head: ({ total, offset }) => `{"total":${total},"offset":${offset},"moves":[`,
    separator: ",",
    move: (disk, from, to) => `,{"disk":${disk},"from":"${from}","to":"${to}"`,
    past: (at, remaining) => `,"at":"${at}","movesRemaining":${remaining}`,
    end: "}",
    tail: ({ next }) => `],"next":${JSON.stringify(next)}}\n`,
  },
  text: {
    head: () => "",
    separator: "",
    move: (disk, from, to) => `Move disk ${disk} from ${from} to ${to}`,
    past: (at, remaining) => (remaining === null ? ` # ${at}` : ` # ${at}, ${remaining} left`),
    end: "\n",
    tail: ({ total, offset, count, next }) =>
      next ? `# Cut short: moves ${offset + 1} to ${offset + count} of ${total}. Next page: ${next}\n` : "",
  },
  csv: {
    head: (_, isHistory) => (isHistory ? "disk,from,to,at,movesRemaining\n" : "disk,from,to\n"),
    separator: "",
    move: (disk, from, to) => `${disk},${from},${to}`,
    past: (at, remaining) => `,${at},${remaining ?? ""}`,
    end: "\n",
    tail: () => "",
  },
};

export function writeEntry(format: ListFormat, { disk, from, to }: DiskMove): string {
  return LAYOUTS[format].move(disk, pegLetter(from), pegLetter(to)) + LAYOUTS[format].end;
}

export function writePastEntry(format: ListFormat, entry: DiskMove, at: string, remaining: number | null): string {
  const { move, past, end } = LAYOUTS[format];
  return move(entry.disk, pegLetter(entry.from), pegLetter(entry.to)) + past(at, remaining) + end;
}

export function writeMove({ disk, from, to }: NamedMove): string {
  return LAYOUTS.text.move(disk, from, to) + LAYOUTS.text.end;
}

/** Puts runs of entries between a page's head and tail. */
export function* writePage(
  format: ListFormat,
  page: Page,
  runs: Iterable<Buffer>,
  isHistory = false,
): Generator<Buffer> {
  const layout = LAYOUTS[format];
  yield Buffer.from(layout.head(page, isHistory));
  // Every entry starts with a separator, but the very first must not have one.
  let bytesToSkip = layout.separator.length;
  for (const run of runs) {
    yield run.subarray(bytesToSkip);
    bytesToSkip = 0;
  }
  yield Buffer.from(layout.tail(page));
}
