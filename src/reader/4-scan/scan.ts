import type { Span } from "../1-text/text.ts";
import { scanBracketedList } from "./bracketed-list.ts";
import { scanLines } from "./lines.ts";
import { Scanner, type ScanOptions } from "./scanner.ts";
import type { Transcript } from "./transcript.ts";

/** The part of a text that is to be read. */
export interface Section extends Span {
  /** Whether to read only the list in brackets that starts at `start`, as after "moves =". */
  readonly isBracketedList?: boolean | undefined;
}

/** Notes what each line, row and item of a section says by itself. */
export function scan(text: string, section: Section, options: ScanOptions): Transcript {
  const scanner = new Scanner(text, section, options);
  if (section.isBracketedList) scanBracketedList(scanner);
  else scanLines(scanner);
  const { transcript } = scanner;
  transcript.end = scanner.offset;
  transcript.isAbandoned = scanner.isDone;
  return transcript;
}
