import type { HanoiError } from "../puzzle/error.ts";
import { wholeOf } from "./1-text/text.ts";
import { type Reply, withoutReasoning } from "./2-words/marks/reasoning.ts";
import { findTags, isPlaceholder, isSpokenOf } from "./2-words/marks/tags.ts";
import { isMove } from "./3-line/entry.ts";
import type { Section } from "./4-scan/scan.ts";
import type { Transcript } from "./4-scan/transcript.ts";
import { MoveCollector } from "./5-list/collector.ts";
import { DOUBTS } from "./5-list/doubts/find-doubt.ts";
import { aMoveIsRefused, solutionComesTwice } from "./5-list/doubts/rearrangements.ts";
import { isAllJson, readEnvelope, refusePuzzleInEnvelope } from "./5-list/envelope.ts";
import {
  endsInReasoningError,
  errorAtFirst,
  errorOf,
  type Fault,
  faultOfAbandoning,
  mayHoldMove,
  noMovesError,
} from "./5-list/faults.ts";
import { countSkippedLines, emptyList, type Reading } from "./5-list/reading.ts";
import { entriesAbove, entriesBelow } from "./6-answer/borders.ts";
import { type Choice, chooseAnswer } from "./6-answer/choose-answer.ts";
import type { AnswerOptions } from "./6-answer/context.ts";
import { faultInChangeOfWording, movesAreNoList } from "./6-answer/list-evidence.ts";
import { faultInOtherEntry } from "./6-answer/lookalikes.ts";
import { narrowByMarks } from "./6-answer/narrowing.ts";
import { findRuns } from "./6-answer/runs.ts";
import { transcribe } from "./6-answer/transcribe.ts";

const ANSWER_TAG = "answer";
/** Here we have also guessed which lines are moves, and that leaves more to doubt. */
const DOUBTS_IN_TAG = [...DOUBTS, movesAreNoList];
/** Without a tag, the moves need not even be one list. */
const DOUBTS_WITHOUT_TAG = [...DOUBTS, solutionComesTwice, aMoveIsRefused, movesAreNoList];

/**
 * The reader's second door: finds the answer in a model's reply or a program's output. It follows the five rules of
 * `docs/grading-rules.md`, and is the only part of the reader that guesses which lines were meant.
 */
export function findAnswer(text: string, options: AnswerOptions): Reading {
  // Rules 1 to 3 narrow the text.
  const reply = withoutReasoning(text, ANSWER_TAG);
  const tag = findTags(text, reply, ANSWER_TAG).findLast(
    (each) => !isPlaceholder(text, each) && !isSpokenOf(text, each),
  );
  const cuts = [reply, ...(tag ? [tag] : []), ...narrowByMarks(text, tag ?? reply, options)];
  const section: Section = cuts.at(-1) ?? reply;

  const transcript = transcribe(text, section, options);
  const bracketedList = section.isBracketedList ? section : undefined;
  const envelope = readEnvelope(text, wholeOf(text), bracketedList, transcript.end);
  refusePuzzleInEnvelope(envelope, options.puzzle);
  const error = errorWithoutAnswer(text, transcript, reply, section);
  if (error) return { list: emptyList(text, error, options.firstPeg), cuts, transcript };

  // Rules 4 and 5 choose among the moves. Nothing inside an answer's tag is a break.
  const runs = tag ? [transcript.entries.findIndex(isMove)] : findRuns(transcript);
  const choice = chooseAnswer(transcript, runs, options);
  const collector = new MoveCollector(transcript, choice, options);
  const fault = collector.faultInNumbering() ?? collectAnswer(transcript, choice, collector);
  const skippedLines = isAllJson(envelope) ? 0 : countSkippedLines(text, transcript, choice);
  const answer = { first: choice.first, last: choice.last, rule: choice.rule, names: collector.names };
  const list = collector.toList(fault, skippedLines, tag ? DOUBTS_IN_TAG : DOUBTS_WITHOUT_TAG);
  return { list, cuts, transcript, runs, answer };
}

function errorWithoutAnswer(
  text: string,
  transcript: Transcript,
  reply: Reply,
  section: Section,
): HanoiError | undefined {
  if (transcript.isAbandoned) return errorOf(transcript, faultOfAbandoning(transcript));
  if (transcript.moveCount > 0) return undefined;
  const unreadMove = errorAtFirst(transcript, mayHoldMove);
  if (unreadMove) return unreadMove;
  if (reply.endsInReasoning) return endsInReasoningError(text, reply.end);
  const wasNarrowed = section.end - section.start < text.length;
  const advice = "Moves in reasoning do not count. If there is an <answer> tag, only the moves in the last one count.";
  return noMovesError(wasNarrowed ? advice : undefined);
}

/** Adds each move of the answer to the collector, and returns the first fault in the answer or on its borders. */
function collectAnswer(transcript: Transcript, choice: Choice, collector: MoveCollector): Fault | undefined {
  const { names } = collector;
  function take(index: number): Fault | undefined {
    const entry = transcript.at(index);
    const previous = collector.lastIndex;
    if (!isMove(entry)) {
      const isBeforeLastMove = index < choice.last;
      return faultInOtherEntry({ transcript, names, index, previous, isBeforeLastMove });
    }
    const move = names.moveOf(entry);
    if (!move) return collector.faultInNames(index);
    const fault = previous === undefined ? undefined : faultInChangeOfWording(transcript, previous, index);
    if (!fault) collector.add(index, move);
    return fault;
  }

  let fault: Fault | undefined;
  for (const index of entriesAbove(transcript, choice.first)) fault ??= take(index);
  for (let index = choice.first; index <= choice.last && !fault; index++) fault = take(index);
  fault ??= choice.fault;
  for (const index of entriesBelow(transcript, choice.last)) fault ??= take(index);
  return fault;
}
