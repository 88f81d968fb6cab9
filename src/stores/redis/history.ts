import { ServerError } from "../../errors.ts";
import type { Game } from "../../games/game.ts";
import { ENTRY_BYTES } from "../../games/history.ts";
import type { HistorySlice } from "../../games/store.ts";

/** A part of a history, with the game and the history's first entry at the same moment. */
export interface Piece {
  readonly game: Game;
  readonly entries: Buffer;
  readonly firstEntry: Buffer;
}

export type ReadPiece = (start: number, end: number) => Promise<Piece | undefined>;

/** About 256 KiB. Every other command on the connection waits for a piece, and must not time out on a slow link. */
export const PIECE_ENTRIES = 28_000;
const MAX_TRIES = 3;

/** Reads a history in pieces, and starts over if it is rewritten in between. */
export async function readInPieces(
  readPiece: ReadPiece,
  start: number,
  end: number,
): Promise<HistorySlice | undefined> {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const first = await readPiece(start, Math.min(end, start + PIECE_ENTRIES));
    if (!first) return undefined;
    const entries = await readRest(readPiece, first, start, Math.min(end, first.game.progress.moveCount));
    if (entries) return { game: first.game, entries };
  }
  throw new ServerError("server-busy", "The history kept being rewritten while it was read. Try again.");
}

/** Resolves to the entries of the first piece and of all the later ones, or to undefined if they no longer fit together. */
async function readRest(readPiece: ReadPiece, first: Piece, start: number, end: number): Promise<Buffer | undefined> {
  const entries = Buffer.allocUnsafeSlow(Math.max(0, end - start) * ENTRY_BYTES);
  // Undone moves stay in Redis until they are overwritten. They do not fit into the buffer, so `copy` leaves them out.
  first.entries.copy(entries);
  for (let from = start + PIECE_ENTRIES; from < end; from += PIECE_ENTRIES) {
    const piece = await readPiece(from, Math.min(end, from + PIECE_ENTRIES));
    if (!piece || !hasOnlyGrown(first, piece)) return undefined;
    piece.entries.copy(entries, (from - start) * ENTRY_BYTES);
  }
  return entries;
}

/** An undo shows in the game's count of undos. A reset shows in the first entry, which then has a later time. */
function hasOnlyGrown(first: Piece, later: Piece): boolean {
  const before = first.game.progress;
  const after = later.game.progress;
  return (
    after.moveCount >= before.moveCount &&
    after.undoCount === before.undoCount &&
    later.firstEntry.equals(first.firstEntry)
  );
}
