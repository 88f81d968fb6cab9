import type { Api, Game, Move } from "./api.ts";

/** Something that a player does to the game that they see. */
export interface Change {
  readonly name: string;
  send(api: Api, seen: Game): Promise<Game>;
  /** Whether a later state of the game holds this change. Undefined if too much has happened to tell. */
  isIn(later: Game, seen: Game, api: Api): Promise<boolean | undefined>;
}

export function moving(move: Move, assisted: boolean): Change {
  return {
    name: `move from ${move.from} to ${move.to}`,
    send: (api, { id, version }) => api.play(id, move, { version, assisted }),
    async isIn(later, seen, api) {
      const isOnlyChange = later.version === seen.version + 1;
      if (isOnlyChange && later.moveCount <= seen.moveCount) return false;
      const hasLostMoves = later.undoCount !== seen.undoCount || later.moveCount < seen.moveCount;
      if (hasLostMoves) return undefined;
      const [nextMove] = await api.history(seen.id, seen.moveCount, 1);
      return nextMove?.from === move.from && nextMove.to === move.to;
    },
  };
}

export const UNDOING: Change = {
  name: "undo",
  send: (api, { id, version }) => api.change(id, "undo", version),
  isIn: async (later, seen) => ifNext(later, seen, later.undoCount > seen.undoCount),
};

export const RESETTING: Change = {
  name: "restart",
  send: (api, { id, version }) => api.change(id, "reset", version),
  isIn: async (later, seen) => ifNext(later, seen, later.moveCount + later.undoCount === 0),
};

export const RESIGNING: Change = {
  name: "resignation",
  send: (api, { id, version }) => api.change(id, "resign", version),
  isIn: async (later) => later.status === "lost",
};

/** A change is sent with its version, so only the very next one can be it. */
function ifNext(later: Game, seen: Game, isMade: boolean): boolean | undefined {
  return later.version === seen.version + 1 ? isMade : undefined;
}

/** What became of a change that got no answer. */
export async function traceChange(
  change: Change,
  seen: Game,
  later: Game,
  api: Api,
): Promise<{ isMade: boolean; fate: string }> {
  const hasChanged = later.version > seen.version;
  const isMade = hasChanged && (await change.isIn(later, seen, api));
  return { isMade: isMade === true, fate: `Your ${change.name} ${describeFate(isMade, seen, later)}` };
}

function describeFate(isMade: boolean | undefined, seen: Game, later: Game): string {
  if (isMade === undefined) return "cannot be traced, since the game has changed too much.";
  if (isMade) return "was made.";
  if (later.version <= seen.version) return "was not made.";
  const wasRefused = later.refusedCount > seen.refusedCount;
  return `was not made. ${wasRefused ? "The exam has counted a refusal." : "The game changed elsewhere."}`;
}
