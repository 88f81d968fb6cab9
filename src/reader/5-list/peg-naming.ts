import { MIN_PEGS } from "../../puzzle/limits.ts";
import { type FirstPeg, type Peg, pegAtSide, pegLetter, thirdPeg } from "../../puzzle/peg.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { OwnNames } from "../2-words/own-names.ts";
import {
  LEFT_PEG,
  MIDDLE_PEG,
  ORDINALS,
  PEG_ALPHABETS,
  RIGHT_PEG,
  ROLE_INITIALS,
  SOURCE_PEG,
  SPARE_PEG,
  TARGET_PEG,
} from "../2-words/vocabulary.ts";

/** What the caller has said about the names in a list. */
export interface NamingOptions {
  /** A game gives no puzzle. Its lists name no roles, and count their disks from 1. */
  readonly puzzle?: Puzzle | undefined;
  /** If it is left out, the list decides. */
  readonly firstPeg?: FirstPeg | undefined;
  readonly ownNames?: OwnNames | undefined;
}

/** One way to name the pegs, such as X, Y and Z. A list keeps to one. */
export interface PegNaming {
  readonly pegsByName: ReadonlyMap<string, Peg>;
  readonly firstPeg: FirstPeg;
}

/** The pegs that the roles stand for, in the order source, spare, target. */
type Roles = readonly [Peg, Peg, Peg];

const PEG_LETTER = /^[a-h]$/;

/** Chooses the naming that knows the longest start of these names. On a tie, the more common naming wins. */
export function choosePegNaming(names: readonly string[], { puzzle, firstPeg, ownNames }: NamingOptions): PegNaming {
  // "A to D" names a peg that is not there. It does not name the auxiliary peg and the destination of S, A, D.
  const areLetters = names.every((name) => PEG_LETTER.test(name));
  const roles = puzzle && !areLetters ? rolesIn(puzzle) : undefined;
  const builtIn = builtInNamings(puzzle?.pegs ?? MIN_PEGS, firstPeg, roles);
  const namings = ownNames ? [namingOf(oneNameEach(ownNames.tokens), firstPeg ?? 1), ...builtIn] : builtIn;

  let best = namings[0] as PegNaming;
  let mostKnown = 0;
  for (const naming of namings) {
    const firstUnknown = names.findIndex((name) => !naming.pegsByName.has(name));
    if (firstUnknown < 0) return naming;
    if (firstUnknown > mostKnown) {
      best = naming;
      mostKnown = firstUnknown;
    }
  }
  return best;
}

/** Roles make sense only when a whole tower goes from one of three pegs to another. */
function rolesIn(puzzle: Puzzle): Roles | undefined {
  const source = puzzle.start[0] as Peg;
  const target = puzzle.goals[0]?.[0] as Peg;
  if (puzzle.pegs !== MIN_PEGS || !puzzle.hasWholeTowers || source === target) return undefined;
  return [source, thirdPeg(source, target), target];
}

/** There are only a few dozen different arguments, and building the namings would cost more than reading a reply. */
const builtInByArguments = new Map<string, PegNaming[]>();

function builtInNamings(pegs: number, firstPeg: FirstPeg | undefined, roles: Roles | undefined): PegNaming[] {
  const key = `${pegs} ${firstPeg} ${roles}`;
  const known = builtInByArguments.get(key);
  if (known) return known;

  const firstPegs: FirstPeg[] = firstPeg === undefined ? [1, 0] : [firstPeg];
  const standard = firstPegs.map((first) => namingOf(standardNames(pegs, first), first));
  // Among more than three pegs, the R of "L M R" is not the third.
  const alphabets = PEG_ALPHABETS.filter(([first]) => pegs === MIN_PEGS || first !== "l");
  const otherNames = [...alphabets.map(oneNameEach), ...(roles ? namesByRole(roles) : [])];
  const namings = [...standard, ...otherNames.map((names) => namingOf(names, firstPeg ?? 1))];
  builtInByArguments.set(key, namings);
  return namings;
}

/** For each peg from left to right, all of its names. */
type NamesByPeg = readonly (readonly string[])[];

/** The leftmost peg is "A", "1", "first" and "left", and a list may mix these. */
function standardNames(pegs: number, firstPeg: FirstPeg): NamesByPeg {
  const sides = new Map([
    [pegAtSide("left", pegs), LEFT_PEG],
    [pegAtSide("middle", pegs), MIDDLE_PEG],
    [pegAtSide("right", pegs), RIGHT_PEG],
  ]);
  return ORDINALS.slice(0, pegs).map((ordinal, peg) => {
    return [pegLetter(peg).toLowerCase(), String(peg + firstPeg), ordinal, ...(sides.get(peg) ?? [])];
  });
}

/** The words for the roles, and then each set of their initials. Beside "source", "middle" is the spare peg. */
function namesByRole(roles: Roles): NamesByPeg[] {
  const words = [SOURCE_PEG, [...SPARE_PEG, ...MIDDLE_PEG], TARGET_PEG];
  const inOrderOfRoles = [words, ...ROLE_INITIALS.map(oneNameEach)];
  return inOrderOfRoles.map((names) => [0, 1, 2].map((peg) => names[roles.indexOf(peg)] ?? []));
}

function oneNameEach(names: readonly string[]): NamesByPeg {
  return names.map((name) => [name]);
}

function namingOf(namesByPeg: NamesByPeg, firstPeg: FirstPeg): PegNaming {
  const pegsByName = new Map<string, Peg>();
  for (const [peg, names] of namesByPeg.entries()) {
    for (const name of names) pegsByName.set(name, peg);
  }
  return { pegsByName, firstPeg };
}
