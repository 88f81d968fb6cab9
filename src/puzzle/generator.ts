import { distanceToTower, shortestCrossing } from "./distance.ts";
import { invalid } from "./error.ts";
import { type Peg, thirdPeg } from "./peg.ts";
import { type Position, pegOf } from "./position.ts";

// The same random numbers must give the same puzzles in every release: do not change how they are drawn.

/** Gives a whole number from 0 up to `below`. */
export type Random = (below: number) => number;

export interface Ends {
  readonly start: Position;
  readonly goal: Position;
}

export const MAX_PUZZLES = 1000;
/** With more disks than this there are several times `MAX_PUZZLES` puzzles at every distance. */
const MAX_LISTED_DISKS = 5;

/** Up to `count` different puzzles whose shortest solution has `distance` moves, or any number if that is left out. */
export function generateEnds(disks: number, distance: number | undefined, count: number, random: Random): Ends[] {
  if (disks <= MAX_LISTED_DISKS) return drawFromAll(disks, distance, count, random);
  const found = new Map<string, Ends>();
  while (found.size < count) {
    const ends =
      distance === undefined
        ? { start: anyPosition(disks, random), goal: anyPosition(disks, random) }
        : construct(disks, distance, random);
    if (ends && hasDistance(ends, distance)) found.set(`${ends.start} ${ends.goal}`, ends);
  }
  return [...found.values()];
}

export function hasDistance({ start, goal }: Ends, distance: number | undefined): boolean {
  const { moves } = shortestCrossing(start, goal);
  return distance === undefined ? moves > 0 : moves === distance;
}

/** With few disks the puzzles may run out, so they are all listed. */
function drawFromAll(disks: number, distance: number | undefined, count: number, random: Random): Ends[] {
  // A position is a number in base 3, with a digit for each disk.
  const positionNumbered = (number: number): Position => [...number.toString(3).padStart(disks, "0")].map(Number);
  const positions = Array.from({ length: 3 ** disks }, (_, number) => positionNumbered(number));
  const all = positions.flatMap((start) =>
    positions.map((goal) => ({ start, goal })).filter((ends) => hasDistance(ends, distance)),
  );
  return draw(all, count, random);
}

/** Up to `count` different positions that are `distance` moves from this one, or any number if that is left out. */
export function positionsAround(
  fixed: Position,
  distance: number | undefined,
  count: number,
  random: Random,
): Position[] {
  const found = new Map<string, Position>();
  function keepIfItFits(other: Position): void {
    if (hasDistance({ start: fixed, goal: other }, distance)) found.set(String(other), other);
  }

  if (distance === undefined) {
    const wanted = Math.min(count, 3 ** fixed.length - 1);
    while (found.size < wanted) keepIfItFits(anyPosition(fixed.length, random));
  } else {
    // Some candidates turn out to have a shorter route, so several times as many are drawn as are wanted.
    const samplesPerRoute = 4 * count + 60;
    for (const route of routesFrom(fixed)) {
      for (const end of endsOfRoute(fixed, route, distance, samplesPerRoute, random)) keepIfItFits(end);
    }
  }
  return draw([...found.values()], count, random);
}

/**
 * Every shortest solution has three parts. The smaller disks gather on one peg, the largest disk that moves at all
 * crosses to its goal, and the smaller disks scatter. The large disk crosses in one move, or in two with the whole
 * tower of the smaller disks moved in between.
 */
interface Route {
  readonly largest: number;
  readonly to: Peg;
  readonly gathersOn: Peg;
  readonly scattersFrom: Peg;
  readonly crossingMoves: number;
}

function routeOf(largest: number, from: Peg, to: Peg, crossesTwice: boolean): Route {
  if (crossesTwice) {
    return { largest, to, gathersOn: to, scattersFrom: from, crossingMoves: 2 + movesOfTower(largest - 1) };
  }
  const via = thirdPeg(from, to);
  return { largest, to, gathersOn: via, scattersFrom: via, crossingMoves: 1 };
}

function* routesFrom(start: Position): Generator<Route> {
  for (let largest = 1; largest <= start.length; largest++) {
    const from = pegOf(start, largest);
    for (const to of [(from + 1) % 3, (from + 2) % 3]) {
      yield routeOf(largest, from, to, false);
      yield routeOf(largest, from, to, true);
    }
  }
}

/** Up to `most` positions that this route reaches from the start in `distance` moves. */
function endsOfRoute(start: Position, route: Route, distance: number, most: number, random: Random): Position[] {
  const smallerDisks = route.largest - 1;
  const gatheringMoves = distanceToTower(start, smallerDisks, route.gathersOn);
  const scatteringMoves = distance - gatheringMoves - route.crossingMoves;
  if (scatteringMoves < 0 || scatteringMoves > movesOfTower(smallerDisks)) return [];
  const scattered = someAwayFromTower(smallerDisks, route.scattersFrom, scatteringMoves, most, random);
  return scattered.map((smaller) => [...smaller, route.to, ...start.slice(route.largest)]);
}

function movesOfTower(disks: number): number {
  return 2 ** disks - 1;
}

/**
 * Takes the classic solution from a random other peg to this tower, and gives its position with `moves` still to go.
 *
 * Each binary digit of `moves` belongs to one disk. A 1 means that the disk has yet to cross, so the smaller disks are on
 * their way to the spare peg. A 0 means that it has crossed, so they are on their way from the spare peg.
 */
export function onTheWayTo(tower: Position, moves: number, random: Random): Position {
  let to = tower[0] as Peg;
  let from = (to + 1 + random(2)) % 3;
  const position: Peg[] = [];
  for (let index = tower.length - 1; index >= 0; index--) {
    const hasCrossed = ((moves >> index) & 1) === 0;
    position[index] = hasCrossed ? to : from;
    if (hasCrossed) from = thirdPeg(from, to);
    else to = thirdPeg(from, to);
  }
  return position;
}

/** Each disk that is out of place has two pegs to be on. If that makes more than `most` positions, they are sampled. */
function someAwayFromTower(disks: number, peg: Peg, moves: number, most: number, random: Random): Peg[][] {
  const disksOutOfPlace = moves.toString(2).replaceAll("0", "").length;
  const ways = 2 ** disksOutOfPlace;
  if (ways > most) return Array.from({ length: most }, () => awayFromTower(disks, peg, moves, random));
  return Array.from({ length: ways }, (_, way) => awayFromTower(disks, peg, moves, binaryDigitsOf(way)));
}

/** Stands in for a random source of 0 and 1. It gives the digits of this number, lowest first. */
function binaryDigitsOf(number: number): Random {
  let place = 0;
  return () => (number >> place++) & 1;
}

/** Takes up to `count` items out of the list, at random. */
function draw<Item>(all: Item[], count: number, random: Random): Item[] {
  const drawn: Item[] = [];
  while (drawn.length < count && all.length > 0) drawn.push(...all.splice(random(all.length), 1));
  return drawn;
}

export function checkDistance(disks: number, distance: number | undefined): void {
  const longest = movesOfTower(disks);
  if (distance === undefined || (Number.isInteger(distance) && distance >= 1 && distance <= longest)) return;
  throw invalid(
    "distance",
    `expected a whole number from 1 to ${longest}, since the number of disks is ${disks}. For a longer solution, use more disks.`,
  );
}

function anyPosition(disks: number, random: Random): Peg[] {
  return Array.from({ length: disks }, () => random(3));
}

/** Builds a puzzle along a random route of `distance` moves. Now and then another route between its ends is shorter. */
function construct(disks: number, distance: number, random: Random): Ends | undefined {
  const fewestDisks = distance.toString(2).length;
  const largest = fewestDisks + random(disks - fewestDisks + 1);
  const from = random(3);
  const to = (from + 1 + random(2)) % 3;
  const crossesTwice = random(4) === 0;
  const { gathersOn, scattersFrom, crossingMoves } = routeOf(largest, from, to, crossesTwice);

  // The moves that are left are shared between gathering and scattering, and neither takes more than a tower's moves.
  const movesLeft = distance - crossingMoves;
  if (movesLeft < 0) return undefined;
  const smallerDisks = largest - 1;
  const fewestToGather = Math.max(0, movesLeft - movesOfTower(smallerDisks));
  const mostToGather = Math.min(movesLeft, movesOfTower(smallerDisks));
  const gatheringMoves = fewestToGather + random(mostToGather - fewestToGather + 1);
  const unmoved = anyPosition(disks - largest, random);
  return {
    start: [...awayFromTower(smallerDisks, gathersOn, gatheringMoves, random), from, ...unmoved],
    goal: [...awayFromTower(smallerDisks, scattersFrom, movesLeft - gatheringMoves, random), to, ...unmoved],
  };
}

/** A position that is `moves` from a tower on `peg`. Each binary digit of `moves` says whether a disk is out of place. */
function awayFromTower(disks: number, peg: Peg, moves: number, random: Random): Peg[] {
  const position: Peg[] = [];
  let target = peg;
  for (let index = disks - 1; index >= 0; index--) {
    const isOutOfPlace = (moves >> index) & 1;
    const at = isOutOfPlace ? (target + 1 + random(2)) % 3 : target;
    if (isOutOfPlace) target = thirdPeg(at, target);
    position[index] = at;
  }
  return position;
}
