import type { Move } from "../puzzle/move.ts";
import { type PackedMoves, packMoves } from "../puzzle/packed-moves.ts";
import type { FirstPeg } from "../puzzle/peg.ts";
import { textOf } from "./1-text/text.ts";
import { readList } from "./read-list.ts";

/** Reads the moves that are sent to a game. Throws unless the whole body is moves. */
export function readGameMoves(body: string | Uint8Array, firstPeg: FirstPeg = 1): PackedMoves {
  const { moves, fault, lineOf } = readList(textOf(body), { firstPeg }).list;
  if (fault) throw fault;
  // `readList` takes only moves that name both of their pegs.
  return packMoves(moves as readonly Move[], lineOf);
}
