import { isDiskPhrase, isLoneNumber, isPegPhrase, type Phrase } from "../../2-words/phrases.ts";
import { hasKind, isOf, isValue } from "../../2-words/tokens.ts";
import { entryOf, Move, placeNameOf } from "../entry.ts";
import type { Form } from "../line.ts";

/** A bracket that opens after another has closed, as in the towers "[3] [2] []". */
const SEVERAL_BRACKETS = /^[^\])]*[\])].*[[(]/s;
/** "| 3 | 2 | 1 |" means nothing without a header. */
const TABLE_ROW_OF_NUMBERS = /^\|[\d\s|]*$/;

/** One move, in which only the order tells which value is which: "A C", "1,A,C", "move 1 3". */
export const bareValues: Form = {
  name: "bare-values",
  read({ text, phrases }) {
    if (SEVERAL_BRACKETS.test(text) || TABLE_ROW_OF_NUMBERS.test(text)) return undefined;
    const move = readValues(phrases);
    return move && [move];
  },
};

interface Slots {
  readonly disk?: Phrase;
  readonly from: Phrase;
  readonly to: Phrase;
}

/** Reads two or three values as a move. Returns undefined if they are no move. */
export function readValues(phrases: readonly Phrase[]): Move | undefined {
  const slots = slotsOf(phrases.filter((phrase) => !isOf(phrase, "verb", "comma", "stop", "diskNoun")));
  if (!slots) return undefined;
  const command = hasKind(phrases, "verb") ? readCommand(slots) : undefined;
  if (command) return command;
  if (!arePegsAlike(slots) || hasMissingValue(phrases)) return undefined;

  const { disk, from, to } = slots;
  if (!disk) return entryOf(Move, { from: from.text, to: to.text });
  if (isDiskPhrase(disk)) return entryOf(Move, { disk: disk.text, from: from.text, to: to.text });
  // In "A B C" and "Peg 1 2 3" the first value is no disk. These are labels, or a tower.
  if (!isLoneNumber(disk)) return undefined;
  return entryOf(Move, { disk: disk.text, from: from.text, to: to.text, looseNumber: Number(disk.text) });
}

/** The disk comes first, as in "1 A C". It can come last only after letters, as in "A C 1". */
function slotsOf(values: readonly Phrase[]): Slots | undefined {
  const [first, second, third] = values;
  if (!first || !second || values.length > 3) return undefined;
  if (!third) return { from: first, to: second };
  const hasDiskLast = first.kind === "letter" && third.kind === "number";
  return hasDiskLast ? { disk: third, from: first, to: second } : { disk: first, from: second, to: third };
}

/** After a verb such as "move", the values may be something other than two pegs. */
function readCommand({ disk, from, to }: Slots): Move | undefined {
  // "Move 2 B" names a disk and its target.
  if (!disk && isLoneNumber(from) && to.kind === "letter") return entryOf(Move, { disk: from.text, to: to.text });
  // A planner names each place by what the disk lies on: "(move d1 d2 peg3)".
  const hasDiskAsPlace = isValue(from) && isValue(to) && (isDiskPhrase(from) || isDiskPhrase(to));
  if (disk && isDiskPhrase(disk) && hasDiskAsPlace) {
    return entryOf(Move, { disk: disk.text, from: placeNameOf(from), to: placeNameOf(to) });
  }
  return undefined;
}

/** A move names both of its pegs in the same way. "A 3" and "Peg 1 3" are towers. */
function arePegsAlike({ from, to }: Slots): boolean {
  return isPegPhrase(from) && isPegPhrase(to) && from.kind === to.kind && from.names === to.names;
}

/** The empty cell of "1,,C", or the question mark of "1,A,?". */
const MISSING_VALUE = /\w,{2,}\w|[?!]/;

function hasMissingValue(phrases: readonly Phrase[]): boolean {
  const withCommas = phrases.map((phrase) => (phrase.kind === "comma" ? "," : phrase.text));
  return MISSING_VALUE.test(withCommas.join(""));
}
