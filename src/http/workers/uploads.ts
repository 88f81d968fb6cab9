import type { IncomingMessage } from "node:http";
import type { FastifyRequest } from "fastify";
import { runInTurns, type Sliced } from "../../common/slices.ts";
import { ServerError } from "../../errors.ts";
import { type Permit, Semaphore } from "../streaming/semaphore.ts";

const KIB = 1024;
const MIB = 1024 * KIB;

/** A single move is at most this long. Such a body is never refused for want of room, and never waits for a thread. */
export const MAX_SHORT_BYTES = 128;
/** A body up to this size is ordinary, as a model's reply is. A larger one needs one of the permits for uploads. */
export const MAX_ORDINARY_BYTES = 256 * KIB;
/** The ordinary bodies of all the requests that have not been answered yet may take this much memory. */
const ORDINARY_BUDGET = 256 * MIB;

const NO_BODY = Buffer.alloc(0);

/** The room that a request's body takes, from its first bytes until its reply is ready. */
interface Claim {
  budgetBytes: number;
  permit: Permit | undefined;
}

/** Receives the bodies of requests, and bounds the memory that they take together. */
export class Uploads {
  readonly #permits: Semaphore;
  readonly #claims = new WeakMap<FastifyRequest, Claim>();
  #freeBytes = ORDINARY_BUDGET;

  constructor(maxLargeUploads: number) {
    this.#permits = new Semaphore(maxLargeUploads);
  }

  /** Resolves to the whole body. Call `release` once the request has been dealt with, also if this rejects. */
  async receive(request: FastifyRequest, payload: IncomingMessage): Promise<Buffer> {
    const { bodyLimit } = request.routeOptions;
    const chunks: Buffer[] = [];
    let bytes = 0;
    try {
      refuseEncoded(request);
      checkSize(Number(request.headers["content-length"]), bodyLimit);
      for await (const chunk of chunksOf(payload)) {
        bytes += chunk.length;
        checkSize(bytes, bodyLimit);
        if (bytes > MAX_SHORT_BYTES) await this.#makeRoom(request, bytes);
        chunks.push(chunk);
      }
    } finally {
      // After a refusal the rest is drained: a client that is still sending would not hear the reply otherwise.
      payload.resume();
    }
    const permit = this.#claims.get(request)?.permit;
    if (!permit) return Buffer.concat(chunks, bytes);
    permit.transfer.isDone = true;
    return runInTurns(joined(chunks, bytes));
  }

  release(request: FastifyRequest): void {
    const claim = this.#claims.get(request);
    if (!claim) return;
    this.#claims.delete(request);
    this.#freeBytes += claim.budgetBytes;
    claim.permit?.release();
  }

  /** Only bytes that have arrived count, so a client cannot take room by announcing a body that it never sends. */
  async #makeRoom(request: FastifyRequest, bytesSoFar: number): Promise<void> {
    const claim = this.#claims.get(request) ?? { budgetBytes: 0, permit: undefined };
    this.#claims.set(request, claim);
    if (bytesSoFar > MAX_ORDINARY_BYTES) {
      claim.permit ??= await this.#permits.acquire(request.socket);
      return;
    }
    const newBytes = bytesSoFar - claim.budgetBytes;
    if (newBytes > this.#freeBytes) {
      throw new ServerError("server-busy", "Too many texts are waiting to be read. Try again in a moment.");
    }
    this.#freeBytes -= newBytes;
    claim.budgetBytes = bytesSoFar;
  }
}

/** The body of a request to a route that takes bytes. */
export function bytesOf(request: FastifyRequest): Buffer {
  return (request.body as Buffer | undefined) ?? NO_BODY;
}

/** A small body has usually arrived whole. Waiting for its stream to end would take longer than playing a move does. */
function chunksOf(payload: IncomingMessage): Iterable<Buffer> | AsyncIterable<Buffer> {
  return payload.complete ? [payload.read() ?? NO_BODY] : payload.iterator({ destroyOnReturn: false });
}

function refuseEncoded({ headers }: FastifyRequest): void {
  if ((headers["content-encoding"] ?? "identity") === "identity") return;
  throw new ServerError("unsupported-encoding", "Send the body as it is, without a Content-Encoding.");
}

function checkSize(bytes: number, limit: number): void {
  if (bytes > limit) {
    const size = limit < MIB ? `${limit / KIB} KiB` : `${limit / MIB} MiB`;
    throw new ServerError("too-large", `This body may be at most ${size}.`);
  }
}

const CHUNKS_PER_SLICE = 64;

/**
 * Like `Buffer.concat`, but in slices, since copying 64 MiB at once would hold other requests up. The result shares its
 * memory with no other buffer, so it can be handed over to a thread.
 */
function* joined(chunks: readonly Buffer[], bytes: number): Sliced<Buffer> {
  const body = Buffer.allocUnsafeSlow(bytes);
  let at = 0;
  for (const [index, chunk] of chunks.entries()) {
    if (index > 0 && index % CHUNKS_PER_SLICE === 0) yield;
    at += chunk.copy(body, at);
  }
  return body;
}
