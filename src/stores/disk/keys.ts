// The database has these keys:
//
//   game:ID         a game, with the tail of its history and the checksum of its pages
//   page:ID:00012   a page of that game's history
//   exam:CODE       an exam
//   spare:CODE      a second copy of that exam
//   gone:ID         a tombstone, which marks a deletion for as long as the files may still hold what was deleted
//
// A game's record says how many pages it has. So pages are written before the record that needs them, and
// deleted after the record that drops them. A crash in between leaves only pages that nothing refers to.

export const KEY_KINDS = ["exam", "game", "gone", "page", "spare"] as const;
export type KeyKind = (typeof KEY_KINDS)[number];

/** A write to this key does nothing but sync the writes before it. */
export const SYNC_KEY = "synced";

/** A tombstone's value is empty, since its key says all. */
export const TOMBSTONE = "";

/** ";" is the character after ":". */
export const TOMBSTONE_RANGE = { gt: "gone:", lt: "gone;" };

const PAGE_NUMBER_DIGITS = 5;

export function gameKey(id: string): string {
  return `game:${id}`;
}

export function pageKey(id: string, page: number): string {
  return `page:${id}:${String(page).padStart(PAGE_NUMBER_DIGITS, "0")}`;
}

export function tombstoneKey(id: string): string {
  return `gone:${id}`;
}

/** An exam's record is the only way to a class's marks. So it is saved twice, under keys that lie far apart in a table. */
export function examKeys(code: string): [string, string] {
  return [`exam:${code}`, `spare:${code}`];
}

/** If its only tombstone were damaged, a deleted exam would come back with some of its sittings missing. So it has two. */
export function examTombstoneKeys(code: string): [string, string] {
  return [tombstoneKey(code), `${tombstoneKey(code)}:spare`];
}

export function kindOf(key: string): KeyKind | undefined {
  const [prefix] = key.split(":");
  return KEY_KINDS.find((kind) => kind === prefix);
}

/** The game's id or the exam's code. */
export function idIn(key: string): string {
  return key.split(":")[1] ?? "";
}

export function pageNumberIn(key: string): number {
  return Number(key.split(":")[2]);
}
