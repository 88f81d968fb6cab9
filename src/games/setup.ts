import { createHash, randomInt } from "node:crypto";
import { memoize } from "../common/memoize.ts";
import { seededRandom } from "../common/seeded-random.ts";
import { Board } from "../puzzle/board.ts";
import { invalid } from "../puzzle/error.ts";
import { checkDistance, onTheWayTo, positionsAround } from "../puzzle/generator.ts";
import { PEGS } from "../puzzle/peg.ts";
import { isWholeTower, type Position, writePosition } from "../puzzle/position.ts";
import { isWord, Puzzle, type PuzzleOptions } from "../puzzle/puzzle.ts";

/** What a game is about. It never changes, so games with the same puzzle share one. */
export interface Setup {
  readonly puzzle: Puzzle;
  readonly start: string;
  readonly goal: string;
  /** Games copy these towers, and never move a disk on them. */
  readonly startingTowers: Board;
}

export interface SetupOptions extends Omit<PuzzleOptions, "pegs"> {
  readonly seed?: number | undefined;
  /** The exact length of a scramble's shortest solution. */
  readonly distance?: number | undefined;
}

const SEED_RANGE = 2 ** 47;
const CANDIDATE_COUNT = 32;

const sharedSetup = memoize((key): Setup => {
  const [disks, start, goal] = key.split(" ") as [string, string, string];
  const puzzle = new Puzzle({ disks: Number(disks), start, goal });
  return { puzzle, start, goal, startingTowers: Board.at(puzzle.start) };
});

/** Takes positions as a game writes them. */
export function setupOf(disks: number, start: string, goal: string): Setup {
  return sharedSetup(`${disks} ${start} ${goal}`);
}

export function readSetup(options: SetupOptions, maxDisks: number): Setup {
  if (isWord(options.start, "random")) return readRandomSetup(options, maxDisks);
  for (const field of ["seed", "distance"] as const) {
    if (options[field] !== undefined) throw invalid(field, 'this needs a random start. Set start to "random".');
  }
  const puzzle = new Puzzle(options, maxDisks);
  if (puzzle.optimalMoves === 0) throw invalid("goal", "it is the same as the start, so there is nothing to play.");
  const { disks, start, goal } = puzzle.toJSON();
  return setupOf(disks, start, goal);
}

function readRandomSetup(options: SetupOptions, maxDisks: number): Setup {
  // Any start will do for reading the other options.
  const { disks, goal } = new Puzzle({ ...options, start: "A" }, maxDisks).toJSON();
  const { seed = randomInt(SEED_RANGE), distance } = options;
  const start = distance === undefined ? scramble(disks, seed, goal) : scrambleAt(disks, distance, seed, goal);
  return setupOf(disks, start, goal);
}

/** Users rely on a seed giving the same position in every release: do not change this. */
function scramble(disks: number, seed: number, goal: string): string {
  for (let attempt = 0; ; attempt++) {
    const digest = createHash("sha256").update(`${seed}:${attempt}`).digest("hex");
    // Each of the hash's last digits in base 3 is the peg of one disk.
    const digits = BigInt(`0x${digest}`).toString(3).slice(-disks);
    const position = [...digits].map(Number);
    const start = writePosition(position);
    const looksScrambled = disks === 1 || !isWholeTower(position);
    if (start !== goal && looksScrambled) return start;
  }
}

/**
 * A start that is `distance` moves from the goal. Do not change what a seed gives. With the goal "any", two towers win.
 * So it then scrambles a tower on a random peg, and keeps only the starts that have the right distance to the nearer one.
 */
function scrambleAt(disks: number, distance: number, seed: number, goal: string): string {
  checkDistance(disks, distance);
  const random = seededRandom(seed);
  const { goals } = new Puzzle({ disks, goal: goal === "any" ? PEGS[random(PEGS.length)] : goal });
  const end = goals[0] as Position;
  // Near the longest distance, few drawn positions are that far from both towers. `onTheWayTo` gives one that is.
  const candidates = [...positionsAround(end, distance, CANDIDATE_COUNT, random), onTheWayTo(end, distance, random)];
  const starts = candidates
    .map(writePosition)
    .filter((start) => new Puzzle({ disks, start, goal }).optimalMoves === distance);
  // A whole tower, which is written as one letter, hardly looks scrambled. It is the last choice.
  const start = starts.find((each) => each.length > 1) ?? starts[0];
  if (start) return start;
  const advice =
    goal === "any" ? ` With the goal "any" it is at least ${2 ** (disks - 1)}: give a goal, such as C.` : "";
  throw invalid("distance", `no position is that far from the goal.${advice}`);
}
