// LevelDB's checksum is CRC-32C, which Node does not have. It is taken a byte at a time here, since the end of a
// table's block is found by trying each place in turn.

const CRC32C_POLYNOMIAL = 0x82f63b78;
const MASK_DELTA = 0xa282ead8;

const CRC_BY_BYTE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ CRC32C_POLYNOMIAL : crc >>> 1;
  return crc;
});

/** The state of a CRC before its first byte has all bits set. */
export const INITIAL_CRC = ~0;

export function addByte(crc: number, byte: number): number {
  return (CRC_BY_BYTE[(crc ^ byte) & 0xff] as number) ^ (crc >>> 8);
}

/** LevelDB stores a finished CRC masked: rotated by 15 bits, and with a constant added. */
export function asStored(crc: number): number {
  const finished = ~crc;
  const rotated = (finished >>> 15) | (finished << 17);
  return (rotated + MASK_DELTA) >>> 0;
}
