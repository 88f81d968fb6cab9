import { type Solution, transfersOn } from "../puzzle/solver.ts";
import { split, type Transfer } from "../puzzle/transfer.ts";
import { type ListFormat, type Page, writeEntry, writePage } from "./moves.ts";

/** A solution is sent in blocks that each move so many disks, which is about a megabyte. Smaller blocks are slower to stream. */
const BLOCK_DISKS: Record<ListFormat, number> = { json: 15, text: 15, csv: 17 };

type Blocks = Map<string, Buffer>;

/** On three pegs a tower can go only six ways, so these stay under 40 MB and serve every request. */
const SHARED_BLOCKS: Blocks = new Map();

/** The solver's own recursion, with the bytes of each transfer written only once. */
function encode(transfer: Transfer, format: ListFormat, blocks: Blocks): Buffer {
  const { disks, smallest, from, to, spares } = transfer;
  // A single move is the same whichever pegs are spare.
  const key = `${format} ${disks} ${smallest} ${from} ${to} ${disks > 1 ? spares : ""}`;
  let bytes = blocks.get(key);
  if (!bytes) {
    bytes =
      disks === 1
        ? Buffer.from(writeEntry(format, { disk: smallest, from, to }))
        : Buffer.concat(split(transfer).map((part) => encode(part, format, blocks)));
    blocks.set(key, bytes);
  }
  return bytes;
}

function* encodeAll(solution: Solution, { offset, count }: Page, format: ListFormat): Generator<Buffer> {
  const isOnThreePegs = solution.plan.every(({ spares }) => spares.length <= 1);
  const blocks: Blocks = isOnThreePegs ? SHARED_BLOCKS : new Map();
  const wanted = { start: offset, end: offset + count, maxDisks: BLOCK_DISKS[format] };
  for (const transfer of transfersOn(wanted, solution)) yield encode(transfer, format, blocks);
}

export function writeSolution(solution: Solution, page: Page, format: ListFormat): Generator<Buffer> {
  return writePage(format, page, encodeAll(solution, page, format));
}
