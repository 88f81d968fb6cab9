import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { groupBy } from "../../common/lists.ts";
import { Assembly } from "./assembly.ts";
import { idIn } from "./keys.ts";
import { isLog, isTable } from "./leveldb/file-names.ts";
import { joinBlocks } from "./leveldb/log-format.ts";
import { recordsIn, type StoredRecord } from "./records.ts";

/** A file that holds some records of a shard. */
interface ShardInFile {
  readonly shard: string;
  readonly name: string;
}

/**
 * Reads the games and exams from the database's files without LevelDB, whatever has become of its index.
 *
 * All the records at once would not fit in the heap, so they are read in shards, by the first character of their id.
 * A table is sorted by key, so most files hold only a few of the shards, and are read only a few times.
 */
export async function salvage(location: string): Promise<Assembly> {
  const assembly = new Assembly();
  for (const [shard, files] of await filesByShard(location)) {
    const records: StoredRecord[] = [];
    for (const { name } of files) {
      for (const record of await recordsInFile(location, name)) {
        if (shardOf(record) === shard) records.push(copyOf(record));
      }
    }
    assembly.add(records);
  }
  return assembly;
}

async function filesByShard(location: string): Promise<Map<string, ShardInFile[]>> {
  const names = (await readdir(location)).filter((name) => isLog(name) || isTable(name));
  const parts: ShardInFile[] = [];
  for (const name of names) {
    const shards = new Set(Array.from(await recordsInFile(location, name), shardOf));
    for (const shard of shards) parts.push({ shard, name });
  }
  return groupBy(parts, ({ shard }) => shard);
}

async function recordsInFile(location: string, name: string): Promise<Iterable<StoredRecord>> {
  const file = await readFile(join(location, name));
  const bytes = isLog(name) ? joinBlocks(file) : file;
  return recordsIn(bytes.toString());
}

function shardOf({ key }: StoredRecord): string {
  return idIn(key).charAt(0);
}

/**
 * A record's strings are slices, which would keep the text of its whole file in the heap. That text takes two bytes a
 * character, and so would a copy by `structuredClone`. A copy through JSON takes one.
 */
function copyOf(record: StoredRecord): StoredRecord {
  return JSON.parse(JSON.stringify(record));
}
