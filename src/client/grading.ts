import { isSolved, type Verdict } from "../puzzle/grade.ts";
import { MAX_GAME_DISKS } from "../puzzle/limits.ts";
import type { Api } from "./api.ts";

// The API lets no answer choose its own puzzle. Someone who pastes an answer into a page often does not know its size,
// though. So the page grades it for several numbers of disks, and says which one it has shown.

export interface Grading {
  readonly verdict: Verdict;
  /** Whether the number of disks was taken from the answer. */
  readonly isCountInferred: boolean;
  /** The number of disks that the answer is for, if another was asked for. */
  readonly otherCount?: number | undefined;
}

type GradeFor = (disks: number) => Promise<Verdict>;

const USUAL_DISKS = 3;
/** A position has a peg for each disk, such as "ACC", and so it tells their number. */
const POSITION = /^[A-H\d]{2,}$/i;
/** The end of the API's advice: "set disks to 4." */
const ADVISED_COUNT = /set disks to (\d+)/;
/** The API's advice for a program that moves one disk too many. */
const TOO_DEEP = /Does its recursion go on/;
/** "5 disks", "a 5-disk tower" */
const STATED_COUNT = /\b(\d{1,9})(?: dis[kc]s|-dis[kc])\b/i;
/** The "disk 3" of a move. */
const NAMED_DISK = /\bdis[kc] (\d+)/gi;

/** `fields` is the query for the API. */
export async function gradeAnswer(api: Api, text: string, fields: URLSearchParams): Promise<Grading> {
  const gradeFor: GradeFor = (disks) => {
    const query = new URLSearchParams(fields);
    query.set("disks", String(disks));
    return api.verify(text, query);
  };
  const hasPosition = ["start", "goal"].some((end) => POSITION.test(fields.get(end) ?? ""));
  if (!hasPosition && !fields.has("disks")) {
    return { verdict: await gradeForOwnCount(gradeFor, text), isCountInferred: true };
  }

  const verdict = await api.verify(text, fields);
  if (hasPosition || holdsSolution(verdict)) return { verdict, isCountInferred: false };
  const forOwnCount = await gradeForOwnCount(gradeFor, text);
  const count = holdsSolution(forOwnCount) ? forOwnCount.puzzle.disks : advisedCountIn(verdict);
  // A program whose recursion goes too deep was meant for these disks. Its verdict says what is wrong with it.
  const isMeantForThis = count === verdict.puzzle.disks || TOO_DEEP.test(verdict.error?.detail ?? "");
  return { verdict, isCountInferred: false, otherCount: isMeantForThis ? undefined : count };
}

/** Finds the largest puzzle that the text solves. If it solves none, this grades it for the size that it seems meant for. */
async function gradeForOwnCount(gradeFor: GradeFor, text: string): Promise<Verdict> {
  const fewest = await fewestDisksMeant(gradeFor, text);
  for (let disks = mostDisksThatFit(text); disks >= Math.max(1, fewest); disks--) {
    const verdict = await gradeFor(disks);
    if (holdsSolution(verdict)) return verdict;
  }
  const likeliest = Math.max(fewest, namedCountIn(text)) || USUAL_DISKS;
  const verdict = await gradeFor(likeliest);
  const advised = advisedCountIn(verdict);
  return advised === undefined ? verdict : gradeFor(advised);
}

/**
 * The first seven moves for five disks also solve three disks, so an answer that is cut off could pass for a smaller
 * puzzle. To prevent that, the puzzle must have as many disks as the text states, and every disk that the answer moves.
 */
async function fewestDisksMeant(gradeFor: GradeFor, text: string): Promise<number> {
  // Moves for a short tower are also legal on top of the tallest one, so playing them there shows which disks they move.
  const moved = largestDiskMovedIn(await gradeFor(MAX_GAME_DISKS));
  return Math.max(moved, statedCountIn(text));
}

/** The first count in the text, as in "Solving for 5 disks", or 0. Later ones often speak of other puzzles. */
function statedCountIn(text: string): number {
  const count = Number(STATED_COUNT.exec(text)?.[1] ?? 0);
  return count <= MAX_GAME_DISKS ? count : 0;
}

/** It is 3 if the text names disks 1, 2 and 3, but not 4. A number past such a gap is more likely a slip. */
function namedCountIn(text: string): number {
  const named = new Set(Array.from(text.matchAll(NAMED_DISK), ([, size]) => Number(size)));
  let count = 0;
  while (count < MAX_GAME_DISKS && named.has(count + 1)) count++;
  return count;
}

function holdsSolution(verdict: Verdict): boolean {
  return isSolved(verdict) || verdict.error?.reason === "several-answers";
}

function advisedCountIn({ error }: Verdict): number | undefined {
  const count = ADVISED_COUNT.exec(error?.detail ?? "")?.[1];
  return count === undefined ? undefined : Number(count);
}

/** It is 0 if no move was valid. Only the first moves are listed, so the towers tell of the later ones. */
function largestDiskMovedIn({ moves = [], towers, puzzle }: Verdict): number {
  const displaced = Object.entries(towers).flatMap(([peg, sizes]) => (peg === puzzle.start ? [] : sizes));
  return Math.max(0, ...moves.map(({ disk }) => disk), ...displaced);
}

/** A tower of n disks takes 2ⁿ - 1 moves, and a move takes at least two characters. */
function mostDisksThatFit(text: string): number {
  return Math.min(MAX_GAME_DISKS, Math.floor(Math.log2(text.length / 2 + 1)));
}
