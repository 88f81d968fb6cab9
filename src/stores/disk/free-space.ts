import { readdir, readFile, rm, stat, statfs } from "node:fs/promises";
import { join } from "node:path";
import { fileNumberOf, isLog, isTable } from "./leveldb/file-names.ts";
import { currentManifestIn, readManifest } from "./leveldb/manifest.ts";

// A compaction that runs out of disk space leaves files behind, and those files keep the disk full.

/** A compaction leaves at least this much free, for the changes that come while it runs. */
const MARGIN_BYTES = 1_000_000;
/** One step of a compaction merges at most a dozen 4 MB files with the 10 MB below them. This is well above that. */
const MAX_COMPACTION_BYTES = 100_000_000;

/** A compaction writes its data anew before it deletes the old files, so for a moment it needs the space twice. */
export async function hasSpaceToCompact(location: string): Promise<boolean> {
  let dataBytes = 0;
  for (const name of await readdir(location)) dataBytes += await sizeOf(join(location, name));
  const { bavail: freeBlocks, bsize: blockBytes } = await statfs(location);
  return freeBlocks * blockBytes >= Math.min(dataBytes, MAX_COMPACTION_BYTES) + MARGIN_BYTES;
}

/**
 * Deletes what a failed compaction or opening has left: the tables that the manifest never lists, and the empty logs
 * that it does not name. LevelDB would delete them too, but only after it has found space for a new manifest. The
 * database must be closed.
 */
export async function removeUnusedFiles(location: string): Promise<void> {
  const manifestName = await currentManifestIn(location);
  const { tables, log } = readManifest(await readFile(join(location, manifestName)));
  for (const name of await readdir(location)) {
    const file = join(location, name);
    const isUnusedTable = isTable(name) && !tables.has(fileNumberOf(name));
    const isUnusedLog = isLog(name) && fileNumberOf(name) !== log && (await sizeOf(file)) === 0;
    if (isUnusedTable || isUnusedLog) await rm(file, { force: true });
  }
}

/** LevelDB may delete a file while we look at it. Its size is then 0. */
async function sizeOf(file: string): Promise<number> {
  const stats = await stat(file).catch(() => undefined);
  return stats?.size ?? 0;
}
