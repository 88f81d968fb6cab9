import { describe, expect, test } from "vitest";
import { BEST, grade, LIST, lines, OPTIMAL, part, place, RIGHT, towersAfter, worded } from "../support/answers.ts";

const UNSURE = { verdict: "unreadable", error: { reason: "not-understood" } };
const WITH_TOWERS = lines((move, at) => `${worded("%F -> %T", [move])}\n${JSON.stringify(towersAfter(BEST)[at])}`);

test.each([
  ["numbers among lines like them", "[]\n[1, 2, 3]\n[]"],
  ["a letter that is also a disk", "Move the small disk (C) to the right peg (R)\nMove the small disk (C) from R to M"],
  ["a tower in a sentence", "A: [3, 2, 1]\nB: []\nC: []\nLleva el disco 1 de la torre [3, 2, 1] a la torre []"],
  ["a counter among pictures", "| | |\n= | |\n0/1 - 0.0 %\n| | |\n| | =\n1/1 - 100.0 %"],
  [
    "moves that a slip hides",
    worded("Moving disk-%D from the rod %f to rod %t").replace(/(-[23] .*) to rod/g, "$1 tto rodd"),
  ],
  ["a first picture that does not follow from the start", "[3] [2] [1]\n[3] [2, 1] []\n[] [2, 1] [3]"],
  ["a first move that a prompt hides", `n = ${worded("%F -> %T")}`],
  [
    "towers in the order of a recursion's arguments",
    "[3,2] [] [1]\n[3] [1] [2]\n[] [3] [2,1]\n[] [2,1] [3]\n[] [] [3,2,1]",
  ],
  [
    "towers that change their order, and end short",
    "[3,2] [1] []\n[3] [1] [2]\n[3] [2,1] []\n[2,1] [] [3]\n[2] [3] [1]\n[] [2,1] [3]\n[1] [3] [2]\n[3] [1] [2]",
  ],
  [
    "pictures of another exercise after the goal",
    `${lines((towers) => JSON.stringify(towers), towersAfter(BEST))}\nAgain, in a circle:\n[[3,2],[1],[]]`,
  ],
  ["numbers between which other numbers were passed over", "1 3\n1 : 2 : :\n3 2\n1 : 3 : :\n2 1\n2 : 3 : :\n1 3"],
  [
    "a menu that is shown once",
    "1. From 1 to 2\n2. From 1 to 3\n3. From 2 to 1\n4. From 2 to 3\n5. From 3 to 1\n6. From 3 to 2",
  ],
  ["pictures of only some positions", "[3,2,1] [] []\n[3] [2] [1]\n[3] [2,1] []\n[] [] [3,2,1]"],
  ["three numbers in an order that we had to guess", worded("%D->[%f,%t]")],
  ["one move in two wordings", `${part(0, 4)}\nDisk 3 goes from A to C (the hard part)\n${part(4)}`],
  ["a move in words that the pictures have not", WITH_TOWERS.replace("A -> B", "A -> C\nA -> B")],
])("an answer is not blamed for %s", (_, text) => {
  expect(grade(text)).toMatchObject(UNSURE);
});

describe("in a game whose pictures we cannot read", () => {
  const game = (turn) => lines((move, at) => `~ ${move.disk} ~~ ~\n~~~~~~~~\n${turn(move, at)}`);

  test.each([
    ["a menu", () => "1. A -> B\n2. A -> C\n3. B -> A\n4. B -> C\n5. C -> A\n6. C -> B"],
    ["an example", () => "Type two letters, i.e. AB."],
    ["an example among other words", () => "(for instance, type 1 to 2 and press Enter)"],
    ["a counter", (_, at) => `${at} - 2`],
    ["rows of numbers", (_, at) => (at % 2 ? "3 2 1" : "2 1\n3 2")],
  ])("%s is not blamed", (_, turn) => {
    expect(grade(game(turn)).verdict).toBe("unreadable");
  });

  test.each(["%F -> %T", "Move disk %D from %F to %T", "(%F, %T)", "Scheibe von %F nach %T"])(
    "a wrong move in the wording %s is blamed",
    (wording) => {
      const wrong = BEST.with(4, { disk: 2, from: "B", to: "C" }).with(5, { disk: 2, from: "B", to: "C" });
      expect(grade(game((_, at) => worded(wording, [BEST[at]])))).toMatchObject(OPTIMAL);
      expect(grade(game((_, at) => worded(wording, [wrong[at]]))).verdict).toBe("illegal");
    },
  );
});

test("plain mistakes of the same kinds are blamed", () => {
  const texts = ["7\n1 3\n1 3\n3 2", `${part(0, 4)}\n${part(3)}`, WITH_TOWERS.replace("A -> B\n", "")];
  for (const text of texts) expect(grade(text).verdict, text).toBe("illegal");
});

test("a whole tower after the moves is no move, whatever its label", () => {
  for (const label of ["Zielturm", "Torre_2", "Pino '3'"]) {
    expect(grade(`${worded("%F to %T")}\n${label}: [3, 2, 1]`), label).toMatchObject(OPTIMAL);
  }
});

test("the last move is no closing claim if every second move is worded like it", () => {
  const told = worded("Moved disk %D from %F to %T");
  expect(grade(told.replaceAll("disk 1", "dist 1"))).toMatchObject(OPTIMAL);
  const oneTooMany = `${told}\nMoved disk 2 from A to B`;
  expect(grade(oneTooMany.replaceAll(/disk (?!1)/g, "dist ")).score).toBe(0);
});

test("two numbers are not blamed if they solve the puzzle as a disk and its new peg", () => {
  const fromZero = lines(({ disk, to }) => `${disk}->${place(to)}`);
  for (const text of [worded("%D -> %t"), fromZero]) {
    expect(grade(text).error.detail, text).toContain("may be a disk or a peg");
  }
  expect(grade(worded("%f -> %t", BEST.toSpliced(2, 1))).verdict).toBe("illegal");
});

test("pegs that are shown by their disks, and never named, are not blamed", () => {
  const withTowers = ({ disk, from, to }, at) => {
    const towers = towersAfter(BEST)[at];
    return `Moved disk ${disk} from rod [${towers[place(from)]}] to destination [${towers[place(to)]}]`;
  };
  expect(grade(lines(withTowers))).toMatchObject(UNSURE);
});

test("a right list by one method does not make up for a wrong list by another, as it does for a draft", () => {
  const wrong = lines(undefined, BEST.with(3, { disk: 3, from: "A", to: "B" }));
  const { error } = grade(`Iterative:\n${wrong}\nBy recursion:\n${RIGHT}`);
  expect(error).toMatchObject({ reason: "several-answers", line: 10 });
  expect(grade(`Iterative:\n${RIGHT}\nBy recursion:\n${RIGHT}`)).toMatchObject(OPTIMAL);
  const retraction = "That is wrong, so let me go through the recursion more carefully this time:";
  expect(grade(`${wrong}\n${retraction}\n${RIGHT}`)).toMatchObject(OPTIMAL);
});

test("two solutions with nothing between them are not blamed, unless they are one list", () => {
  expect(grade(`${RIGHT}\n${RIGHT}`).error).toMatchObject({ reason: "several-answers", line: 8 });
  expect(grade(`${RIGHT}\n${part(0, 6)}`).verdict).toBe("illegal");
  expect(grade(`${RIGHT}\n${RIGHT}`, { strict: true }).verdict).toBe("illegal");
});

test("a move that a game may have refused is not blamed, if the other moves solve the puzzle", () => {
  const refused = `${part(0, 4)}\nMove disk 2 from B to C\nNot allowed!\n`;
  expect(grade(refused + part(4))).toMatchObject(UNSURE);
  expect(grade(refused + part(4, 6)).verdict).toBe("illegal");
  expect(grade(refused.replace("Not allowed!\n", "") + part(4)).verdict).toBe("illegal");
});

test("a rule between two runs of a program is a break", () => {
  expect(grade(`${worded("%F to %T")}\n==========\n${worded("%F to %T")}`)).toMatchObject(OPTIMAL);
  expect(grade(`A to B\n----\n${worded("%F to %T").replaceAll("\n", "\n----\n")}`).score).toBe(0);
});

test("pegs 1 and 2 alone are not blamed if they are legal when counted from 0", () => {
  const puzzle = { disks: 2, start: "BB", goal: "BC" };
  expect(grade("1 -> 2", puzzle)).toMatchObject({ ...UNSURE, error: { advice: { option: "firstPeg", value: 0 } } });
  expect(grade("1 -> 2", { ...puzzle, firstPeg: 0 }).verdict).toBe("optimal");
  expect(grade("1 -> 2", { ...puzzle, firstPeg: 1 }).verdict).toBe("illegal");
  expect(grade("1 -> 2\n1 -> 2", puzzle).verdict).toBe("illegal");
});

test("a suffix that is joined to a peg does not hide it, though it changes with the peg", () => {
  const from = { A: "dan", B: "den", C: "den" };
  const to = { A: "ya", B: "ye", C: "ye" };
  const write = (move) => `${move.disk}. diski ${move.from}'${from[move.from]} ${move.to}’${to[move.to]} taşı`;
  expect(grade(lines(write))).toMatchObject(OPTIMAL);
  expect(grade(lines(write, BEST.with(3, { disk: 3, from: "A", to: "B" }))).score).toBe(0);
});

test("a peg's number is not taken for the disk as well", () => {
  expect(grade(worded("%f --moved-to--> %t"))).toMatchObject(OPTIMAL);
});

test("a role with a colon only labels the peg after it", () => {
  for (const pegs of ["source: %F to destination: %T", "source: %f to target: %t"]) {
    const write = (moves) => worded(`Move disk %D from ${pegs}`, moves);
    expect(grade(write(BEST))).toMatchObject(OPTIMAL);
    expect(grade(write(BEST.with(3, { disk: 3, from: "A", to: "B" })))).toMatchObject({
      verdict: "illegal",
      validMoves: 3,
    });
  }
});

test("a sentence that announces the task does not stand in for a first move that is missing", () => {
  const opening = "We are going to move from peg A to peg C using peg B.\n\nHow many disks?\n";
  expect(grade(opening + worded("Move %F -> %T"))).toMatchObject(OPTIMAL);
  expect(grade(opening + worded("Move %F -> %T", BEST.slice(1))).score).toBe(0);
});

test("an example in a game's instructions does not stand in for a first move that is missing", () => {
  const instructions = "For example, type play(1, 3) and press Enter.\nGood luck!";
  expect(grade(`${instructions}\n${worded("Move disk %D from %f to %t")}`)).toMatchObject(OPTIMAL);
  expect(grade(`${instructions}\n${worded("Move disk %D from %f to %t", BEST.slice(1))}`)).toMatchObject(UNSURE);
});

test("questions that name two pegs are not blamed, if the pictures between them solve the puzzle", () => {
  const turn = ({ from }, at) => {
    const [one, other] = [..."ABC"].filter((peg) => peg !== from);
    const question = at === 1 ? "Outra vez" : `Torre de entrada ${one} ou ${other}:`;
    return `${question}\n${JSON.stringify(towersAfter(BEST)[at])}`;
  };
  const moves = BEST.with(0, { from: "B" });
  expect(grade(lines(turn, moves)).error.detail).toContain("the pictures show 7 moves");
});

test("the first move may be the only one without a prompt", () => {
  const stepped = (moves) => worded("Mova o disco %D de %F para %T", moves).replaceAll("\n", "\nAperte ENTER...");
  expect(grade(stepped(BEST))).toMatchObject(OPTIMAL);
  expect(grade(stepped(BEST.slice(1))).score).toBe(0);
});

test("a prompt may end in >, or have a verb", () => {
  expect(grade(`Number of rings to move: ${worded("Move a disc from peg %f to peg %t.")}`)).toMatchObject(OPTIMAL);
  expect(grade(`How many disks> ${worded("%F -> %T")}`)).toMatchObject(OPTIMAL);
});

test.each([LIST, JSON.stringify(BEST, null, 1), RIGHT, worded("%F to %T").replaceAll("\n", ", ")])(
  'the "moves" of an object may be the string %j',
  (moves) => {
    const object = JSON.stringify({ moves, done: "yes" });
    expect(grade(object)).toMatchObject(OPTIMAL);
    expect(grade(`<answer>${object}</answer>`, { answerTag: "answer" })).toMatchObject(OPTIMAL);
    expect(grade(object, { goal: "B" }).verdict).toBe("unsolved");
  },
);
