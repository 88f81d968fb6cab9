import type { Advice, UnreadableReason } from "../../../puzzle/error.ts";
import type { Phrase } from "../words/phrases.ts";

export type EntryKind =
  | "move"
  /** It speaks of a move without making one: "Move the top 2 disks to B", "Now disk 3 is free to go to C". */
  | "mention"
  /** It stands where a move should, and is none: "...", "[1, 0,". */
  | "fault"
  /** Words that hold no move. */
  | "remark"
  /** Printed towers, or another line of signs. */
  | "drawing"
  /** A table's header. */
  | "header"
  /** A comment, or a bracket around a list. */
  | "layout"
  /** The three backticks that open or close a block of code. */
  | "fence";

/**
 * One thing that a line says. Most lines give one entry, and "AC AB CB" gives three. An entry never changes, so equal
 * lines share theirs. It is a class because all entries then have one layout in memory, which keeps long loops fast.
 */
export class Entry {
  readonly kind: EntryKind = "remark";
  /** The name of the form that read the line, for `--explain`. Only a line's first entry has it. */
  readonly form: string | undefined;

  // These are the names as they were written, in lower case. `Names` settles what they stand for in the whole list.
  readonly disk: string | undefined;
  readonly from: string | undefined;
  readonly to: string | undefined;
  /** The number in a label such as "3." or "Step 3". It may be `ANY_COUNT`. */
  readonly step: number | undefined;
  /** A number that may be the disk or the step, such as the 2 in "2: A → B". */
  readonly looseNumber: number | undefined;
  /**
   * What tells the source from the target: the word "to", a sign such as an arrow, only their order, or the line's
   * likeness to others. Where this changes from one move to the next, the wording has changed, which is a break.
   */
  readonly link: "words" | "sign" | "order" | "learnt" = "order";

  /** Where the line has words that are no part of a move: beside it, as a prompt is, or within its sentence. */
  readonly prose: "none" | "beside" | "within" = "none";
  readonly isAboutSeveralDisks: boolean = false;
  /** Whether it tells how things are, and not what is done: "A is empty and B holds disk 2". */
  readonly isDescription: boolean = false;
  /** Whether it is a Markdown heading, is labelled as in "Step 3", or ends in a colon. */
  readonly isTitle: boolean = false;

  /** Why a fault cannot be read. On any other entry it is a suspicion, which counts only if the list goes wrong there. */
  readonly reason: UnreadableReason | undefined;
  /** For the error message: what should have stood here, if there is more to say than "a move". */
  readonly expected: string | undefined;
  /** An option that may make the entry readable. */
  readonly advice: Advice | undefined;
  /** Whether it is a printed position that no single move leads to. Such a fault is illegal, and not unreadable. */
  readonly isLeap: boolean = false;

  // `words/shape.ts` explains these two. They are empty in all but a line's first entry, and in JSON and tables.
  readonly shape: string = "";
  readonly values: readonly string[] = [];
}

export function entryOf(kind: EntryKind, fields?: Partial<Entry>): Entry {
  return Object.assign(new Entry(), fields, { kind });
}

/** A copy of the entry with some fields changed. */
export function amend(entry: Entry, changes: Partial<Entry>): Entry {
  return Object.assign(new Entry(), entry, changes);
}

export function faultOf(reason: UnreadableReason, expected?: string): Entry {
  return entryOf("fault", { reason, expected });
}

export const LAYOUT: Entry = entryOf("layout");
export const DRAWING: Entry = entryOf("drawing");
export const REMARK: Entry = entryOf("remark");

const MAX_INTERNED_ENTRIES = 16_000;
const internedEntries = new Map<string, Entry>();

/** Returns one object for all entries with equal fields, so that a million moves cost a million pointers. */
export function intern(entry: Entry): Entry {
  const key = Object.values(entry).join();
  const known = internedEntries.get(key);
  if (known) return known;
  if (internedEntries.size === MAX_INTERNED_ENTRIES) internedEntries.clear();
  internedEntries.set(key, entry);
  return entry;
}

/** In "put disk 1 on disk 2" the target is no peg. Its name is then "disk 2", which starts with this prefix. */
export const DISK_AS_PLACE = "disk ";

/** The name that a phrase has as an entry's `from` or `to`. */
export function placeNameOf(phrase: Phrase | undefined): string | undefined {
  return phrase?.names === "disk" ? DISK_AS_PLACE + phrase.text : phrase?.text;
}

export function isMove(entry: Entry | undefined): boolean {
  return entry?.kind === "move";
}

/** Whether it belongs to a list without saying anything: a comment, a bracket or a table's header. */
export function isLayout(entry: Entry | undefined): boolean {
  return entry?.kind === "layout" || entry?.kind === "header";
}

/** Whether it is a move, or was surely meant as one. */
export function looksLikeMove(entry: Entry): boolean {
  if (entry.kind === "mention") return entry.disk !== undefined;
  if (entry.kind === "fault") return entry.expected !== undefined;
  return isMove(entry);
}

/** Whether a strict list refuses it. Such a list has only layout, and moves with nothing doubtful about them. */
export function isProse(entry: Entry): boolean {
  if (isMove(entry)) return entry.prose !== "none" || entry.reason !== undefined;
  return !isLayout(entry);
}

/** Whether two moves link their pegs in the same way, and both name their disk or neither does. */
export function isWordedAlike(one: Entry, other: Entry): boolean {
  return one.link === other.link && Boolean(one.disk) === Boolean(other.disk);
}

/** Whether two values are the same, or one of them is not given. */
export function agree<Value>(one: Value | undefined, other: Value | undefined): boolean {
  return one === undefined || other === undefined || one === other;
}
