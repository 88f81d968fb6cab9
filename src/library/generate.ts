import { seededRandom } from "../common/seeded-random.ts";
import { shortestCrossing } from "../puzzle/distance.ts";
import { invalid } from "../puzzle/error.ts";
import {
  checkDistance,
  type Ends,
  generateEnds,
  hasDistance,
  MAX_PUZZLES,
  positionsAround,
  type Random,
} from "../puzzle/generator.ts";
import { MAX_GAME_DISKS } from "../puzzle/limits.ts";
import { type Position, type WrittenPosition, writePosition } from "../puzzle/position.ts";
import { checkRange, Puzzle } from "../puzzle/puzzle.ts";
import { writePrompt } from "../render/prompt.ts";
import { checkOptions } from "./options.ts";

export interface GenerateOptions {
  /** 1 to 20; 3 by default. */
  readonly disks?: number | undefined;
  /** Either end may be fixed. Left out, it differs from puzzle to puzzle. */
  readonly start?: WrittenPosition | undefined;
  readonly goal?: WrittenPosition | undefined;
  /** The exact length of the shortest solution; any by default. */
  readonly distance?: number | undefined;
  /** At most 1,000. By default 10, or all that there are if that is fewer. */
  readonly count?: number | undefined;
  /** The same seed and options give the same puzzles in every release. */
  readonly seed?: number | undefined;
}

export interface TestPuzzle {
  disks: number;
  start: string;
  goal: string;
  optimalMoves: number;
  /** The task in plain English. */
  prompt: string;
}

const OPTIONS = ["disks", "start", "goal", "distance", "count", "seed"];

const DEFAULT_COUNT = 10;
const SEED_RANGE = 2 ** 31;

/** Different puzzles between two positions on three pegs. Throws a `HanoiError` if there are not that many. */
export function generate(options: GenerateOptions = {}): { seed: number; puzzles: TestPuzzle[] } {
  checkOptions(options, OPTIONS);
  const { distance, count = DEFAULT_COUNT, seed = Math.floor(Math.random() * SEED_RANGE) } = options;
  const fixed = readFixedEnds(options);
  checkRange("count", count, 1, MAX_PUZZLES);
  if (!Number.isSafeInteger(seed)) throw invalid("seed", "expected a whole number.");
  checkDistance(fixed.disks, distance);

  const ends = chooseEnds(fixed, distance, count, seededRandom(seed));
  if (ends.length === 0) {
    const field = distance === undefined ? "goal" : "distance";
    throw invalid(field, "there is no such puzzle. Change the distance, the start or the goal.");
  }
  if (options.count !== undefined && ends.length < options.count) {
    const shortage = `there are not that many such puzzles, only ${ends.length}.`;
    throw invalid("count", `${shortage} Ask for fewer, or use more disks.`);
  }
  return { seed, puzzles: ends.map(testPuzzleOf) };
}

/** An end is undefined if it is to differ from puzzle to puzzle. */
interface FixedEnds {
  readonly disks: number;
  readonly start: Position | undefined;
  readonly goal: Position | undefined;
}

function readFixedEnds({ disks, start, goal }: GenerateOptions): FixedEnds {
  // A puzzle's default goal is "any", which is refused below. So peg A stands in for a goal that was left out.
  const puzzle = new Puzzle({ disks, start, goal: goal ?? "A" }, MAX_GAME_DISKS);
  if (puzzle.goals.length > 1) {
    throw invalid("goal", "expected a peg or a position. Leave it out for a different one each time.");
  }
  return {
    disks: puzzle.disks,
    start: start === undefined ? undefined : puzzle.start,
    goal: goal === undefined ? undefined : puzzle.goals[0],
  };
}

function chooseEnds(fixed: FixedEnds, distance: number | undefined, count: number, random: Random): Ends[] {
  const { disks, start, goal } = fixed;
  if (start && goal) return hasDistance({ start, goal }, distance) ? [{ start, goal }] : [];
  if (start) return positionsAround(start, distance, count, random).map((other) => ({ start, goal: other }));
  if (goal) return positionsAround(goal, distance, count, random).map((other) => ({ start: other, goal }));
  return generateEnds(disks, distance, count, random);
}

function testPuzzleOf({ start, goal }: Ends): TestPuzzle {
  return {
    disks: start.length,
    start: writePosition(start),
    goal: writePosition(goal),
    optimalMoves: shortestCrossing(start, goal).moves,
    prompt: writePrompt(start, goal),
  };
}
