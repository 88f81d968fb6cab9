import { hasNoRepeat } from "../../common/lists.ts";
import { memoize } from "../../common/memoize.ts";
import { invalid } from "../../puzzle/error.ts";
import { MAX_PEGS } from "../../puzzle/limits.ts";
import { literally } from "../1-text/patterns.ts";

const PRIVATE_USE_AREA = 0xe000;

/** A caller's name for a peg, such as "New York", is replaced by one of these characters, which makes it one token. */
export const STAND_INS: string[] = Array.from({ length: MAX_PEGS }, (_, peg) =>
  String.fromCharCode(PRIVATE_USE_AREA + peg),
);

const VALID_NAME = /^.{1,40}$/;
/** A letter or a small number is a token already, and needs no stand-in. The letter n counts disks. */
const SINGLE_TOKEN = /^(?:[a-mo-z]|\d{1,2})$/i;
/** A name must not touch a letter of these scripts. Chinese and Japanese put no spaces around a word. */
const SPACED_LETTER = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]`;

/** JSON may write the ü of Zürich as \u00fc. */
const ESCAPE = /\\u([\da-f]{4})/gi;
/** A counter or a comment is taken out of a line before the line is read, which would change a name such as "Room 101". */
const LIKE_COUNTER_OR_COMMENT = /\d{3}|#|\/\//;

/** The names that a caller gives to the pegs with the option `pegNames`. */
export class OwnNames {
  /** The token that each name becomes, from left to right. */
  readonly tokens: readonly string[];
  /** Equal for equal names. */
  readonly key: string;
  /** Whether lines must be read with their counters and comments, because a name looks like one. */
  readonly needsWholeLines: boolean;
  /** Each name that is no token as it stands, longest first, so that "New York" is not taken for "New". */
  readonly #replacements: readonly { pattern: RegExp; token: string }[];

  constructor(written: string | readonly string[], pegs: number) {
    const names = (typeof written === "string" ? written.split(",") : written).map((name) => name.trim().normalize());
    const hasOneForEachPeg = names.length === pegs && hasNoRepeat(names.map((name) => name.toLowerCase()));
    if (!hasOneForEachPeg || !names.every((name) => VALID_NAME.test(name))) {
      throw invalid("pegNames", `expected ${pegs} different names from left to right, separated by commas.`);
    }
    this.tokens = names.map((name, peg) => (SINGLE_TOKEN.test(name) ? name.toLowerCase() : (STAND_INS[peg] as string)));
    this.key = JSON.stringify(names);
    this.needsWholeLines = names.some((name) => LIKE_COUNTER_OR_COMMENT.test(name));
    this.#replacements = names
      .filter((name) => !SINGLE_TOKEN.test(name))
      .sort((one, other) => other.length - one.length)
      .map((name) => ({ pattern: patternOf(name), token: STAND_INS[names.indexOf(name)] as string }));
  }

  /** Replaces each name by its token. It takes a sentence or a cell, and never JSON, whose keys must stay as they are. */
  translate(text: string): string {
    let translated = text
      .replace(ESCAPE, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
      .normalize();
    for (const { pattern, token } of this.#replacements) translated = translated.replace(pattern, token);
    return translated;
  }
}

const patternOf = memoize((name) => new RegExp(`(?<!${SPACED_LETTER})${literally(name)}(?!${SPACED_LETTER})`, "giu"));
