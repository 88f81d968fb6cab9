import { addByte, asStored, INITIAL_CRC } from "./checksum.ts";

// LevelDB describes a table in its table_format.md. It is a row of blocks and then a footer. Each block ends in a
// trailer, which is a type (1 byte) and a checksum (4). The last two blocks are the meta index and the index. The
// footer says where those two are, and ends in a magic number.

const TRAILER_BYTES = 5;
const FOOTER_BYTES = 48;
const MAGIC_NUMBER = Buffer.from("57fb808b247547db", "hex");
/** A block's type is 0 if it is plain, and 1 if it is compressed. */
const HIGHEST_BLOCK_TYPE = 1;

/** A table without a footer was still being written. We leave it to LevelDB, which refuses it only if the manifest lists it. */
export function isDamagedTable(table: Buffer): boolean {
  const hasFooter = table.subarray(-MAGIC_NUMBER.length).equals(MAGIC_NUMBER);
  if (!hasFooter) return false;

  const footerStart = table.length - FOOTER_BYTES;
  const [metaIndexStart = 0, indexStart = 0, endOfWholeBlocks] = blockBoundariesIn(table, footerStart).slice(-3);
  if (endOfWholeBlocks !== footerStart) return true;
  const handles = Buffer.from([...blockHandle(metaIndexStart, indexStart), ...blockHandle(indexStart, footerStart)]);
  return !handles.equals(table.subarray(footerStart, footerStart + handles.length));
}

/**
 * Gives 0, and then the end of each whole block. A block does not state its length, and the index that does may be
 * damaged. So a block is taken to end at the first place where a trailer with the right checksum follows.
 */
function blockBoundariesIn(table: Buffer, footerStart: number): number[] {
  const boundaries = [0];
  let crc = INITIAL_CRC;
  let offset = 0;
  while (offset + TRAILER_BYTES <= footerStart) {
    const byte = table[offset] as number;
    crc = addByte(crc, byte);
    const startsTrailer = byte <= HIGHEST_BLOCK_TYPE && asStored(crc) === table.readUInt32LE(offset + 1);
    if (startsTrailer) {
      offset += TRAILER_BYTES;
      boundaries.push(offset);
      crc = INITIAL_CRC;
    } else {
      offset++;
    }
  }
  return boundaries;
}

/** The bytes with which a footer points at a block: its start, and its length without the trailer. */
function blockHandle(start: number, end: number): number[] {
  return [...varintOf(start), ...varintOf(end - start - TRAILER_BYTES)];
}

/** A varint has seven bits of its number in each byte, lowest first. The eighth bit says that more bytes follow. */
function varintOf(value: number): number[] {
  if (value < 0x80) return [value];
  return [(value & 0x7f) | 0x80, ...varintOf(value >>> 7)];
}
