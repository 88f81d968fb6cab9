/** What a drawing needs to know of a game. */
export interface Drawable {
  readonly disks: number;
  readonly goal: string;
  readonly towers: Readonly<Record<string, readonly number[]>>;
  readonly status: "playing" | "won" | "lost";
  readonly moveCount: number;
  readonly undoCount: number;
  readonly optimalMoves: number;
  readonly movesRemaining: number;
  readonly moveLimit: number | null;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function describeStatus(game: Drawable): string {
  const { status, moveCount, optimalMoves, movesRemaining, moveLimit } = game;
  if (status === "lost") return `Game lost: the limit of ${counted(moveLimit ?? 0, "move")} ran out.`;
  if (status === "won") {
    const praise = moveCount === optimalMoves ? ", the fewest possible!" : `! It can be done in ${optimalMoves}.`;
    return `You won in ${counted(moveCount, "move")}${praise}`;
  }
  const goal = game.goal === "any" ? "" : ` to reach ${game.goal}`;
  const limit = moveLimit === null ? "" : `, ${moveLimit - moveCount - game.undoCount} left of the limit`;
  return `Playing: ${counted(moveCount, "move")} made, ${movesRemaining} to go${goal}${limit}.`;
}

/** The towers in words, for those who cannot see a drawing. */
export function describeTower(peg: string, sizes: readonly number[]): string {
  return `Peg ${peg}: ${sizes.length === 0 ? "empty" : `${sizes.join(", ")} from the bottom`}`;
}
