import type { Game, Move, PastMove, Refusal } from "../../client/api.ts";
import type { Verdict } from "../../puzzle/grade.ts";
import { fitsOn } from "../../puzzle/hanoi-stack.ts";
import { hasWastedMove } from "../../puzzle/move.ts";
import { type TowersByPeg, towersOf } from "../../render/goal.ts";

export type Route = Pick<Move, "from" | "to">;

/** One step of a replay: a move, or a try that moved nothing. */
export interface Frame {
  readonly towers: TowersByPeg;
  readonly caption: string;
  readonly isMistake?: boolean;
  /** The disk to point out. */
  readonly disk?: number | undefined;
  /** In a graded answer. */
  readonly line?: number | undefined;
  /** At a mistake: the move that was made or refused, and the one that a shortest solution makes. */
  readonly tried?: Route | undefined;
  readonly expected?: Route | undefined;
}

const WASTED = "This is the first move that did not bring the goal closer.";

const REFUSALS: Record<Refusal["code"], string> = {
  "empty-peg": "that peg is empty",
  "larger-on-smaller": "the disk would lie on a smaller one",
  "same-peg": "a move needs two pegs",
  "wrong-disk": "another disk is on top",
};

/** The start, and then a frame for each move. `expected` is what a shortest solution does in place of the first wasted move. */
function framesOf(
  puzzle: Pick<Game, "disks" | "start">,
  moves: readonly (Move & { line?: number })[],
  firstWastedMove: number | null,
  expected?: Move,
): Frame[] {
  let towers = towersOf(puzzle.start, puzzle.disks);
  const frames: Frame[] = [{ towers, caption: "The start." }];
  for (const [index, move] of moves.entries()) {
    const { disk, from, to, line } = move;
    const number = index + 1;
    towers = towersAfter(towers, move);
    const caption = `Move ${number}: disk ${disk} from ${from} to ${to}.`;
    if (number === firstWastedMove) {
      const blame = `${caption} ${WASTED}${adviceOf(expected)}`;
      frames.push({ towers, caption: blame, disk, line, isMistake: true, tried: { from, to }, expected });
    } else {
      frames.push({ towers, caption, disk, line });
    }
  }
  return frames;
}

function towersAfter(towers: TowersByPeg, { disk, from, to }: Move): TowersByPeg {
  const source = towers[from] ?? [];
  const target = towers[to] ?? [];
  return { ...towers, [from]: source.slice(0, -1), [to]: [...target, disk] };
}

export function framesOfGame(game: Game, moves: readonly PastMove[], refusals: readonly Refusal[]): Frame[] {
  return framesOf(game, moves, firstWastedMoveIn(game, moves)).flatMap((frame, movesMade) => {
    const refusedHere = refusals.filter(({ afterMoves }) => afterMoves === movesMade);
    return [frame, ...refusedHere.map((refusal) => frameOfRefusal(refusal, frame))];
  });
}

/** A running exam's history has no distances, so none of its moves is marked as wasted. */
function firstWastedMoveIn({ optimalMoves }: Game, moves: readonly PastMove[]): number | null {
  const index = moves.findIndex(({ movesRemaining }, before) =>
    hasWastedMove(before + 1, movesRemaining, optimalMoves),
  );
  return index < 0 ? null : index + 1;
}

function frameOfRefusal(refusal: Refusal, { towers }: Frame): Frame {
  const { from, to, code } = refusal;
  const frame = { towers, isMistake: true, tried: { from, to } };
  const move = `from ${from} to ${to}, since ${REFUSALS[code]}.`;
  if (mustBeFromList(refusal, towers)) return { ...frame, caption: `Refused: a list of moves, at one ${move}` };
  return { ...frame, caption: `Refused: ${move}`, disk: towers[from]?.at(-1) };
}

/**
 * A list is refused whole, so the move that broke a rule may have met towers that the game never had. That must be so
 * if the move does not break that rule on the game's own towers.
 */
function mustBeFromList({ from, to, code }: Refusal, towers: TowersByPeg): boolean {
  const disk = towers[from]?.at(-1);
  if (code === "empty-peg") return disk !== undefined;
  if (code === "larger-on-smaller") return disk === undefined || fitsOn(disk, towers[to]?.at(-1));
  return false;
}

function adviceOf(expected: Move | undefined): string {
  return expected ? ` A shortest solution moves disk ${expected.disk} from ${expected.from} to ${expected.to}.` : "";
}

export function framesOfVerdict(verdict: Verdict): Frame[] {
  const { puzzle, moves = [], validMoves, firstWastedMove, expectedMove, error } = verdict;
  const frames = framesOf(puzzle, moves, firstWastedMove, expectedMove ?? undefined);
  if (moves.length < validMoves) frames.push(frameAfterUnlisted(verdict, moves.length));
  if (error || verdict.verdict === "unsolved") frames.push(frameOfFault(verdict));
  return frames;
}

/** A verdict lists only the first moves, so the replay jumps from there to where the valid moves end. */
function frameAfterUnlisted(
  { towers, validMoves, firstWastedMove, answerLines, error }: Verdict,
  listed: number,
): Frame {
  const jump = `The replay has only the first ${inDigits(listed)} moves. These are the towers after all ${inDigits(validMoves)}.`;
  const line = error?.line ?? answerLines?.last;
  if (firstWastedMove === null || firstWastedMove <= listed) return { towers, caption: jump, line };
  const waste = `Move ${inDigits(firstWastedMove)} was the first that did not bring the goal closer.`;
  return { towers, caption: `${jump} ${waste}`, line, isMistake: true };
}

function inDigits(count: number): string {
  return count.toLocaleString("en");
}

function frameOfFault(verdict: Verdict): Frame {
  const { towers, firstWastedMove, expectedMove, illegalMove, error, moves = [], validMoves } = verdict;
  // After a wasted move, the verdict's expected move belongs to that earlier mistake.
  const showsExpected = firstWastedMove === null && error?.reason !== "no-moves";
  const expected = showsExpected && expectedMove ? expectedMove : undefined;
  let caption = describeFault(error) + adviceOf(expected);
  if (moves.length < validMoves) {
    caption += ` The replay leaves out the moves after the first ${inDigits(moves.length)}.`;
  }
  return { towers, caption, isMistake: true, line: error?.line, tried: illegalMove, expected };
}

function describeFault(error: Verdict["error"]): string {
  if (!error) return "The answer ends here, short of the goal.";
  // Only a fault in reading the answer has a reason.
  if (error.reason) return error.detail;
  return `Move ${inDigits(error.move)} breaks a rule. ${error.detail}`;
}
