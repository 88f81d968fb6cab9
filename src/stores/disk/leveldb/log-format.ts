import { addByte, asStored, INITIAL_CRC } from "./checksum.ts";

// Logs and manifests share one format, which LevelDB describes in its log_format.md. A file is a row of blocks, and a
// block is a row of fragments. A fragment is a checksum (4 bytes), a length (2), a type (1) and then its data.

const BLOCK_BYTES = 32_768;
const LENGTH_OFFSET = 4;
const TYPE_OFFSET = 6;
const HEADER_BYTES = 7;

const WHOLE_RECORD_TYPE = 1;
const LAST_FRAGMENT_TYPE = 4;

interface Fragment {
  /** The place in the file directly after it. */
  readonly end: number;
  readonly data: Buffer;
  /** A record that does not fit in its block goes on in the fragments after it. */
  readonly endsRecord: boolean;
}

/** How many bytes at the start of a file are whole fragments. */
export function wholeLengthOf(file: Buffer): number {
  let length = 0;
  for (const { end } of wholeFragmentsOf(file)) length = end;
  return length;
}

/** The data of a file's whole records, one after another. */
export function wholeRecordsOf(file: Buffer): Buffer {
  const fragments = [...wholeFragmentsOf(file)];
  const lastEnd = fragments.findLastIndex(({ endsRecord }) => endsRecord);
  return Buffer.concat(fragments.slice(0, lastEnd + 1).map(({ data }) => data));
}

/** Takes out the header at the start of each block, which may stand in the middle of a value. It checks nothing. */
export function joinBlocks(file: Buffer): Buffer {
  const blocks: Buffer[] = [];
  for (let start = 0; start < file.length; start += BLOCK_BYTES) {
    blocks.push(file.subarray(start + HEADER_BYTES, start + BLOCK_BYTES));
  }
  return Buffer.concat(blocks);
}

/** Gives the fragments up to the first that fails its checksum. */
function* wholeFragmentsOf(file: Buffer): Generator<Fragment> {
  let start = 0;
  while (start + HEADER_BYTES <= file.length) {
    const fragment = fragmentAt(file, start);
    if (!fragment) return;
    yield fragment;
    start = fragment.end;
  }
}

/** Returns undefined if the fragment fails its checksum. */
function fragmentAt(file: Buffer, start: number): Fragment | undefined {
  const bytesLeftInBlock = BLOCK_BYTES - (start % BLOCK_BYTES);
  const isPadding = bytesLeftInBlock < HEADER_BYTES;
  if (isPadding) return { end: start + bytesLeftInBlock, data: Buffer.alloc(0), endsRecord: false };

  const end = start + HEADER_BYTES + file.readUInt16LE(start + LENGTH_OFFSET);
  const checksum = asStored(file.subarray(start + TYPE_OFFSET, end).reduce(addByte, INITIAL_CRC));
  if (checksum !== file.readUInt32LE(start)) return undefined;
  const type = file.readUInt8(start + TYPE_OFFSET);
  const endsRecord = type === WHOLE_RECORD_TYPE || type === LAST_FRAGMENT_TYPE;
  return { end, data: file.subarray(start + HEADER_BYTES, end), endsRecord };
}
