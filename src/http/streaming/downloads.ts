import type { ServerResponse } from "node:http";
import { Readable } from "node:stream";
import type { FastifyReply } from "fastify";
import fp from "fastify-plugin";
import { STALL_SECONDS } from "../server/connections.ts";
import type { BulkTransfer } from "./bulk-transfer.ts";
import { whenOver } from "./when-over.ts";

/** A longer reply needs a permit. The OpenAPI document is shorter, so Swagger UI works while all permits are taken. */
const LARGE_REPLY_LENGTH = 256 * 1024;
const CHUNK_BYTES = 64 * 1024;

const admitted = new WeakSet<FastifyReply>();

/**
 * Waits for one of the permits for large replies, and keeps it until the reply is over. A route calls this itself if
 * it streams, or if making its reply is costly. `largeReplies` calls it for any other large reply.
 */
export async function admitDownload(reply: FastifyReply): Promise<void> {
  if (admitted.has(reply)) return;
  const { transfer, release } = await reply.server.hanoi.downloads.acquire(reply.request.socket);
  admitted.add(reply);
  whenOver(reply.raw, release);
  whenOver(reply.raw, dropWhenStalled(transfer, reply.raw));
}

/** Lets a reply go without a permit, however large it is. */
export function admitAtOnce(reply: FastifyReply): void {
  admitted.add(reply);
}

/**
 * Drops a transfer that sends nothing for `STALL_SECONDS`, and returns the function that ends the watch. The socket's own
 * timeout would take twice as long, because a write is pending.
 */
function dropWhenStalled(transfer: BulkTransfer, response: ServerResponse): () => void {
  let lastBytes = transfer.bytes;
  let idleSeconds = 0;
  const timer = setInterval(() => {
    // Until we have begun to reply, the wait is our own, and the client is neither slow nor stalled.
    if (!response.headersSent) return transfer.restartClock();
    idleSeconds = transfer.bytes === lastBytes ? idleSeconds + 1 : 0;
    lastBytes = transfer.bytes;
    if (idleSeconds >= STALL_SECONDS) transfer.drop();
  }, 1000);
  return () => clearInterval(timer);
}

/** Counts every large reply among the transfers, whatever its route, so that clients who never read cannot fill memory. */
export const largeReplies = fp(async (app) => {
  app.addHook("onSend", (request, reply, payload, done) => {
    const isWhole = typeof payload === "string" || Buffer.isBuffer(payload);
    if (!isWhole || payload.length <= LARGE_REPLY_LENGTH || request.method === "HEAD") return done();
    const bytes = typeof payload === "string" ? Buffer.from(payload) : payload;
    admitDownload(reply).then(() => {
      reply.header("content-length", bytes.length);
      done(null, Readable.from(chunksOf(bytes), { objectMode: false }));
    }, done);
  });
});

/** Written in one piece, a reply would count as sent at once, and a slow reader could not be told from a stalled one. */
function* chunksOf(bytes: Buffer): Generator<Buffer> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
}
