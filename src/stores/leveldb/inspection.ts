import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileNumberOf, isLog, isManifest, isTable, newestOf } from "./file-names.ts";
import { hasWholeFragmentAfter, wholeLengthOf } from "./log-format.ts";
import type { Receipt } from "./receipt.ts";
import { isDamagedTable } from "./table-format.ts";

// LevelDB skips the damaged parts of a log without a word, and may abort on a damaged table. So we check its files
// before it sees them. Here "journal" means a log or a manifest, which have the same format and only ever grow.

const MIX_OF_TWO_COPIES = "it mixes older and newer files, as when a backup is copied over the folder";

export interface Journal {
  readonly name: string;
  readonly length: number;
  /** How much of its start passes the checksums. */
  readonly wholeLength: number;
  /** How long it was at the last sync. */
  readonly syncedLength: number;
  /** Whether whole writes follow a bad one, with no receipt to show that they were never synced. */
  readonly hasUnexplainedHole: boolean;
  /** Whether it is the newest log, or the newest manifest. */
  readonly isNewest: boolean;
}

export interface Findings {
  /** A few words on each file that is damaged or missing. */
  readonly damage: string[];
  /** The journals that end in unfinished writes, as after a power cut. */
  readonly torn: Journal[];
}

/** Checks the database's files, and changes none. */
export async function inspect(location: string, receipt: Receipt | undefined): Promise<Findings> {
  const names = await readdir(location);
  const syncedLengths = receipt?.lengths ?? {};
  const logs = await readJournals(location, names.filter(isLog), receipt);
  const manifests = await readJournals(location, names.filter(isManifest), receipt);
  const journals = [...logs, ...manifests];

  const damagedJournals = journals.filter(isDamagedJournal).map(({ name }) => name);
  const damagedTables = await findDamagedTables(location, names.filter(isTable));
  const damage = [...damagedJournals, ...damagedTables].map((name) => `${name} is cut short or fails its checksum`);

  const hasManifestGrown = manifests.some(({ wholeLength, syncedLength }) => wholeLength > syncedLength);
  for (const isOfKind of [isLog, isManifest]) {
    const lastSynced = newestOf(Object.keys(syncedLengths).filter(isOfKind));
    const isLost = isJournalLost(lastSynced, names.filter(isOfKind), hasManifestGrown);
    if (isLost) damage.push(`${lastSynced ?? "a file"} is missing`);
  }
  if (isMixOfTwoCopies(logs, manifests)) damage.push(MIX_OF_TWO_COPIES);
  return { damage, torn: journals.filter((journal) => isTorn(journal) && !isDamagedJournal(journal)) };
}

async function readJournals(location: string, names: string[], receipt: Receipt | undefined): Promise<Journal[]> {
  const newest = newestOf(names);
  const journals: Journal[] = [];
  for (const name of names) {
    const file = await readFile(join(location, name));
    const wholeLength = wholeLengthOf(file);
    journals.push({
      name,
      length: file.length,
      wholeLength,
      syncedLength: receipt?.lengths[name] ?? 0,
      hasUnexplainedHole: !receipt && hasWholeFragmentAfter(file, wholeLength),
      isNewest: name === newest,
    });
  }
  return journals;
}

function isTorn({ length, wholeLength }: Journal): boolean {
  return wholeLength < length;
}

function isDamagedJournal(journal: Journal): boolean {
  const hasLostSyncedWrites = journal.wholeLength < journal.syncedLength;
  // The end of an older journal cannot simply be dropped, since the writes in the newer one rest on it.
  const isTornInTheMiddle = isTorn(journal) && !journal.isNewest;
  return hasLostSyncedWrites || isTornInTheMiddle || journal.hasUnexplainedHole;
}

async function findDamagedTables(location: string, names: string[]): Promise<string[]> {
  const damaged: string[] = [];
  for (const name of names) {
    if (isDamagedTable(await readFile(join(location, name)))) damaged.push(name);
  }
  return damaged;
}

/**
 * `present` is the logs, or the manifests, that are there now. LevelDB deletes such a file only after it has made a
 * newer one, and has added that fact to the manifest. If the file is gone and either sign is missing, it was lost.
 */
function isJournalLost(lastSynced: string | undefined, present: string[], hasManifestGrown: boolean): boolean {
  const newest = newestOf(present);
  if (newest === undefined) return true;
  if (lastSynced === undefined || present.includes(lastSynced)) return false;
  const wasReplaced = fileNumberOf(newest) > fileNumberOf(lastSynced) && hasManifestGrown;
  return !wasReplaced;
}

/**
 * LevelDB deletes its old manifest as it opens, before anything is written to the new log. So if there are two manifests
 * and that log is not empty, they come from two copies of the folder. LevelDB would take the tables of one copy and the
 * log of either, and so make a state that never existed.
 */
function isMixOfTwoCopies(logs: Journal[], manifests: Journal[]): boolean {
  const manifest = manifests.find(({ isNewest }) => isNewest);
  const log = logs.find(({ isNewest }) => isNewest);
  if (manifests.length < 2 || !manifest || !log) return false;
  return log.length > 0 && fileNumberOf(log.name) > fileNumberOf(manifest.name);
}
