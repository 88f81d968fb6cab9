import type { IncomingMessage } from "node:http";
import { StringDecoder } from "node:string_decoder";
import { setImmediate } from "node:timers/promises";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { type ReadOptions, scanText, WrittenList } from "../notation/read-moves.ts";
import { Scanner } from "../notation/scanner.ts";
import type { Transcript } from "../notation/transcript.ts";
import { HanoiError } from "../puzzle/error.ts";
import type { MoveList } from "../puzzle/move.ts";
import { remember } from "../puzzle/remember.ts";
import type { Gate } from "./gate.ts";
import { ANY_TYPE } from "./validation.ts";

const MAX_MOVES_BYTES = 64 * 1024 * 1024;
/** Past this, an upload needs a place at the gate. */
const BULK_BYTES = 16 * 1024;
/** A body this short is most likely a single move, and has been seen before. */
const SHORT_BYTES = 128;

const CURL_ADVICE = "If this came from a file: curl -d strips newlines, so use --data-binary.";

const scanShortText = remember(scanText);

/** Leaves the body unread, whatever its type, so that `withMoves` can read it as it arrives. */
export function acceptMoves(api: FastifyInstance): void {
  api.removeAllContentTypeParsers();
  api.addContentTypeParser(ANY_TYPE, (_request, _payload, done) => done(null));
}

/** Reads the moves in a request's body and hands them to `use`. A large list holds its place until that is done. */
export async function withMoves<Result>(
  request: FastifyRequest,
  gate: Gate,
  { pegs, firstPeg, strict }: ReadOptions,
  use: (list: MoveList) => Promise<Result>,
): Promise<Result> {
  const { raw, headers } = request;
  const oneLineAdvice = headers["content-type"]?.includes("form-urlencoded") ? CURL_ADVICE : undefined;
  const length = Number(headers["content-length"]);
  let leave: (() => void) | undefined;
  try {
    checkSize(length);
    const transcript =
      length <= SHORT_BYTES
        ? scanShortText(await readShort(raw))
        : await scanLong(raw, async () => {
            leave ??= await gate.enter();
          });
    return await use(new WrittenList(transcript, { pegs, firstPeg, strict, oneLineAdvice }));
  } finally {
    leave?.();
  }
}

function checkSize(bytes: number): void {
  if (bytes > MAX_MOVES_BYTES)
    throw new HanoiError("too-large", "A list of moves may be at most 64 MiB. Send it in parts.");
}

/** Async iteration would cost more than the move itself. */
function readShort(body: IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    body.on("data", (chunk: Buffer) => chunks.push(chunk));
    body.on("end", () => resolve(Buffer.concat(chunks).toString()));
    body.on("error", reject);
  });
}

async function scanLong(body: IncomingMessage, admit: () => Promise<void>): Promise<Transcript> {
  const scanner = new Scanner();
  const decoder = new StringDecoder();
  let bytes = 0;
  try {
    for await (const chunk of body.iterator({ destroyOnReturn: false })) {
      bytes += chunk.length;
      checkSize(bytes);
      if (bytes > BULK_BYTES) await admit().then(() => setImmediate());
      scanner.write(decoder.write(chunk));
    }
  } finally {
    // After a refusal the rest is drained: a client that is still sending would not hear the reply otherwise.
    body.resume();
  }
  scanner.write(decoder.end());
  return scanner.end();
}
