import { crc32 } from "node:zlib";

// From format 2 on, each value is wrapped in a record: <record separator>CHECKSUM ORDER KEY VALUE<line feed>

/** Its groups are the checksum, the body that the checksum covers, the key and the value. */
const RECORD = /^.([\da-f]+) (\d+ (\S+) (.*))\n$/s;

/** Returns undefined if the record is damaged, or belongs to another key. */
export function valueInRecord(key: string, record: string): string | undefined {
  const [, checksum, body = "", ownKey, value] = RECORD.exec(record) ?? [];
  return ownKey === key && crc32(body).toString(16) === checksum ? value : undefined;
}
