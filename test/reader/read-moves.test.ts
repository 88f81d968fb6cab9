import { describe, expect, test } from "vitest";
import { nameMove } from "../../src/puzzle/move.ts";
import { Puzzle } from "../../src/puzzle/puzzle.ts";
import { textOf } from "../../src/reader/1-text/text.ts";
import { readAnswer } from "../../src/reader/read-answer.ts";
import { readList } from "../../src/reader/read-list.ts";

function read(text, { isGame = false, pegs = 3, ...options } = {}) {
  const { list } = isGame
    ? readList(textOf(text), options)
    : readAnswer(textOf(text), new Puzzle({ disks: 3, pegs }), options);
  const { moves, fault, skippedLines, firstPeg } = list;
  return {
    moves: moves
      .map(nameMove)
      .map(({ disk = "", from, to }) => disk + from + to)
      .join(" "),
    line: fault?.facts.line,
    detail: fault?.message,
    skippedLines,
    firstPeg,
  };
}

const STRICT = { isGame: true, firstPeg: 1 };

describe("a list", () => {
  test.each([
    ...["AC", "ac", "A C", "a->c", "A → C", "A => C", "A-C", "A to C", "1 3", "1,3", "[A C]", "[a, c]", "(1, 3)"],
    ...['"AC"', '["AC"]', "[AC]", "from=A&to=C", "to=3&from=left", "left to right", "Move A to C", "Peg 1 -> Peg 3"],
    ...[
      '{"from":"A","to":"C"}',
      '{"from":1,"to":"right"}',
      "{'from': 'A', 'to': 'C',}",
      '{"move":"AC"}',
      '{"moves":["AC"]}',
    ],
    ...[
      "1. AC",
      '1. {"from":"A","to":"C"}',
      "**Step 2:** [[1, 3]]",
      "12) A to C",
      "- AC",
      "* **A to C**",
      "Step 1: A -> C",
      "**Move 1:** `AC`",
      "\tAC;",
      "AC # go",
      "AC // go",
    ],
    ...[
      "\ufeffAC\r\n",
      "ＡＣ",
      "A\u00a0C",
      "<answer>AC</answer>",
      "from,to\nA,C",
      '"A";"C"',
      "to\tfrom\nC\tA",
      "1.0,3.0",
    ],
  ])("reads %j as A to C", (text) => {
    expect(read(text, STRICT)).toMatchObject({ moves: "AC", detail: undefined });
  });

  test.each([
    ...[
      "Move disk 1 from Peg 1 to Peg 3.",
      "move disk1 from rod A to rod C",
      "Move 1 from 1 to 3",
      "MOVE  DISK #1 FROM A TO C",
    ],
    ...[
      "Move disk1 from Peg1 to Peg3",
      "Movedisk1fromPeg1toPeg3",
      "3. **Move disk 1** from peg A to peg C",
      "Disk 1: A -> C",
    ],
    ...["[1, 1, 3]", "(1, 'A', 'C'),", "- `[1, 1, 3]`", "1,A,C", "1;A;C", "1\tA\tC", '"1","A","C"', "1 A C"],
    ...[
      '{"move":{"disk":1,"from":"A","to":"C"},"movesRemaining":7}',
      '{\n  "disk": 1,\n  "from": "A",\n  "to": "C"\n}',
    ],
    ...["disk_id,from_peg,to_peg\n1,1,3", "My moves\n\nDisk;From;To\n;;\n1;A;C\n", 'note,disk,from,to\n"a, b",1,A,C'],
    "Disk moved,From peg,To peg\n1,A,C",
    ...["\tdisk\tfrom\tto\n\t1\tA\tC", "| Step | Disk | From | To |\n|--|--|--|--|\n| 9 | 1 | A | C |"],
  ])("reads %j as disk 1 from A to C", (text) => {
    expect(read(text, STRICT)).toMatchObject({ moves: "1AC", detail: undefined });
  });

  test.each([
    "AC\n\n# then\nAB\n",
    "AC\rAB",
    "AtoC\nMove from AtoB",
    '["A \\u2192 C", "A-\\u003eB"]',
    '["AC"]\n["AB"]',
    '{"moves":["AC","AB"]} // saved',
    '[[1, # from\n3], {"from":"A", // here\n"to":"B"}]',
    '["AC", ["A", "B"]]',
    "[A, C] (a, b),",
    "((1, 3), (1, 2))",
    "[AC, AB]",
    "moves = [\n  [1, 3], # [2, 1]\n  [1, 2],\n];",
    '{"from":"A","to":"C"}\n{"from":"A","to":"B"}\n',
    "from,to\nA,C\nfrom,to\nA,B",
    '// saved\n{"total":2,"moves":["AC","AB",],"next":"//x#y"}',
    JSON.stringify(
      { towers: [[3, 2, 1], [], []], moves: [["A", "C"], { from: "A", to: "B" }], more: { a: [1, 2] } },
      null,
      2,
    ),
  ])("reads %j as two moves", (text) => {
    for (const options of [STRICT, {}])
      expect(read(text, options)).toMatchObject({ moves: "AC AB", detail: undefined, skippedLines: 0 });
  });

  test.each([
    ["", 1, "holds no move"],
    ["[]", 1, '"[]"'],
    ["AC\n\nhello\nAB", 3, '"hello"'],
    ["hello\nAC", 1, '"hello"'],
    ["AC\n...\nAB", 2, '"..."'],
    ["[1,3] ...", 1, "left out"],
    ["AC\nSolution:\nAB", 2, '"Solution:"'],
    ["ACAB", 1, "expected a move"],
    ["Move 1 to 3", 1, "expected a move"],
    ["A to D", 1, "a peg from A to C"],
    ["0 2", 1, "firstPeg=0"],
    ["1,1,3\n2,1", 2, "three values"],
    ['["AC",\n"AB"', 2, "closing bracket"],
    ["disk,from,to\n#DIV/0!,A,C\n2,A,B", 2, "#DIV/0!"],
    ["1,,3", 1, "1,,3"],
    ["First I would move A to C", 1, "First I would"],
    ["A to C, then a rest", 1, "a rest"],
    ["Do not move A to C", 1, "Do not"],
    ["Move 2 disks from A to C", 1, "2 disks"],
    ["source to target", 1, "a peg from A to C"],
    ["Lege 1 von A nach C\nLege 2 von A nach B\nLege 1 von C nach B", 1, "Lege"],
    ["```\nAC\n```", 1, "```"],
    ['{"moves":["AC"],"moves":["AB"]}', 1, "expected"],
    ['{"moves":["AC"]} AB', 1, "expected"],
    ['{"from":null,"to":"C"}', 1, "both of the fields"],
    ['{"from":["A"],"to":"C"}', 1, 'a peg in "from"'],
    ['{\n"form":"A",\n"to":"C"\n}', 1, 'not "form"'],
    ['{"from":"A","to":"C","disk":true}', 1, '"disk"'],
    ['{"move":null,"movesRemaining":0}', 1, '"move"'],
    ["from=A&from=B&to=C", 1, "once each"],
    ["disk,from,to\n1,A,C2,A,B", 2, "as in the header"],
    ["AB\nAC oops, from, to\nBC", 2, "oops"],
    ["1,A,?\nfrom,to\nA,B", 1, "1,A,?"],
    ['{"move":"AB","version":7}', 1, '"version"'],
    ['{"moves":["AB"],"version":7}', 1, "query"],
    ['{"move":"AC","from":"A","to":"B"}', 1, '"move"'],
    ["A\0C\0", 1, "UTF-16"],
    ["\u001b[2Jhello", 1, "\\u{1b}[2J"],
  ])("refuses %j at line %i", (text, line, words) => {
    expect(read(text, STRICT)).toMatchObject({ line, detail: expect.stringContaining(words) });
  });

  test.each([
    ["1 2\n1 0", 3, 0, "BC BA"],
    ["1 3\n1 0", 3, 1, "AC"],
    ["1 2", 3, 1, "AB"],
    ["1 3\n0 1", 4, 0, "BD AB"],
  ])("lets %j on %i pegs count from %i", (text, pegs, firstPeg, moves) => {
    expect(read(text, { pegs })).toMatchObject({ firstPeg, moves });
  });
});
