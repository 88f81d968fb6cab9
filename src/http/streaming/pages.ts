import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import type { FastifyReply, FastifyRequest } from "fastify";
import { HanoiError } from "../../puzzle/error.ts";
import type { ListFormat, Page } from "../../render/moves.ts";
import { contentTypeOf } from "../plugins/formats.ts";
import type { PageQuery } from "../schemas/pages.ts";
import { admitDownload } from "./downloads.ts";

const MAX_REPLY_MOVES = 2 ** 24;
/** A page up to this long is sent in one piece. */
const ONE_PIECE_MOVES = 2048;
/** A page up to this long needs none of the permits for large replies. */
export const SMALL_PAGE_MOVES = 16_384;
const SMALL_CHUNK_BYTES = 16 * 1024;

export type PageRequest = FastifyRequest & { query: PageQuery };

/** A list of moves that is sent in pages. */
interface PagedList {
  readonly total: number;
  /** The address of the next page, up to its offset: "/solution?disks=4&". */
  readonly nextPath: string;
  /** The most moves that this page may hold, if that is fewer than the request asks for. */
  readonly maxMoves?: number;
}

export function limitOf({ limit }: PageQuery): number {
  return limit === "all" ? Number.POSITIVE_INFINITY : limit;
}

/** The page of a list that a request asks for. */
export function pageOf(request: PageRequest, { total, nextPath, maxMoves = total }: PagedList): Page {
  const { query, hanoiFormat: format, server } = request;
  const { offset, limit } = query;
  const available = Math.max(0, total - offset);
  const count = Math.min(available, limitOf(query), maxMoves);
  if (count > MAX_REPLY_MOVES) {
    throw new HanoiError(
      "too-large",
      `That is ${count} moves, but a reply holds at most ${MAX_REPLY_MOVES}. Page through them with offset and limit.`,
    );
  }
  if (count === available) return { total, offset, count, next: null };
  const formatField = format === "json" ? "" : `&format=${format}`;
  const next = `${server.hanoi.basePath}${nextPath}offset=${offset + count}&limit=${limit}${formatField}`;
  return { total, offset, count, next };
}

/** Waits for a permit if a page of so many moves is large. A reply to HEAD has no body, and so needs none. */
export async function admitPage(reply: FastifyReply, moves: number): Promise<void> {
  if (moves > SMALL_PAGE_MOVES && reply.request.method !== "HEAD") await admitDownload(reply);
}

/** If `write` returns an array, the reply states its length. Any other chunks are made as they are sent. */
export function sendPage(
  reply: FastifyReply,
  page: Page,
  write: (format: ListFormat) => Iterable<Buffer>,
): FastifyReply {
  const format = reply.request.hanoiFormat as ListFormat;
  reply.type(contentTypeOf(format));
  if (page.next) reply.header("link", `<${page.next}>; rel="next"`);
  // Fastify would answer HEAD by reading the whole body.
  if (reply.request.method === "HEAD") return reply.send(Readable.from([]));

  const chunks = write(format);
  if (page.count <= ONE_PIECE_MOVES) return reply.send(Buffer.concat([...chunks]));
  if (Array.isArray(chunks)) reply.header("content-length", totalLengthOf(chunks));
  return reply.send(Readable.from(withPauses(chunks), { objectMode: false }));
}

function totalLengthOf(chunks: readonly Buffer[]): number {
  return chunks.reduce((bytes, chunk) => bytes + chunk.length, 0);
}

/** Lets other requests in after each large chunk. Backpressure alone would let a fast reader starve everyone else. */
async function* withPauses(chunks: Iterable<Buffer>): AsyncGenerator<Buffer> {
  for (const chunk of chunks) {
    yield chunk;
    if (chunk.length > SMALL_CHUNK_BYTES) await setImmediate();
  }
}
