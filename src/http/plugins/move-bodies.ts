import type { Readable } from "node:stream";
import type { FastifyRequest } from "fastify";
import fp from "fastify-plugin";
import { runInTurns, type Sliced } from "../../common/slices.ts";
import { checkListSize } from "../../notation/read/text.ts";
import type { Permit } from "../streaming/semaphore.ts";
import { ANY_TYPE, refuseEncoded, SMALL_BODY_BYTES } from "./field-bodies.ts";

/** Gives routes the body as bytes, whatever its Content-Type. A large body keeps its permit until the reply is ready. */
export const moveBodies = fp(async (app) => {
  const permits = new WeakMap<FastifyRequest, Permit>();

  async function readLarge(request: FastifyRequest, payload: Readable): Promise<Buffer> {
    const chunks: Buffer[] = [];
    let bytes = 0;
    try {
      checkListSize(Number(request.headers["content-length"]));
      for await (const chunk of payload.iterator({ destroyOnReturn: false })) {
        bytes += chunk.length;
        checkListSize(bytes);
        if (bytes > SMALL_BODY_BYTES && !permits.has(request)) {
          permits.set(request, await app.uploads.acquire(request.socket));
        }
        chunks.push(chunk);
      }
    } finally {
      // After a refusal the rest is drained: a client that is still sending would not hear the reply otherwise.
      payload.resume();
    }
    const permit = permits.get(request);
    if (permit) permit.transfer.isDone = true;
    return runInTurns(joined(chunks, bytes));
  }

  app.removeAllContentTypeParsers();
  app.addContentTypeParser(ANY_TYPE, (request, payload, done) => {
    const refusal = refuseEncoded(request);
    if (refusal) done(refusal);
    else if (Number(request.headers["content-length"]) <= SMALL_BODY_BYTES) readSmall(payload, done);
    else readLarge(request, payload).then((body) => done(null, body), done);
  });
  app.addHook("onSend", (request, _reply, _payload, done) => {
    permits.get(request)?.release();
    permits.delete(request);
    done();
  });
});

const CHUNKS_PER_SLICE = 64;

/**
 * Like `Buffer.concat`, but in slices, since copying 64 MiB at once would hold other requests up. The result shares its
 * memory with no other buffer, so it can be handed over to a worker.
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

/** Async iteration would take longer than playing a move does. */
function readSmall(payload: Readable, done: (error: Error | null, body?: Buffer) => void): void {
  const chunks: Buffer[] = [];
  payload.on("data", (chunk: Buffer) => chunks.push(chunk));
  payload.on("end", () => done(null, chunks.length === 1 ? chunks[0] : Buffer.concat(chunks)));
  payload.on("error", done);
}

export function bytesOf(request: FastifyRequest): Buffer {
  return (request.body as Buffer | undefined) ?? Buffer.alloc(0);
}
