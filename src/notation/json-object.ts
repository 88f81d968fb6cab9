import { parseLooseJson } from "./move-grammar.ts";

/** Whoever sends one of these beside the list means it to count. */
const NOT_TO_IGNORE = ["move", "from", "to", "version", "firstPeg"];

/** Tells whether a text is one JSON object around its list of moves, such as a page, from its two ends alone. */
export class JsonObjectCheck {
  readonly #maxSide: number;
  #head: string | undefined;
  #listStart = Number.POSITIVE_INFINITY;
  #listEnd = -1;

  /** `maxSide` is how many characters may stand before the list, and after it. */
  constructor(maxSide: number) {
    this.#maxSide = maxSide;
  }

  begin(text: string): void {
    this.#head ??= text.slice(0, this.#maxSide);
  }

  listOpened(offset: number): void {
    this.#listStart = offset;
    this.#listEnd = -1;
  }

  listClosed(offset: number): void {
    this.#listEnd = offset;
  }

  /** Takes the end of the text, and the offset at which that begins. */
  passes(rest: string, offset: number): boolean {
    if (this.#listStart > this.#maxSide || this.#listEnd < offset) return false;
    const head = this.#head?.slice(0, this.#listStart).trimStart() ?? "";
    // With a marker in place of the list's entries, what is left is small enough to parse.
    const object = parseLooseJson(`${head}"here"${rest.slice(this.#listEnd - offset)}`) ?? {};
    const isMarker = Array.isArray(object.moves) && object.moves[0] === "here" && head.split('"moves"').length === 2;
    return isMarker && !NOT_TO_IGNORE.some((field) => field in object);
  }
}
