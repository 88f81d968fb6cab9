import { solve, verify } from "hanoi-server";
import { heading, inTurn, ms, ratio, row, timed } from "./harness.ts";

const DISKS = 10;
const FEW_SOLUTIONS = 5;

type Towers = readonly (readonly number[])[];

function upright(cell: (disk: number | undefined) => string): (towers: Towers) => string[] {
  const heights = Array.from({ length: DISKS }, (_, fromTop) => DISKS - 1 - fromTop);
  return (towers) => heights.map((height) => towers.map((tower) => cell(tower[height])).join(""));
}

const LAYOUTS: Record<string, (towers: Towers) => string[]> = {
  "Upright, by number": upright((disk) => String(disk ?? "|").padStart(4)),
  "Upright, by width": upright((disk) => "=".repeat(disk ?? 0).padEnd(2 * DISKS + 1)),
  "Under each other": (towers) =>
    towers.flatMap((tower, peg) => [`Tower ${peg + 1}:`, ...tower.toReversed().map((disk) => "=".repeat(disk))]),
  "On their sides": (towers) => towers.map((tower, peg) => `${"ABC"[peg]}: [${tower.join(", ")}]`),
};

/** The tower goes from A to C and back, so many times, with a picture after each move. */
function printout(draw: (towers: Towers) => string[], solutions: number): string {
  const towers = [Array.from({ length: DISKS }, (_, at) => DISKS - at), [], []];
  const towerOn = (peg: string): number[] => towers["ABC".indexOf(peg)] as number[];
  const pictures = [draw(towers)];
  for (let round = 0; round < solutions; round++) {
    const [start, goal] = round % 2 === 0 ? ["A", "C"] : ["C", "A"];
    for (const { from, to } of solve({ disks: DISKS, start, goal })) {
      towerOn(to).push(towerOn(from).pop() as number);
      pictures.push(draw(towers));
    }
  }
  return pictures.map((rows) => rows.join("\n")).join("\n\n");
}

function grading(draw: (towers: Towers) => string[], solutions: number): () => void {
  const text = printout(draw, solutions);
  return () => {
    const { validMoves } = verify(text, { disks: DISKS, goal: "C" });
    if (validMoves !== solutions * (2 ** DISKS - 1)) throw new Error(`Only ${validMoves} moves were read.`);
  };
}

export async function pictures(): Promise<void> {
  heading("Pictures of ten disks", "5,000", "50,000", "Times as long");
  for (const [name, draw] of Object.entries(LAYOUTS)) {
    const work = { few: timed(grading(draw, FEW_SOLUTIONS)), many: timed(grading(draw, 10 * FEW_SOLUTIONS)) };
    const { few, many } = await inTurn(work, 3);
    row(name, ms(few), ms(many), ratio(many, few));
  }
}
