import { errorAt, invalid } from "../puzzle/error.ts";
import type { MoveList } from "../puzzle/move.ts";
import { LineCounter } from "./1-text/text.ts";
import { withoutReasoning } from "./2-words/marks/reasoning.ts";
import type { Cut } from "./2-words/marks/search.ts";
import { findTags, isPlaceholder, isSpokenOf, type Tag } from "./2-words/marks/tags.ts";
import { findListInEnvelope } from "./5-list/envelope.ts";
import { endsInReasoningError, noMovesError } from "./5-list/faults.ts";
import { brokenLastLine } from "./5-list/passes/broken-last-line.ts";
import { fencesAsLayout, withoutOuterFence } from "./5-list/passes/fences-as-layout.ts";
import type { NamingOptions } from "./5-list/peg-naming.ts";
import { emptyList, type Reading } from "./5-list/reading.ts";
import { GRADING_PASSES, readList } from "./read-list.ts";

const TAG_NAME = /^[\w:-]{1,40}$/;
const PASSES = [...GRADING_PASSES, fencesAsLayout];
const CUT_OFF_PASSES = [...PASSES, brokenLastLine];

export function checkTagName(tagName: string): void {
  if (!TAG_NAME.test(tagName)) throw invalid("answerTag", "expected a name without brackets, such as answer.");
}

/** For the option `answerTag`: reads the last tag of this name, outside any reasoning, as a list. */
export function readTaggedList(text: string, tagName: string, options: NamingOptions): Reading {
  checkTagName(tagName);
  const reply = withoutReasoning(text, tagName);
  const tag = findTags(text, reply, tagName).findLast((each) => isAnswer(text, each));
  if (!tag) {
    const error = reply.endsInReasoning
      ? endsInReasoningError(text, reply.end)
      : noMovesError(`Expected the moves between <${tagName}> and </${tagName}>.`);
    const nothing = { rule: "answer-tag", start: 0, end: 0 };
    return { list: emptyList(text, error, options.firstPeg), cuts: [reply, nothing] };
  }

  const content = withoutOuterFence(text, tag);
  if (tag.isClosed) return readList(text, options, [reply, tag, content], PASSES);
  const reading = readList(text, options, [reply, tag, withoutEnvelope(text, content)], CUT_OFF_PASSES);
  return { ...reading, list: asCutOff(reading.list, text, tag, tagName) };
}

/** A tag that is never closed counts even if it is empty. Otherwise a withdrawn answer before it would earn the reward. */
function isAnswer(text: string, tag: Tag): boolean {
  return tag.isClosed ? !isPlaceholder(text, tag) : !isSpokenOf(text, tag);
}

/** A JSON object that is cut off cannot be checked, but the whole moves in its list can be played. */
function withoutEnvelope(text: string, content: Cut): Cut {
  return { ...content, start: findListInEnvelope(text, content)?.start ?? content.start };
}

/** The list's whole moves are played, and may be illegal. Whatever else is wrong with it, it is cut off. */
function asCutOff(list: MoveList, text: string, tag: Tag, tagName: string): MoveList {
  const lastCharacter = text.slice(0, tag.end).trimEnd().length - 1;
  const line = new LineCounter(text).lineAt(lastCharacter);
  const summary = `the answer breaks off. Expected </${tagName}>.`;
  const facts = { move: list.moves.length + 1, line, reason: "cut-off", summary } as const;
  const fault = errorAt(`Line ${line}`, "unreadable-move", facts);
  return { ...list, fault, doubtAt: (move) => list.doubtAt?.(move) && fault };
}
