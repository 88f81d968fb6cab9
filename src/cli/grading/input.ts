import { createReadStream, type Stats } from "node:fs";
import { stat } from "node:fs/promises";
import type { Readable } from "node:stream";
import { checkListSize } from "../../reader/1-text/text.ts";

/** The path that stands for standard input. */
export const STANDARD_INPUT = "-";
const CHUNK_BYTES = 256 * 1024;

export function openInput(path: string): Readable {
  return path === STANDARD_INPUT ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES });
}

/** The bytes of a file, or of standard input. It throws as soon as there are more than a list may have. */
export async function readInput(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of openInput(path)) {
    bytes += chunk.length;
    checkListSize(bytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Resolves to undefined for standard input, and for a path that cannot be opened. That is reported when it is read. */
export async function statsOf(path: string): Promise<Stats | undefined> {
  return path === STANDARD_INPUT ? undefined : stat(path).catch(() => undefined);
}

export async function isFolder(path: string): Promise<boolean> {
  const stats = await statsOf(path);
  return stats?.isDirectory() ?? false;
}
