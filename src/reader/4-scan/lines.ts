import { anyOf } from "../1-text/patterns.ts";
import { MAX_LINE_LENGTH } from "../1-text/text.ts";
import { withoutCounters } from "../2-words/counters.ts";
import { entryOf, expectedAt, Header, isMove, lookOf, Remark } from "../3-line/entry.ts";
import { BRACKET, scanBracketedList } from "./bracketed-list.ts";
import { endsInComment, withoutTrailingComment } from "./comments.ts";
import { LIST_START, lineParser, listlessParser, tableParser } from "./line-parsers.ts";
import type { Parser } from "./parse-cache.ts";
import type { Scanner } from "./scanner.ts";
import { readHeader } from "./table.ts";
import type { Transcript } from "./transcript.ts";

/** A tab is not among them, since it may end an empty cell. */
const BLANKS = /[ \r\n]*/y;
const LINE = new RegExp(`[^\\r\\n]{0,${MAX_LINE_LENGTH}}`, "y");
const REST_OF_LONG_LINE = /.*/y;
/** The start of a long line, up to the best place to cut it without cutting a move. */
const FIRST_PART = anyOf("s", [/^.*(?:[\])};]|\.(?= ))/, /^.*,/, /^.*\s/, /^.*/]);

const HEADER = entryOf(Header, { form: "table-header" });

/** Cuts the scanner's text into lines, and notes what each says. */
export function scanLines(scanner: Scanner): void {
  let parser = lineParser(scanner.options);
  while (scanner.offset < scanner.text.length && !scanner.isDone) parser = scanLine(scanner, parser);
}

/** Reads one line. Returns the parser for the next, which changes where a table starts or ends. */
function scanLine(scanner: Scanner, parser: Parser): Parser {
  const blanksStart = scanner.offset;
  scanner.skip(BLANKS);
  const ahead = scanner.peek(LINE);
  const isWholeLine = ahead.length < MAX_LINE_LENGTH;
  const line = isWholeLine ? ahead : (FIRST_PART.exec(ahead)?.[0] as string);

  const entries = scanner.parse(parser, line);
  if (entries === "starts-list") {
    scanLineWithList(scanner, parser, line);
    return parser;
  }
  const table = isMove(entries[0]) ? null : readHeader(withoutCounters(line));
  scanner.add(table ? [HEADER] : entries);
  scanner.offset += line.length;
  if (!isWholeLine && endsInComment(line)) scanner.skip(REST_OF_LONG_LINE);

  if (table) return tableParser(scanner.options, table);
  if (entries.some((entry) => entry.kind === "fence")) return lineParser(scanner.options);
  if (isWholeLine) scanner.readRepeatedLines(parser.name, blanksStart, line, entries);
  return parser;
}

/** Reads the words before the list, and then the list, to its end on this line or a later one. */
function scanLineWithList(scanner: Scanner, parser: Parser, line: string): void {
  const { transcript } = scanner;
  const lineStart = scanner.offset;
  const firstEntry = transcript.entries.length;
  scanLead(scanner, parser, line);

  const movesBeforeList = transcript.moveCount;
  const fault = scanBracketedList(scanner);
  // A fault that says what it expected, such as a missing "to", shows that the brackets were meant as a move.
  const isListOfMoves = transcript.moveCount > movesBeforeList || expectedAt(fault) !== undefined;
  if (isListOfMoves) {
    if (fault) scanner.skip(LINE);
  } else if (fault || scanner.offset === lineStart) {
    // The brackets are only part of a sentence, or no list starts where it seemed to. So the line is read again.
    transcript.truncate(firstEntry);
    scanner.offset = lineStart;
    scanner.noteReadInVain(line.length);
    scanner.add(scanner.parse(listlessParser(scanner.options), line));
    scanner.skip(LINE);
  } else excuseFaults(transcript, firstEntry);
}

/** What may stand before a list without being prose. It matches "3. ", "**Step 3:** " and "moves = ". */
const ONLY_LABEL = /^(?:[\s*_`>"'+•-]|(?:(?:step|move) ?)?\d+[*_]*[.:)]|moves?\W{0,4}[:=])*$/i;

/** Reads the part of a line that comes before its list. */
function scanLead(scanner: Scanner, parser: Parser, line: string): void {
  const listStart = withoutTrailingComment(line).search(LIST_START);
  const lead = line.slice(0, Math.max(0, listStart));
  const entries = ONLY_LABEL.test(lead) ? [] : scanner.parse(parser, lead);
  scanner.add(entries === "starts-list" ? [BRACKET] : [BRACKET, ...entries]);
  scanner.offset += lead.length;
}

/** A list without any move, such as ["red", "green"], is only a remark. Its items are no broken moves. */
function excuseFaults(transcript: Transcript, firstEntry: number): void {
  for (let index = firstEntry; index < transcript.entries.length; index++) {
    const entry = transcript.at(index);
    if (entry.kind !== "unreadable") continue;
    transcript.revise(index, entryOf(Remark, { expected: entry.expected, ...lookOf(entry) }));
  }
}
