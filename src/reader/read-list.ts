import type { HanoiError } from "../puzzle/error.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { namesBothPegs } from "../puzzle/written-move.ts";
import { wholeOf } from "./1-text/text.ts";
import type { Cut } from "./2-words/marks/search.ts";
import { type Entry, isLayout, isMove, isProse, troubleWith } from "./3-line/entry.ts";
import { type Section, scan } from "./4-scan/scan.ts";
import type { EntryRange, Transcript } from "./4-scan/transcript.ts";
import { MoveCollector } from "./5-list/collector.ts";
import {
  type Envelope,
  findListInEnvelope,
  isAllJson,
  readEnvelope,
  refusePuzzleInEnvelope,
} from "./5-list/envelope.ts";
import { errorAtFirst, errorOf, type Fault, faultOfAbandoning, mayHoldMove, noMovesError } from "./5-list/faults.ts";
import { type Pass, runPasses } from "./5-list/pass.ts";
import { cutTriples } from "./5-list/passes/cut-triples.ts";
import { learntWording } from "./5-list/passes/learnt-wording.ts";
import type { NamingOptions } from "./5-list/peg-naming.ts";
import { countSkippedLines, emptyList, type Reading } from "./5-list/reading.ts";

type GradingPasses = readonly Pass<{ puzzle: Puzzle }>[];

/** The passes over a list that is played into a game, which learns no wording. */
const GAME_PASSES: readonly Pass[] = [cutTriples];
/** The passes over a list that is graded, in order. */
export const GRADING_PASSES: GradingPasses = [learntWording, cutTriples];

/** In a game, only a table's title may be prose. So a text with many lines of prose need not be read to its end. */
const MAX_TITLE_LINES = 100;
/** Whoever sends one of these keys beside a list means it to count, so it must not be ignored. */
const KEYS_THAT_COUNT = ["move", "from", "to", "version", "firstPeg"];

/**
 * The reader's first door: reads a text that must be a list of moves and nothing else. Games use it, and so does
 * grading with `strict` or `answerTag`. If `cuts` have narrowed the text, the last of them holds the list.
 */
export function readList(
  text: string,
  options: NamingOptions,
  cuts: readonly Cut[] = [],
  passes = GRADING_PASSES,
): Reading {
  const span = cuts.at(-1) ?? wholeOf(text);
  // The list may be the "moves" of a JSON object, which is then its envelope.
  const listInEnvelope = findListInEnvelope(text, span);
  const transcript = transcribe(text, listInEnvelope ?? span, options, passes);
  const envelope = readEnvelope(text, span, listInEnvelope, transcript.end);
  refusePuzzleInEnvelope(envelope, options.puzzle);

  const error = errorWithoutMoves(transcript, options) ?? errorInEnvelope(transcript, envelope);
  if (error) return { list: emptyList(text, error, options.firstPeg), cuts, transcript };

  const range = { first: afterTitle(transcript), last: transcript.entries.length - 1 };
  const collector = new MoveCollector(transcript, range, options);
  const fault = collector.faultInNumbering() ?? collectStrictly(transcript, range, collector);
  const skippedLines = isAllJson(envelope) ? 0 : countSkippedLines(text, transcript, range);
  const answer = { first: range.first, last: range.last, rule: "strict-list", names: collector.names };
  return { list: collector.toList(fault, skippedLines), cuts, transcript, answer };
}

function transcribe(
  text: string,
  section: Section,
  { puzzle, ownNames }: NamingOptions,
  passes: GradingPasses,
): Transcript {
  const maxProseLines = puzzle ? undefined : MAX_TITLE_LINES;
  const transcript = scan(text, section, { comments: "none", ownNames, maxProseLines });
  if (puzzle) runPasses(passes, transcript, { puzzle });
  else runPasses(GAME_PASSES, transcript, undefined);
  return transcript;
}

function errorWithoutMoves(transcript: Transcript, { puzzle }: NamingOptions): HanoiError | undefined {
  if (transcript.moveCount > 0) return undefined;
  // A player is told what was wrong with whatever was sent. A grader needs to know whether there was any attempt.
  const isSuspect = puzzle ? mayHoldMove : (entry: Entry): boolean => !isLayout(entry);
  return errorAtFirst(transcript, isSuspect) ?? noMovesError();
}

function errorInEnvelope(transcript: Transcript, { holdsList, keys }: Envelope): HanoiError | undefined {
  if (!holdsList) return undefined;
  const isSound = keys?.every((key) => !KEYS_THAT_COUNT.includes(key));
  // A fault in the list breaks the object around it too, and the list's fault is the one to report.
  const isListBroken = transcript.entries.at(-1)?.kind === "unreadable";
  if (isSound || isListBroken) return undefined;
  const detail = 'expected a whole JSON object with one list of "moves". "version" and "firstPeg" go in the query.';
  return errorOf(transcript, { index: 0, detail });
}

/** The index at which the list starts. That is 0, unless a table has a title of plain words above its header. */
function afterTitle({ entries }: Transcript): number {
  const mayBeTitle = (entry: Entry): boolean => entry.kind === "remark" && entry.suspicion === undefined;
  const firstRow = entries.findIndex((entry) => !isLayout(entry) && !mayBeTitle(entry));
  const header = entries.slice(0, firstRow).findLastIndex((entry) => entry.kind === "header");
  return Math.max(0, header);
}

/** Adds each move to the collector, and returns the first fault. All but layout and whole moves is a fault. */
function collectStrictly(transcript: Transcript, range: EntryRange, collector: MoveCollector): Fault | undefined {
  for (let index = range.first; index <= range.last; index++) {
    const entry = transcript.at(index);
    if (isProse(entry)) return { index, reason: troubleWith(entry) };
    if (!isMove(entry)) continue;
    const move = collector.names.moveOf(entry);
    if (!move) return collector.faultInNames(index);
    if (!namesBothPegs(move)) return { index, expected: "a move that names both of its pegs" };
    collector.add(index, move);
  }
  return transcript.isAbandoned ? faultOfAbandoning(transcript) : undefined;
}
