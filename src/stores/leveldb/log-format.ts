import { addByte, asStored, INITIAL_CRC } from "./checksum.ts";

// Logs and manifests share one format, which LevelDB describes in its log_format.md. A file is a row of blocks, and a
// block is a row of fragments. A fragment is a checksum (4 bytes), a length (2), a type (1) and then its data.

const BLOCK_BYTES = 32_768;
const LENGTH_OFFSET = 4;
const TYPE_OFFSET = 6;
const HEADER_BYTES = 7;

const FIRST_TYPE = 1;
const LAST_TYPE = 4;

/** How many bytes at the start of a file are whole fragments. */
export function wholeLengthOf(file: Buffer): number {
  let length = 0;
  while (length + HEADER_BYTES <= file.length) {
    const bytesLeftInBlock = BLOCK_BYTES - (length % BLOCK_BYTES);
    const isPadding = bytesLeftInBlock < HEADER_BYTES;
    const end = isPadding ? length + bytesLeftInBlock : endOfFragmentAt(file, length);
    if (end === undefined) break;
    length = end;
  }
  return length;
}

/** Whether a whole fragment starts anywhere after this place. */
export function hasWholeFragmentAfter(file: Buffer, place: number): boolean {
  for (let start = place + 1; start + HEADER_BYTES <= file.length; start++) {
    const type = file.readUInt8(start + TYPE_OFFSET);
    const mayBeHeader = type >= FIRST_TYPE && type <= LAST_TYPE;
    if (mayBeHeader && endOfFragmentAt(file, start) !== undefined) return true;
  }
  return false;
}

/** Returns undefined if the fragment fails its checksum. */
function endOfFragmentAt(file: Buffer, start: number): number | undefined {
  const end = start + HEADER_BYTES + file.readUInt16LE(start + LENGTH_OFFSET);
  const checksum = asStored(file.subarray(start + TYPE_OFFSET, end).reduce(addByte, INITIAL_CRC));
  return checksum === file.readUInt32LE(start) ? end : undefined;
}
