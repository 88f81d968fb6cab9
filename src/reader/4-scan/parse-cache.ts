import { detach } from "../../common/memoize.ts";
import type { Entry } from "../3-line/entry.ts";
import { LineTrie } from "./line-trie.ts";

/** What a line says, or that a list in brackets starts on it, which may run on over later lines. */
export type Parsed = readonly Entry[] | "starts-list";

/** One way to read lines. The lines under a table's header have another parser than those outside the table. */
export interface Parser<Result extends Parsed = Parsed> {
  /** Parsers with the same name read every line in the same way. */
  readonly name: string;
  /** Takes out what makes no difference to `parse`, such as a counter, so that more lines are equal. */
  simplify(line: string): string;
  parse(line: string): Result;
}

/** What a short line counts for in a cache's size, since its entry takes memory too. */
export const MIN_LINE_COST = 32;

/** Parses each different line once. */
export class ParseCache {
  /** In characters, of the different lines that it holds. */
  size = 0;
  readonly trie: LineTrie = new LineTrie();
  readonly #linesByParser = new Map<string, Map<string, Parsed>>();

  parse<Result extends Parsed>(parser: Parser<Result>, line: string): Result {
    const known = this.#linesOf(parser) as Map<string, Result>;
    const asWritten = known.get(line);
    if (asWritten) return asWritten;
    const simplified = parser.simplify(line);
    const asSimplified = known.get(simplified);
    if (asSimplified) return asSimplified;

    const key = detach(simplified);
    const parsed = parser.parse(key);
    known.set(key, parsed);
    this.size += Math.max(MIN_LINE_COST, key.length);
    return parsed;
  }

  #linesOf({ name }: Parser): Map<string, Parsed> {
    const lines = this.#linesByParser.get(name) ?? new Map();
    if (lines.size === 0) this.#linesByParser.set(name, lines);
    return lines;
  }
}

const MAX_SHORT_TEXT = 64 * 1024;
const MAX_SHARED_SIZE = 1_000_000;
let sharedCache = new ParseCache();

/**
 * Short texts share one cache, since the replies of one model have most of their lines in common. A long text gets a
 * cache of its own, because the scanner stops when the cache is too large, and that must not depend on earlier texts.
 * The shared cache never gets near the scanner's limit.
 */
export function cacheFor(textLength: number): ParseCache {
  if (textLength > MAX_SHORT_TEXT) return new ParseCache();
  if (sharedCache.size > MAX_SHARED_SIZE) sharedCache = new ParseCache();
  return sharedCache;
}
