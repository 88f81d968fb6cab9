import { expect, test } from "vitest";
import { solve, verify } from "../../src/library/index.ts";

// The reader knows moves again by a trie, which all texts share. It must read them as it read the first.

const MOVES = [...solve({ disks: 13, goal: "C" })];
const lines = (write) => (moves) => moves.map(write).join("\r\n");

const FORMS = {
  sentences: lines(({ disk, from, to }, index) => `${index + 1}. Move disk ${disk} from ${from} to ${to}.`),
  "padded counters": lines(
    ({ disk, from, to }, index) => `  ${String(index + 1).padStart(6, "0")}) disk ${disk} ${from}->${to}`,
  ),
  arrows: lines(({ disk, from, to }) => `Disk ${disk}: ${from} → ${to}`),
  escapes: lines(
    ({ disk, from, to }) => `Disk ${disk}: ${from < to ? `${from} \\u2192 ${to}` : `${to} \\u2190 ${from}`}`,
  ),
  table: (moves) =>
    `to,disk,from,left\n${lines(({ disk, from, to }, index) => `${to},${disk},${from},${9000 - index}`)(moves)}`,
  "JSON Lines": lines((move) => JSON.stringify(move)),
  "indented JSON": (moves) => JSON.stringify(moves, null, 2),
  strings: (moves) => JSON.stringify(moves.map(({ disk, from, to }) => `disk ${disk} from ${from} to ${to}`)),
};

test.each(Object.entries(FORMS))("a long list of %s is read to its end, and a late fault is placed", (_, write) => {
  expect(verify(write(MOVES), { disks: 13 }).verdict).toBe("optimal");

  const at = 7003;
  const wrong = write(MOVES.with(at, { ...MOVES[at], disk: 37 }));
  const { line } = verify(wrong, { disks: 13 }).error;
  const lineOfDisk = wrong.slice(0, wrong.search(/(?:isk"?:? |disk":|\n\w,)37\b/) + 1).split("\n").length;
  expect(verify(wrong, { disks: 13 })).toMatchObject({ verdict: "illegal", validMoves: at });
  expect(line).toBe(wrong.includes("{\n") ? lineOfDisk - 1 : lineOfDisk);
  expect(verify(write(MOVES.with(at, { ...MOVES[at], disk: 300 })), { disks: 13 }).validMoves).toBe(at);
});

test("a second header changes how the same rows are read", () => {
  const rows = (moves, write) => moves.map(write).join("\n");
  const first = rows(MOVES.slice(0, 5000), ({ from, to }) => `${from},${to}`);
  const second = rows(MOVES.slice(5000), ({ from, to }) => `${to},${from}`);
  expect(verify(`from,to\n${first}\nto,from\n${second}`, { disks: 13 }).verdict).toBe("optimal");
});

test.each([3, 13])("the layout of a list in brackets starts no new attempt, at %i disks", (disks) => {
  const moves = [...solve({ disks, goal: "C" })];
  const twice = [...moves, ...moves];
  const items = twice.map((move) => JSON.stringify(move));
  const layouts = [
    JSON.stringify(twice),
    JSON.stringify(twice, null, 2),
    `[${items.join(",\n\n")}]`,
    `[${items.join(", // next\n\n")}]`,
    twice.map((move) => JSON.stringify(move, null, 2)).join("\n"),
  ];
  for (const text of layouts) {
    expect(verify(text, { disks })).toMatchObject({ verdict: "illegal", validMoves: moves.length });
  }
});

test.each([3, 13])("a blank line after a solution is a break, at %i disks", (disks) => {
  const moves = [...solve({ disks, goal: "C" })];
  for (const write of [FORMS.arrows, FORMS["JSON Lines"]]) {
    const text = `${write(moves)}\n\n${write(moves.slice(0, -1))}`;
    expect(verify(text, { disks })).toMatchObject({ error: { reason: "several-answers", line: moves.length + 2 } });
  }
});

test.each([3, 13])("a list that was never closed does not swallow the next, at %i disks", (disks) => {
  const list = JSON.stringify([...solve({ disks })]);
  expect(verify(`${list.slice(0, -1)}\n\n${list}`, { disks }).verdict).toBe("optimal");
});

test("a list whose lines never repeat is read to its end", () => {
  const text = lines(({ from, to }, index) => `${from} -> ${to} # ${index.toString(36)}`)(MOVES);
  expect(verify(text, { disks: 13 })).toMatchObject({ verdict: "optimal", answerLines: { last: MOVES.length } });
});
