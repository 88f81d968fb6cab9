import { solve, verify } from "../../src/library/index.ts";

/** The shortest solution of three disks, from A to C. */
export const BEST = [...solve({ disks: 3, goal: "C" })];

export const sentence = ({ disk, from, to }) => `Move disk ${disk} from ${from} to ${to}`;
export const numbered = (move, index) => `${index + 1}. ${sentence(move)}`;
export const place = (peg) => "ABC".indexOf(peg);
export const triple = ({ disk, from, to }) => `[${disk}, ${place(from)}, ${place(to)}]`;

/** A line for each move. */
export function lines(write = sentence, moves = BEST) {
  return moves.map(write).join("\n");
}

/** The towers after each move, whether or not it is legal. */
export function towersAfter(moves, disks = 3) {
  const pegs = Array(disks).fill("A");
  return moves.map(({ disk, to }) => {
    pegs[disk - 1] = to;
    return [..."ABC"].map((peg) => pegs.flatMap((at, index) => (at === peg ? [index + 1] : [])).reverse());
  });
}

export const grade = (text, options = {}) => verify(text, { disks: 3, goal: "C", ...options });
export const OPTIMAL = { verdict: "optimal", validMoves: 7, error: null };

export const RIGHT = lines();
export const STEPS = lines(numbered);
export const LIST = `[${BEST.map(triple).join(", ")}]`;
export const WRONG = "Move disk 1 from A to C\nMove disk 2 from A to C";
export const part = (start, end, write = sentence) => BEST.map(write).slice(start, end).join("\n");

/** Fills in # (the step), D and S (the disk and its size), F and T (pegs as letters), and f and t (pegs from 1). */
export function worded(template, moves = BEST) {
  return lines(({ disk, from, to }, index) => {
    const size = ["Small", "Medium", "Large"][disk - 1];
    const values = { "#": index + 1, D: disk, S: size, F: from, T: to, f: place(from) + 1, t: place(to) + 1 };
    return template.replace(/%(.)/g, (_, name) => values[name]);
  }, moves);
}
