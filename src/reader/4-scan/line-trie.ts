import type { Entry } from "../3-line/entry.ts";

/** A line that the scanner has just read. */
export interface Sample {
  /** The offset of the blanks before the line. */
  readonly blanksStart: number;
  readonly start: number;
  readonly end: number;
  readonly entries: readonly Entry[];
}

/** What the trie needs of the scanner. */
export interface Scan {
  readonly text: string;
  offset: number;
  readonly isDone: boolean;
  add(entries: readonly Entry[]): void;
}

/** A symbol is a character's code, or this, which stands for a whole counter. */
const COUNTER = -1;

/** What a line says, and how many blanks come before it. */
interface KnownLine {
  readonly entries: readonly Entry[];
  readonly blanks: number;
}

/** A node holds all the symbols up to where two keys part. The children of a node start with different symbols. */
interface TrieNode {
  readonly firstSymbol: number;
  symbols: Int32Array;
  children: TrieNode[];
  /** It is set if a key ends with this node. */
  line: KnownLine | undefined;
}

/** With this many keys the trie starts afresh, which bounds its memory. */
const MAX_KEYS = 2048;
const MAX_KEY_LENGTH = 300;
/** Learning is wasted on lines that never come again, so only one line in 13 is learnt. A prime fits no cycle of moves. */
const LINES_PER_LESSON = 13;

/**
 * This class is only for speed, and changes no verdict. A long list is the same few lines over and over. The trie
 * recognises such a line where it stands in the text, which is two or three times as fast as finding its end, cutting
 * it out, taking out its counter and looking it up.
 *
 * A key is a line with the blanks before it and the one character after it, which shows that the line ends there.
 */
export class LineTrie {
  /** The same characters may say different things in a list and in a table, so each context has its own root. */
  readonly #roots = new Map<string, TrieNode>();
  #keyCount = 0;
  #linesOffered = 0;

  /** Now and then, learns the line that it is offered. */
  offer(context: string, text: string, sample: Sample): void {
    this.#linesOffered++;
    const { blanksStart, start, end } = sample;
    const fitsKey = blanksStart < start && end < text.length && end - blanksStart < MAX_KEY_LENGTH;
    if (fitsKey && this.#linesOffered % LINES_PER_LESSON === 0) this.#learn(context, text, sample);
  }

  /** Adds the known lines that come next to the scan, and stops before the first line that is not known. */
  readKnownLines(context: string, scan: Scan): void {
    const root = this.#roots.get(context);
    let isKnown = true;
    while (root && isKnown && !scan.isDone) isKnown = readKnownLine(root, scan);
  }

  #learn(context: string, text: string, { blanksStart, start, end, entries }: Sample): void {
    if (this.#keyCount === MAX_KEYS) {
      this.#roots.clear();
      this.#keyCount = 0;
    }
    const root = this.#roots.get(context) ?? nodeOf(new Int32Array(1), [], undefined);
    this.#roots.set(context, root);
    const key = Int32Array.of(...symbolsOf(text, blanksStart, end), text.charCodeAt(end));
    insert(root, key, { entries, blanks: start - blanksStart });
    this.#keyCount++;
  }
}

function nodeOf(symbols: Int32Array, children: TrieNode[], line: KnownLine | undefined): TrieNode {
  return { firstSymbol: symbols[0] as number, symbols, children, line };
}

function symbolsOf(text: string, start: number, end: number): number[] {
  const symbols: number[] = [];
  for (let at = start; at < end; at += counterLengthAt(text, at) || 1) symbols.push(symbolAt(text, at));
  return symbols;
}

function symbolAt(text: string, at: number): number {
  const code = text.charCodeAt(at);
  return isDigit(code) && counterLengthAt(text, at) > 0 ? COUNTER : code;
}

function childStartingWith({ children }: TrieNode, symbol: number | undefined): TrieNode | undefined {
  for (const child of children) if (child.firstSymbol === symbol) return child;
  return undefined;
}

/** `key` is what is left of a key after the symbols of `parent`. */
function insert(parent: TrieNode, key: Int32Array, line: KnownLine): void {
  if (key.length === 0) return;
  const child = childStartingWith(parent, key[0]);
  if (!child) {
    parent.children.push(nodeOf(key, [], line));
    return;
  }
  const parting = child.symbols.findIndex((symbol, at) => symbol !== key[at]);
  if (parting > 0) splitAt(child, parting);
  insert(child, key.slice(child.symbols.length), line);
}

/** Moves a node's symbols from this index on into a new child. */
function splitAt(node: TrieNode, index: number): void {
  node.children = [nodeOf(node.symbols.slice(index), node.children, node.line)];
  node.symbols = node.symbols.slice(0, index);
  node.line = undefined;
}

/** Returns whether the next line is known. If it is not, the scan stays where it was. */
function readKnownLine(root: TrieNode, scan: Scan): boolean {
  const { text } = scan;
  let node = root;
  let at = scan.offset;
  while (!node.line) {
    const child = at < text.length ? childStartingWith(node, symbolAt(text, at)) : undefined;
    const length = child ? lengthOfMatch(child.symbols, text, at) : 0;
    if (!child || length === 0) return false;
    node = child;
    at += length;
  }
  scan.offset += node.line.blanks;
  scan.add(node.line.entries);
  // The key's last character is no part of the line.
  scan.offset = at - 1;
  return true;
}

/** How many characters the symbols take if the text has them at `start`, and else 0. */
function lengthOfMatch(symbols: Int32Array, text: string, start: number): number {
  if (start + symbols.length > text.length) return 0;
  let at = start;
  for (let index = 0; index < symbols.length; index++) {
    const symbol = symbols[index];
    if (symbol === text.charCodeAt(at)) at++;
    else if (symbol === COUNTER && counterLengthAt(text, at) > 0) at += counterLengthAt(text, at);
    else return 0;
  }
  return at - start;
}

const ZERO = "0".charCodeAt(0);
const NINE = "9".charCodeAt(0);
/** A longer counter could make the line too long to be read in one part. */
const MAX_COUNTER_DIGITS = 9;

function isDigit(code: number): boolean {
  return code >= ZERO && code <= NINE;
}

/** The length of the counter that starts here, or 0. It takes only what `COUNTER` in `2-words/counters.ts` matches. */
function counterLengthAt(text: string, start: number): number {
  if (text[start] === "0") return 0;
  let digits = 0;
  while (digits <= MAX_COUNTER_DIGITS && isDigit(text.charCodeAt(start + digits))) digits++;
  if (digits === 0 || digits > MAX_COUNTER_DIGITS) return 0;
  const isCounter = digits >= 3 ? startsNumber(text, start) : isLaterItemNumber(text, start, digits);
  return isCounter ? digits : 0;
}

/** Whether only zeros come before this digit in its number, and the number is no escape such as \u2192. */
function startsNumber(text: string, digit: number): boolean {
  let before = digit - 1;
  while (text[before] === "0") before--;
  return !isDigit(text.charCodeAt(before)) && text[before] !== "u";
}

/** Whether the digits number an item other than the first, as in "12. A to C". */
function isLaterItemNumber(text: string, start: number, digits: number): boolean {
  const isOne = digits === 1 && text[start] === "1";
  return text[start - 1] === "\n" && !isOne && text.startsWith(". ", start + digits);
}
