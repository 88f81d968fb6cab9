const LINE_FEED = 10;

/** A line that is too long is null. */
type Line = string | null;

/** Cuts chunks of bytes into lines, without ever holding more than `maxBytes` of one line. */
class LineSplitter {
  readonly #maxBytes: number;
  /** The start of the line that has not ended yet. */
  #parts: Buffer[] = [];
  #bytes = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  /** Gives the lines that this chunk completes. A line is given as soon as it is too long, and its rest is dropped. */
  *add(chunk: Buffer): Generator<Line> {
    let start = 0;
    while (start < chunk.length) {
      const lineFeed = chunk.indexOf(LINE_FEED, start);
      const endsLine = lineFeed >= 0;
      const end = endsLine ? lineFeed : chunk.length;
      const wasTooLong = this.#isTooLong;
      this.#append(chunk.subarray(start, end));
      if (this.#isTooLong && !wasTooLong) yield null;
      if (endsLine) yield* this.#endLine();
      start = end + 1;
    }
  }

  /** Gives a last line that has no line feed. */
  *end(): Generator<Line> {
    if (this.#bytes > 0) yield* this.#endLine();
  }

  get #isTooLong(): boolean {
    return this.#bytes > this.#maxBytes;
  }

  #append(part: Buffer): void {
    this.#bytes += part.length;
    if (!this.#isTooLong) this.#parts.push(part);
  }

  *#endLine(): Generator<Line> {
    // Most lines lie within one chunk, and need no copy.
    if (!this.#isTooLong) yield String(this.#parts.length === 1 ? this.#parts[0] : Buffer.concat(this.#parts));
    this.#parts = [];
    this.#bytes = 0;
  }
}

/** Gives the lines of each chunk together, as soon as the chunk has come. */
export async function* batchesOfLines(chunks: AsyncIterable<Buffer>, maxBytes: number): AsyncGenerator<Line[]> {
  const splitter = new LineSplitter(maxBytes);
  for await (const chunk of chunks) yield [...splitter.add(chunk)];
  yield [...splitter.end()];
}

export async function* linesOf(chunks: AsyncIterable<Buffer>, maxBytes: number): AsyncGenerator<Line> {
  for await (const lines of batchesOfLines(chunks, maxBytes)) yield* lines;
}
