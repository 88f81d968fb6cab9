import { HanoiError } from "../puzzle/error.ts";
import { MAX_OUTLINE_MOVES } from "../puzzle/limits.ts";
import { pegLetter } from "../puzzle/peg.ts";
import type { Solution } from "../puzzle/solver.ts";
import { split, type Transfer } from "../puzzle/transfer.ts";
import { LIST_FORMATS, writeEntry } from "./moves.ts";

export const SOLUTION_FORMATS = [...LIST_FORMATS, "outline"] as const;

/** The recursion as an indented tree. Each transfer is a comment above its moves, so the tree reads back as moves. */
export function writeOutline({ plan, total }: Solution): string {
  if (total > MAX_OUTLINE_MOVES) {
    throw new HanoiError(
      "too-large",
      `That is ${total} moves, but an outline holds at most ${MAX_OUTLINE_MOVES}. Use the format text instead.`,
    );
  }
  const written = new Map<string, string>();
  function write(transfer: Transfer, indent: string): string {
    const { disks, smallest, from, to } = transfer;
    if (disks === 1) return indent + writeEntry("text", { disk: smallest, from, to });
    const largest = smallest + disks - 1;
    const heading = `${indent}# Move disks ${smallest}-${largest} from ${pegLetter(from)} to ${pegLetter(to)}\n`;
    // The same transfer comes again and again at each depth, so its text is cached.
    const key = heading + transfer.spares;
    const cached = written.get(key);
    if (cached) return cached;
    const parts = split(transfer).map((part) => write(part, `${indent}  `));
    const text = [heading, ...parts].join("");
    written.set(key, text);
    return text;
  }
  return plan.map((transfer) => write(transfer, "")).join("");
}
