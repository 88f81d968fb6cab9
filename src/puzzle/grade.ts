import { Board, type ThreeTowers } from "./board.ts";
import { type Advice, describeAdvice, HanoiError, type PuzzleErrorCode, type UnreadableReason } from "./error.ts";
import { blameMove, hasWastedMove, type MoveList, type NamedMove, nameMove, type WrittenMove } from "./move.ts";
import { type FirstPeg, pegLetter } from "./peg.ts";
import type { Position } from "./position.ts";
import type { Puzzle } from "./puzzle.ts";
import { movesOf } from "./solver.ts";

export const VERDICTS = ["optimal", "solved", "unsolved", "illegal", "unreadable"] as const;

type FaultCode = Exclude<PuzzleErrorCode, "invalid-request" | "too-large">;

interface VerdictError {
  code: FaultCode;
  reason?: UnreadableReason;
  move: number;
  line: number;
  detail: string;
  advice?: Advice;
  /** It comes with `advice`, and is `detail` without the line and the advice. */
  summary?: string;
}

export interface Verdict<Letter extends string = string> {
  verdict: (typeof VERDICTS)[number];
  score: number;
  validMoves: number;
  optimalMoves: number;
  movesRemaining: number | null;
  firstWastedMove: number | null;
  expectedMove: ({ move: number } & NamedMove<Letter>) | null;
  towers: ThreeTowers;
  firstPeg: FirstPeg;
  skippedLines: number;
  answerLines: { first: number; last: number } | null;
  puzzle: { disks: number; pegs: number; start: string; goal: string };
  error: VerdictError | null;
  moves?: (NamedMove<Letter> & { line: number })[];
  illegalMove?: { from: Letter; to: Letter };
}

const MAX_LISTED_MOVES = 4096;
/** One check after so many moves tells whether any of them was wasted. */
const MOVES_PER_CHECK = 8192;

/** Where a list stands after so many moves. */
interface Progress {
  readonly position: Position;
  readonly played: number;
}

export function grade(puzzle: Puzzle, list: MoveList): Verdict {
  const towers = Board.at(puzzle.start, puzzle.pegs);
  let position = puzzle.start;
  let played = 0;
  let refusal: HanoiError | undefined;
  let waste: Progress | undefined;

  while (played < list.moves.length && !refusal) {
    const before = { position, played };
    ({ played, refusal } = playUntil(towers, list, played, Math.min(played + MOVES_PER_CHECK, list.moves.length)));
    position = towers.position();
    if (!waste && hasWasted(puzzle, position, played)) waste = findWaste(puzzle, list, before);
  }

  // If the moves fail and the reader doubts its own reading there, the answer is unreadable rather than wrong.
  const endsShort = !list.fault && !puzzle.isSolvedBy(position);
  const doubt = refusal || endsShort ? list.doubtAt?.(played) : undefined;
  // An illegal move comes before the line at which reading stopped, so it is the first thing wrong.
  const error = doubt ?? refusal ?? list.fault;
  const verdict = judge(puzzle, position, played, error);
  return {
    verdict,
    score: isSolved({ verdict }) ? Math.min(1, puzzle.optimalMoves / played) : 0,
    validMoves: played,
    optimalMoves: puzzle.optimalMoves,
    movesRemaining: puzzle.distanceFrom(position),
    firstWastedMove: waste ? waste.played + 1 : null,
    expectedMove: expectedAt(puzzle, waste ?? { position, played }),
    towers: towers.toJSON(),
    firstPeg: list.firstPeg,
    skippedLines: list.skippedLines,
    answerLines: list.lines,
    puzzle: puzzle.toJSON(),
    error: error ? describeError(refusal ? withAdviceOnDisks(error, puzzle, list) : error, played) : null,
  };
}

function describeError({ code, facts, message }: HanoiError, played: number): VerdictError {
  const { reason, line = 1, advice, summary } = facts;
  const error: VerdictError = { code: code as FaultCode, move: played + 1, line, detail: message };
  if (reason) error.reason = reason;
  return advice ? { ...error, advice, ...(summary && { summary }) } : error;
}

function expectedAt(puzzle: Puzzle, { position, played }: Progress): Verdict["expectedMove"] {
  const [move] = puzzle.distanceFrom(position) ? movesOf(puzzle.solveFrom(position)) : [];
  return move ? { move: played + 1, ...nameMove(move) } : null;
}

/** What `listMoves` adds to a verdict. */
export function listedMoves(puzzle: Puzzle, list: MoveList, verdict: Verdict): Pick<Verdict, "moves" | "illegalMove"> {
  const moves = movesAsRead(puzzle, list, verdict.validMoves);
  const { from, to } = list.moves[verdict.validMoves] ?? {};
  // A move that names a disk in place of a peg, or no source, may have no two pegs to show.
  const hasPegs = typeof from === "number" && typeof to === "number";
  if (verdict.verdict !== "illegal" || !hasPegs) return { moves };
  return { moves, illegalMove: { from: pegLetter(from), to: pegLetter(to) } };
}

function movesAsRead({ start, pegs }: Puzzle, list: MoveList, valid: number): NonNullable<Verdict["moves"]> {
  const towers = Board.at(start, pegs);
  const listed = list.moves.slice(0, Math.min(valid, MAX_LISTED_MOVES));
  return listed.map((written, index) => ({ ...nameMove(towers.play(written)), line: list.lineOf(index) }));
}

/** Adds advice to the error of a list that seems to be meant for more disks than the puzzle has. */
function withAdviceOnDisks(
  error: HanoiError,
  { disks, isDefault }: Puzzle,
  { moves, firstDisk }: MoveList,
): HanoiError {
  const largestNamed = moves.reduce((most, { disk = 0 }) => Math.max(most, disk), 0);
  const namesDisks = largestNamed > 0;
  // A list that names no disks shows their number only if it has exactly 2ⁿ - 1 moves.
  const meant = namesDisks ? largestNamed : Math.log2(moves.length + 1);
  // On any number of pegs, each disk but the largest moves at least twice. A shorter list has only a slip in a number.
  const isLongEnough = moves.length >= 2 * meant - 1;
  if (!Number.isInteger(meant) || meant <= disks || !isLongEnough) return error;
  // A recursion that goes on below its last disk gives the solution for one disk more, and calls the extra disk 0.
  // A list that names no disks lacks that sign. We then suspect the recursion only if the caller set the number of
  // disks, because otherwise the caller has more likely forgotten to set it.
  const pointsToRecursion = firstDisk === 0 || (!namesDisks && !isDefault);
  const { code, message, facts } = error;
  const { summary = message } = facts;
  const advice = { option: "disks", value: meant } as const;
  if (meant === disks + 1 && pointsToRecursion) {
    const question = `The list moves ${meant} disks, not ${disks}. Does its recursion go on past zero disks?`;
    return new HanoiError(code, `${message} ${question}`, { ...facts, advice, summary: `${summary} ${question}` });
  }
  return new HanoiError(code, `${message} ${describeAdvice(advice)}`, { ...facts, advice, summary });
}

export function isSolved({ verdict }: Pick<Verdict, "verdict">): boolean {
  return verdict === "optimal" || verdict === "solved";
}

function playUntil(towers: Board, list: MoveList, from: number, end: number): { played: number; refusal?: HanoiError } {
  let played = from;
  try {
    for (; played < end; played++) towers.play(list.moves[played] as WrittenMove);
    return { played };
  } catch (error) {
    return { played, refusal: blameMove(error, played, list.lineOf(played)) };
  }
}

function hasWasted(puzzle: Puzzle, position: Position, played: number): boolean {
  return hasWastedMove(played, puzzle.distanceFrom(position), puzzle.optimalMoves);
}

/** Where the list stands just before its first wasted move. */
function findWaste(puzzle: Puzzle, list: MoveList, from: Progress): Progress {
  const towers = Board.at(from.position);
  const position = [...from.position];
  for (let { played } = from; ; played++) {
    const move = towers.play(list.moves[played] as WrittenMove);
    position[move.disk - 1] = move.to;
    if (hasWasted(puzzle, position, played + 1)) return { position: position.with(move.disk - 1, move.from), played };
  }
}

function judge(puzzle: Puzzle, position: Position, played: number, error: HanoiError | undefined): Verdict["verdict"] {
  if (error) return error.code === "unreadable-move" ? "unreadable" : "illegal";
  if (!puzzle.isSolvedBy(position)) return "unsolved";
  return played <= puzzle.optimalMoves ? "optimal" : "solved";
}
