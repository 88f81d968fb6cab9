import type { Advice, UnreadableReason } from "../../puzzle/error.ts";
import type { Phrase } from "../2-words/phrases.ts";

/**
 * One thing that a line says. Most lines give one entry, and "AC AB CB" gives three. An entry never changes, so equal
 * lines share theirs. Each kind is a class, so that its entries have one layout in memory, which keeps long loops fast.
 */
export type Entry = Move | Mention | Remark | Drawing | Unreadable | Leap | Layout | Header | Fence;

/** How a line looks, whatever it says. Of a line's entries, only the first has these. */
class OnLine {
  /** The name of the form that read the line, for `--explain`. */
  readonly form: string | undefined;
  /** The number in a label such as "3." or "Step 3". It may be `ANY_COUNT`. */
  readonly step: number | undefined;
  /** A number that may be the disk or the step, such as the 2 in "2: A → B". */
  readonly looseNumber: number | undefined;
  /** Whether it is a Markdown heading, is labelled as in "Step 3", or ends in a colon. */
  readonly isTitle: boolean = false;
  // `2-words/shape.ts` explains these two. They are empty in JSON and in tables.
  readonly shape: string = "";
  readonly values: readonly string[] = [];
}

/** The words for a move, whether or not it is made. */
class Wording extends OnLine {
  // These are the names as they were written, in lower case. `Names` settles what they stand for in the whole list.
  readonly disk: string | undefined;
  readonly from: string | undefined;
  readonly to: string | undefined;
  /**
   * What tells the source from the target: the word "to", a sign such as an arrow, only their order, the line's
   * likeness to others, or two pictures of the towers. Where this changes between two moves, that is a break.
   */
  readonly link: "words" | "sign" | "order" | "learnt" | "pictures" = "order";
  /** Where the line has words that are no part of a move: beside it, as a prompt is, or within its sentence. */
  readonly prose: "none" | "beside" | "within" = "none";
}

export class Move extends Wording {
  readonly kind = "move";
  /** Whether it could be read in another way. In "Move 1 to 3", for example, the 1 may be a disk. */
  readonly isDoubtful: boolean = false;
  /** What a strict list wants in the place of its prose, if there is more to say than "a move". */
  readonly expected: string | undefined;
}

/** It speaks of a move without making one: "Move the top 2 disks to B", "Now disk 3 is free to go to C". */
export class Mention extends Wording {
  readonly kind = "mention";
  readonly isAboutSeveralDisks: boolean = false;
  readonly isDescription: boolean = false;
}

/** Words that hold no move. */
export class Remark extends OnLine {
  readonly kind = "remark";
  readonly isAboutSeveralDisks: boolean = false;
  readonly isDescription: boolean = false;
  /** What may be wrong here, as in "Move the big disk across". It counts only if the list goes wrong at this place. */
  readonly suspicion: UnreadableReason | undefined;
  /** What should have stood here if a move was meant. */
  readonly expected: string | undefined;
}

/** Printed towers, or another line of signs. */
export class Drawing extends OnLine {
  readonly kind = "drawing";
  readonly isDescription: boolean = false;
}

/** It stands where a move should, and is none: "...", "[1, 0,". */
export class Unreadable extends OnLine {
  readonly kind = "unreadable";
  readonly reason: UnreadableReason = "not-understood";
  /** What should have stood here, if there is more to say than "a move". */
  readonly expected: string | undefined;
  /** An option that may make it readable. */
  readonly advice: Advice | undefined;
}

/** A printed position that no single move leads to. */
export class Leap extends OnLine {
  readonly kind = "leap";
}

/** A comment, or a bracket around a list. */
export class Layout extends OnLine {
  readonly kind = "layout";
  /** A comment may say that moves are left out. That counts only if the list goes wrong at this place. */
  readonly suspicion: "elided" | undefined;
}

/** A table's header. */
export class Header extends OnLine {
  readonly kind = "header";
}

/** The three backticks that open or close a block of code. */
export class Fence extends OnLine {
  readonly kind = "fence";
}

/** An entry of this kind, in which the fields that are not given have their defaults. */
export function entryOf<Kind extends Entry>(kind: new () => Kind, fields?: Partial<NoInfer<Kind>>): Kind {
  return Object.assign(new kind(), fields);
}

/** A copy of the entry with some fields changed. */
export function amend<Kind extends Entry>(entry: Kind, changes: Partial<NoInfer<Kind>>): Kind {
  return Object.assign(entryOf(entry.constructor as new () => Kind, entry), changes);
}

/** The fields that an entry keeps if it proves to be of another kind. */
export function lookOf({ form, step, looseNumber, isTitle, shape, values }: Entry): OnLine {
  return { form, step, looseNumber, isTitle, shape, values };
}

/** The fields that a mention keeps if it proves to be a move, and the other way round. */
export function wordingOf(entry: Move | Mention): Wording {
  const { form, step, looseNumber, isTitle, shape, values, disk, from, to, link, prose } = entry;
  return { form, step, looseNumber, isTitle, shape, values, disk, from, to, link, prose };
}

/** The move that a mention has proved to be. */
export function asMove(mention: Mention, changes?: Partial<Move>): Move {
  return Object.assign(entryOf(Move, wordingOf(mention)), changes);
}

export function unreadable(reason: UnreadableReason, expected?: string): Unreadable {
  return entryOf(Unreadable, { reason, expected });
}

export const LAYOUT: Layout = entryOf(Layout);
export const DRAWING: Drawing = entryOf(Drawing);
export const REMARK: Remark = entryOf(Remark);

const MAX_INTERNED_ENTRIES = 16_000;
const internedEntries = new Map<string, Entry>();

/** Returns one object for all entries with equal fields, so that a million moves cost a million pointers. */
export function intern<Kind extends Entry>(entry: Kind): Kind {
  const key = Object.values(entry).join();
  const known = internedEntries.get(key);
  if (known) return known as Kind;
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

export function isMove(entry: Entry | undefined): entry is Move {
  return entry instanceof Move;
}

/** Whether it belongs to a list without saying anything: a comment, a bracket or a table's header. */
export function isLayout(entry: Entry | undefined): entry is Layout | Header {
  return entry?.kind === "layout" || entry?.kind === "header";
}

/** Whether it is words, but no move. */
export function isTalk(entry: Entry | undefined): entry is Remark | Mention {
  return entry?.kind === "remark" || entry?.kind === "mention";
}

/** Whether it tells how things are, and not what is done: "A is empty and B holds disk 2". */
export function isDescription(entry: Entry): boolean {
  return (isTalk(entry) || entry.kind === "drawing") && entry.isDescription;
}

export function isAboutSeveralDisks(entry: Entry): boolean {
  return isTalk(entry) && entry.isAboutSeveralDisks;
}

/** Why the entry cannot be read, or why it may have been misread. */
export function troubleWith(entry: Entry): UnreadableReason | undefined {
  if (entry.kind === "unreadable") return entry.reason;
  if (entry.kind === "move") return entry.isDoubtful ? "not-understood" : undefined;
  return "suspicion" in entry ? entry.suspicion : undefined;
}

/** What should have stood in the entry's place, if there is more to say than "a move". */
export function expectedAt(entry: Entry | undefined): string | undefined {
  return entry && "expected" in entry ? entry.expected : undefined;
}

/** Whether it is a move, or was surely meant as one. */
export function looksLikeMove(entry: Entry): boolean {
  if (entry.kind === "mention") return entry.disk !== undefined;
  if (entry.kind === "unreadable") return entry.expected !== undefined;
  return isMove(entry);
}

/** Whether a strict list refuses it. Such a list has only layout, and moves with nothing doubtful about them. */
export function isProse(entry: Entry): boolean {
  if (isMove(entry)) return entry.prose !== "none" || entry.isDoubtful;
  return !isLayout(entry);
}

/** Whether only the order of some numbers makes it a move, as in "1 3" and "[1, 0, 2]". Towers can look the same. */
export function isBareNumbers({ link, to }: Move): boolean {
  return link === "order" && !Number.isNaN(Number(to));
}

/** Whether two moves link their pegs in the same way, and both name their disk or neither does. */
export function isWordedAlike(one: Move, other: Move): boolean {
  return one.link === other.link && Boolean(one.disk) === Boolean(other.disk);
}

/** Whether two values are the same, or one of them is not given. */
export function agree<Value>(one: Value | undefined, other: Value | undefined): boolean {
  return one === undefined || other === undefined || one === other;
}
