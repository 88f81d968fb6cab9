import { anyOf } from "../1-text/patterns.ts";
import { type Phrase, phrasesOf } from "../2-words/phrases.ts";
import type { Entry } from "./entry.ts";
import { readSentence, type SentenceReading } from "./sentence/read-sentence.ts";

/** One way to write a line. `read-line.ts` lists the forms, and tries them in order. */
export interface Form {
  /** `hanoi verify --explain` prints this name. */
  readonly name: string;
  /** Returns what the line says, or undefined if the line does not have this form. */
  read(line: Line): readonly Entry[] | undefined;
}

/** A line of nothing but pairs of letters, in any punctuation: "AC" or "[ab], [cb]". */
const PAIRS_IN_PUNCTUATION = /^\W*[a-h]{2}(?:\W+[a-h]{2})*\W*$/i;
const PAIR = /([a-h])([a-h])/gi;
/** A call in a program's trace, whose arguments are no move. */
const RECURSIVE_CALL = anyOf("gi", [
  // It matches "solve(3, A, C, B)", but not "move(1, A, C)".
  /\b(?!(?:move(?:dis[kc])?|dis[kc]|action|step)\()\w{1,30}\((?:[^(),]{1,20},){2,5}[^(),]{1,20}\)/,
  /hanoi\(\d+\)/,
]);
/** The "disk 2 on" in "onto disk 2 on peg C", where the peg says it all. */
const DISK_BELOW = /(?<=\b(?:onto|on|top of) )dis[kc] \d+,? (?:on|at) /gi;

/**
 * A line as the forms see it. A form with a pattern of its own matches `content`, and a form that goes by words reads
 * `phrases`. The examples are for the line `2. **Move disk 1: A -> C**`.
 */
export class Line {
  /** The line as it was written, but without a trailing comment. Each counter has become 999. */
  readonly written: string;
  /** The line without its noise and its label: `Move disk 1: A → C`. */
  readonly content: string;
  #text: string | undefined;
  #phrases: readonly Phrase[] | undefined;
  #sentence: SentenceReading | undefined;

  constructor(written: string, content: string) {
    this.written = written;
    this.content = content;
  }

  /** The content, ready to be cut into words: "ac" has become "a→c", and a trace's calls are plain words. */
  get text(): string {
    this.#text ??= PAIRS_IN_PUNCTUATION.test(this.content)
      ? this.content.replace(PAIR, "$1→$2")
      : this.content.replace(RECURSIVE_CALL, " recursion call: ").replace(DISK_BELOW, "");
    return this.#text;
  }

  /** The phrases of the text: `move`, `disk 1`, `:`, `a`, `→` and `c`. */
  get phrases(): readonly Phrase[] {
    this.#phrases ??= phrasesOf(this.text);
    return this.#phrases;
  }

  /** What the phrases say if they are read as a sentence. */
  get sentence(): SentenceReading {
    this.#sentence ??= readSentence(this.phrases);
    return this.#sentence;
  }
}
