import { anyOf, optional, sequence } from "../../1-text/patterns.ts";
import { wholeOf } from "../../1-text/text.ts";
import { type Cut, findMarks } from "./search.ts";

/** A tag or a special token is a mark of reasoning if its name holds one of these words. */
const REASONING_WORDS = ["think", "thought", "reasoning", "scratchpad"];

const TAG_START = /[<◁]/;
/** The rest of <think>, <seed:think>, <|begin_of_thought|>, ◁think▷ or <thinking mode="long">, and of their ends too. */
const TAG_REST = sequence("i", [
  /[^\s<>◁▷]{0,30}?/,
  REASONING_WORDS.join("|"),
  /[^\s<>◁▷]{0,30}/,
  optional(/ [\w-]+=[^<>]{0,99}/),
  /[>▷]/,
]);
/** A tag closes if its name has a slash, or a word such as "end": </think>, <|end_of_thought|>. */
const NAME_CLOSES = /(?=[^\s<>◁▷]{0,70}?(?:\/|(?<![a-z])(?:end|stop|close)))/;
/** "I will reason in <think> tags" opens nothing. */
const NOT_SPOKEN_OF = /(?!`? tags?\b)/;

/** The ways in which models mark their reasoning. Case makes no difference. */
const REASONING_MARKS: readonly { opening: RegExp; closing: RegExp }[] = [
  {
    opening: sequence("", [TAG_START, TAG_REST, NOT_SPOKEN_OF]),
    closing: sequence("", [TAG_START, NAME_CLOSES, TAG_REST]),
  },
  { opening: /\[THINK\]/, closing: /\[\/THINK\]/ },
  { opening: /<\|channel\|>(?:analysis|thought)/, closing: /<\|channel\|>final<\|message\|>|<\|end\|>/ },
  { opening: /<\|channel>thought/, closing: /<channel\|>/ },
];
/** This token ends any message, the answer too. So it is a mark only while reasoning is open. */
const END_OF_MESSAGE = "<|end|>";

const ANY_MARK = anyOf(
  "gi",
  REASONING_MARKS.flatMap(({ opening, closing }) => [opening, closing]),
);
const CLOSING_MARK = anyOf(
  "i",
  REASONING_MARKS.map(({ closing }) => `^(?:${closing.source})`),
);

/** What a text has beside its reasoning. */
export interface Reply extends Cut {
  /** Whether the text goes on with reasoning that is never closed. */
  readonly endsInReasoning: boolean;
}

/**
 * Rule 1: drops all up to the last mark that closes reasoning, and all after a mark that is never closed. Reasoning
 * that only follows the answer's tag, which is named `answerTag`, is dropped alone.
 */
export function withoutReasoning(text: string, answerTag: string): Reply {
  const blocks = blocksOfReasoning(text);
  const last = blocks.at(-1);
  const isAfterAnswer = last !== undefined && (last.end === undefined || explainsAnswer(text, last, answerTag));
  const blockBeforeAnswer = isAfterAnswer ? blocks.at(-2) : last;
  const end = isAfterAnswer ? last.start : undefined;
  const endsInReasoning = last !== undefined && last.end === undefined;
  return { rule: "reasoning", start: blockBeforeAnswer?.end ?? 0, end: end ?? text.length, endsInReasoning };
}

/** A block has no start if its opening mark is missing, and no end if it is never closed. */
interface Block {
  readonly start: number | undefined;
  readonly end: number | undefined;
}

function blocksOfReasoning(text: string): Block[] {
  const blocks: Block[] = [];
  let openedAt: number | undefined;
  for (const mark of findMarks(text, wholeOf(text), ANY_MARK)) {
    if (mark.text === END_OF_MESSAGE && openedAt === undefined) continue;
    if (CLOSING_MARK.test(mark.text)) {
      blocks.push({ start: openedAt, end: mark.end });
      openedAt = undefined;
    } else openedAt ??= mark.start;
  }
  return openedAt === undefined ? blocks : [...blocks, { start: openedAt, end: undefined }];
}

/** Nothing, or only the token with which a model ends its turn, such as <|im_end|> or </s>. */
const END_OF_REPLY = /^(?:<\|\w+\|>|<\/s>)?$/;

/** Whether a block comes directly after the answer's closing tag, and ends the reply. */
function explainsAnswer(text: string, { start, end }: Block, answerTag: string): boolean {
  if (start === undefined || !END_OF_REPLY.test(text.slice(end).trim())) return false;
  const closingTag = `</${answerTag}>`.toLowerCase();
  return text.slice(0, start).trimEnd().slice(-closingTag.length).toLowerCase() === closingTag;
}
