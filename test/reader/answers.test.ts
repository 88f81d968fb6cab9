import { describe, expect, test } from "vitest";
import { solve } from "../../src/library/index.ts";
import {
  BEST,
  grade,
  LIST,
  lines,
  numbered,
  OPTIMAL,
  part,
  place,
  RIGHT,
  STEPS,
  sentence,
  towersAfter,
  triple,
  WRONG,
  worded,
} from "../support/answers.ts";

const TOWERS = towersAfter(BEST);
const named = (...names) =>
  lines(({ disk, from, to }) => sentence({ disk, from: names[place(from)], to: names[place(to)] }));

describe("a move's wording", () => {
  test.each([
    "Plate %D is shifted off pole %F onto pole %T",
    "Lift ring no. %D from the %F pin, and drop it on the %T pin.",
    "disk-%D: tower%F ===> tower%T",
    "D%D T%f > T%t",
    "%T <- %F",
    "to %T from %F: disc %D",
    "%F → %T (disk %D)",
    "%D - %f - %t",
    "move(%F, %T).",
    "(%F . %T)",
    "%F %T %D",
    "Move %#: %F to %T",
    "%#,%F,%T",
    "#%# %F -> %T",
    "## Step %#: disk %D, %F to %T",
    "<li><b>%F</b> &rarr; <b>%T</b></li>",
    "\\text{Disk } %D: %F \\longrightarrow %T \\\\",
    "2027-01-01 09:15:0%# [worker] carrying disk %D from %F to %T",
    "Move %f to %t",
    "Moving disk %D from %F to %T...",
    "Take disk %D from %F\nPut it on %T",
    "- disk: %D\n  from: %F\n  to: %T",
    "// Move disk %D from %F to %T",
    '{"name": "move_disk", "arguments": {"source_peg": "%F", "target_peg": "%T"}}',
    "{step: %#, action: '%F->%T', towers: {A: [2, 1]}}",
    "Move disk %D from %F to %T, so that the next can go to %F",
    "Move disk %D from %F to %T (%F → %T)",
    "Move disk %D from %F to %T (nothing on A or B is in the way)",
    "%#. [%D, %f, %t]: disk %D goes from %f to %t",
    "Step %#: Move disk %D from %F to %T\n  - %F → %T",
    "> %F %T\nMoved disk %D from %F to %T",
    "Move disk %D from %F to %T\n(%D, %F, %T)",
    "Move %# allowed between %F and %T\nMoving disk %D from %F to %T",
    "Disk %D is moved to %T.",
    "Flytta skiva %D från pinne %f till pinne %t",
    "円盤%Dを%Fから%Tへ移動",
    "%#) sposto da %F verso %T",
    "Skiva %D till %T från %F",
    "Диск %D на %T с %F",
    "%Tへ%Fから円盤%D",
    "%F->%D->%T",
    "%# %D %F %T",
    "Move disk %D from %F to %T using the third",
    "| %# | %F → %T | 3 2 / – / 1 |",
    "    # Moving disk %D from %F to %T",
  ])("%j is read", (template) => {
    expect(grade(worded(template))).toMatchObject(OPTIMAL);
  });

  test.each([
    "Bewege Scheibe %D von %F nach %T",
    "Mueve el disco nº %D de %F a %T",
    "把%D号盘从%F移到%T",
    "第%D个盘子: %F -> %T",
    "%D번 원판을 %F에서 %T로",
  ])("%j with one disk on every line is noticed", (template) => {
    expect(grade(worded(template))).toMatchObject(OPTIMAL);
    expect(grade(worded(template.replace("%D", "1"))).error).toMatchObject({ code: "wrong-disk", move: 2 });
  });

  test("a single line is read if its words for disk, from and to are known", () => {
    expect(grade("Verplaats schijf 1 van A naar C", { disks: 1 }).verdict).toBe("optimal");
    expect(grade("Verplaats schijf 1 naar A van C", { disks: 1 }).verdict).not.toBe("optimal");
  });

  test.each([
    "Flytta skiva %D från pinne %f till pinne %t",
    "Skiva %D: %F -> %T",
    "%D: %F-%T",
    "%# %D %F %T",
    "%F → %T (move disk %D)",
    "%F → %T — disk %D",
    "%F \\xrightarrow{%D} %T",
    "%S: %F → %T",
    "%F → %T (%S)",
    "%F → %T, disk %D",
    "%F → %T with disk %D",
    '{"diskToMove": %D, "from": "%F", "to": "%T"}',
    "- from: %F\n  to: %T\n  disk: %D",
  ])("the disk in %j is checked", (template) => {
    expect(grade(worded(template))).toMatchObject(OPTIMAL);
    const wrong = worded(template, BEST.with(5, { ...BEST[5], disk: 3 }));
    expect(grade(wrong)).toMatchObject({ verdict: "illegal", error: { code: "wrong-disk", move: 6 } });
  });

  test.each([
    ["| # | Disk | Move |", "| %# | %D | %F → %T |"],
    ["| # | Move | Disk |", "| %# | %F → %T | %D |"],
  ])("the disk in a table with %j is checked", (header, row) => {
    expect(grade(`${header}\n${worded(row)}`)).toMatchObject(OPTIMAL);
    expect(grade(`${header}\n${worded(row.replace("%D", "1"))}`).error).toMatchObject({ code: "wrong-disk", move: 2 });
  });

  test.each([
    ["on one line", `The moves are ${worded("%F→%T").replaceAll("\n", ", ")}, which is 2³ − 1 = 7.`],
    ["in one paragraph", RIGHT.replaceAll("\n", ". Next, ")],
    ["in a table set apart by spaces", `Step Disk From To\n${worded("%#    %D    %F    %T")}`],
    ["in a table with the target first", `| To | From |\n|---|---|\n${worded("| %T | %F |")}`],
    [
      "in a table with a row for the start",
      `| # | From | To | A |\n|-|-|-|-|\n| 0 | - | - | 3,2,1 |\n${worded("| %# | %F | %T | x |")}`,
    ],
    [
      "in a table with a column of arrows",
      `| Move | Disk | From → To |\n|---|---|---|\n${worded("| %# | %D | %F → %T |")}`,
    ],
    ["as strings in an unknown wording", JSON.stringify({ moves: worded("Schijf %D van %F naar %T").split("\n") })],
    ["after a prompt, in an unknown wording", `Antal skivor? 3 ${worded("Skiva %D från %F till %T")}`],
    [
      "on the branches of a tree",
      lines((move) => `${"│ ".repeat(3 - move.disk)}├─ ${worded("Skiva %D från %F till %T", [move])}`),
    ],
    ["in Korean, whose particles vary", worded("원반 %D을 %F에서 %T로").replaceAll("2을", "2를")],
    [
      "in a table with the towers, in an unknown wording",
      lines(
        (move, at) =>
          `| ${worded("Skiva %D: %F till %T", [move])} | ${TOWERS[at].map((tower) => `[${tower}]`).join(" | ")} |`,
      ),
    ],
    ["after ranges of steps", "1-3: A→C, A→B, C→B\n4: A→C\nSteps 5-7: B→A, B→C, A→C"],
    ["in LaTeX's aligned", `\\[\n\\begin{aligned}\n${worded("&%#.\\ %F \\to %T \\\\")}\n\\end{aligned}\n\\]`],
    [
      "around a sentence for the largest disk",
      `${part(0, 3)}\nAt last we are free to move the largest disk from A to C.\nThe rest:\n${part(4)}`,
    ],
    [
      "around a remark with one move",
      `${worded("%F→%T", BEST.slice(0, 3))}\nThe big one: A→C\nThe rest:\n${worded("%F→%T", BEST.slice(4))}`,
    ],
    ["in an unknown wording on one line", worded("Mover disco %D de %F a %T").replaceAll("\n", " / ")],
    ["in an unknown wording, run together", `Saída: ${worded("Mova disco %D da %F para %T").replaceAll("\n", " ")}`],
    ["in a table whose last row has a remark", `${worded("| %# | %D | %F → %T | |").slice(0, -1)}xong |`],
    ["as a list in comments", `// [\n${worded('//   "Move disk %D from %F to %T",')}\n// ]`],
    ["in a Lisp list", `'(${worded("(%F %T)").replaceAll("\n", " ")})`],
  ])("moves %s are read", (_, text) => {
    expect(grade(text)).toMatchObject(OPTIMAL);
  });
});

describe("names", () => {
  test.each([
    ["x", "y", "z"],
    ["peg one", "peg two", "peg three"],
    ["L", "C", "R"],
    ["I", "II", "III"],
    ["the first peg", "the second peg", "the third peg"],
    ["the leftmost rod", "the centre rod", "the rightmost rod"],
    ["src", "tmp", "dst"],
    ["S", "T", "D"],
    ["S", "A", "T"],
    ["peg A (source)", "peg B (spare)", "peg C (goal)"],
  ])("%s, %s and %s are the pegs", (...names) => {
    expect(grade(named(...names))).toMatchObject(OPTIMAL);
  });

  test("roles follow the puzzle, and places do not", () => {
    const puzzle = { start: "C", goal: "B" };
    expect(grade(named("start", "middle", "end"), puzzle)).toMatchObject(OPTIMAL);
    expect(grade(named("left", "middle", "right"), puzzle).verdict).toBe("illegal");
    expect(grade(named("start", "temp", "end"), { start: "ABC" }).verdict).toBe("unreadable");
  });

  test.each([
    [["New York", "York", "St. Ives"]],
    [["左", "中", "右"]],
    [["C", "A", "B"]],
    [["end", "start", "middle"]],
  ])("%j are pegs when they are given", (pegNames) => {
    expect(grade(named(...pegNames), { pegNames })).toMatchObject(OPTIMAL);
    expect(
      grade(`(${named(...pegNames).replace(/Move disk \d from (.*) to (.*)/g, "($1 $2)")})`, { pegNames }),
    ).toMatchObject(OPTIMAL);
  });

  test.each([
    [named("Ash", "Elm", "Oak"), "pegNames"],
    [named("U", "V", "W"), "pegNames"],
    [lines((move) => sentence({ ...move, disk: 4 - move.disk })), "numbered from the largest"],
  ])("%j is not guessed at", (text, advice) => {
    expect(grade(text).error).toMatchObject({ reason: "not-understood", detail: expect.stringContaining(advice) });
  });

  test.each([
    [0, 1, 2],
    ["a", "b", "c"],
    ["small", "medium", "large"],
  ])("%s, %s and %s are the disks, and are checked", (...names) => {
    const write = ({ disk, from, to }) =>
      `Move ${String(names[0]).length > 1 ? `the ${names[disk - 1]} disk` : `disk ${names[disk - 1]}`} from ${place(from) + 1} to ${place(to) + 1}`;
    expect(grade(lines(write))).toMatchObject(OPTIMAL);
    expect(grade(lines(write, BEST.with(3, { ...BEST[3], disk: 2 }))).error).toMatchObject({
      code: "wrong-disk",
      move: 4,
    });
  });

  test("a numbered goal needs firstPeg when the list counts from 0", () => {
    for (const puzzle of [{ goal: 2 }, { start: "1", goal: "C" }, { goal: { 2: [3, 2, 1] } }]) {
      expect(grade(LIST, puzzle)).toMatchObject({
        verdict: "unreadable",
        error: { detail: expect.stringContaining("firstPeg") },
      });
    }
    expect(grade(LIST, { goal: 2, firstPeg: 0 })).toMatchObject(OPTIMAL);
    expect(grade(LIST, { start: 1, goal: 3 })).toMatchObject(OPTIMAL);
  });
});

describe("what holds no move is passed over", () => {
  test.each([
    ["a session", `>>> hanoi(3, 1, 3)\n${worded("%f -> %t")}\n>>> exit()`],
    ["a prompt and a sum", `How many disks? -> 3\n${worded("%f-%t")}\nTotal: 2^3 - 1 = 7`],
    [
      "a banner that names the pegs",
      `Solving the Tower of Hanoi from A to C...\n${RIGHT}\nAll disks moved from A to C.`,
    ],
    ["a console's farewell", `${RIGHT}\n\n...Program finished with exit code 0\nPress any key to continue . . .`],
    ["a trace of the calls", lines((move) => `solve(${move.disk}, ${move.from}, ${move.to})\n${sentence(move)}`)],
    [
      "a trace of calls and returns",
      worded("--> solve(%D, %F, %T)\nMove disk %D from %F to %T\n<-- solve(%D, %F, %T)"),
    ],
    ["towers in JSON", lines((move, at) => `${sentence(move)}\n${JSON.stringify(TOWERS[at], null, 1)}`)],
    [
      "towers as rows of numbers",
      lines((move, at) => `${worded("%f to %t", [move])}\n${TOWERS[at].map((tower) => tower.join(" ")).join("\n")}`),
    ],
    [
      "towers after arrows",
      lines(
        (move, at) => `${sentence(move)}\n${TOWERS[at].map((tower, peg) => `${"ABC"[peg]} -> ${tower}`).join("\n")}`,
      ),
    ],
    [
      "towers with stray commas",
      lines((move, at) => `${sentence(move)}\n{${TOWERS[at].map((tower, peg) => `${peg}: [${tower},],`).join(", ")}},`),
    ],
    [
      "an outline that names only targets",
      `${RIGHT}\n\nSteps 1-3: move two disks to B.\nStep 4: move the largest disk to C.`,
    ],
    ["an outline with n-1 disks", `Move n-1 disks from A to B first.\n${RIGHT}`],
    ["towers in fences", lines((move, at) => `${sentence(move)}\n\`\`\`\n${JSON.stringify(TOWERS[at])}\n\`\`\``)],
    [
      "remarks on where the disks are",
      lines((move) => `${sentence(move)}\nNow ${move.from} has one disk fewer than before, unlike ${move.to}.`),
    ],
    [
      "headings that the moves carry out",
      `Move 2 disks from A to B:\n${part(0, 3)}\n\n### Move disk 3 to C\n${part(3, 4)}\nMove 2 disks from B to C\n${part(4)}`,
    ],
    [
      "a heading that gives the size in words",
      `${part(0, 3)}\n2. Move the largest disk from A to C\n  - ${part(3, 4)}\n${part(4)}`,
    ],
    ["a phase named after its move", `${part(0, 3, numbered)}\n**Phase 2: ${part(3, 4)}**\n${part(3, 7, numbered)}`],
    ["the route of the smallest disk", `${RIGHT}\n\nNotice that the small one cycles A → C → B → A.`],
    ["a table of counts", `${RIGHT}\n\n| Disks | Fewest |\n|---|---|\n| 1 | 1 |\n| 2 | 3 |\n| 3 | 7 |`],
    ["an aim", `To move disk 3 from A to C, we first clear the way.\n${RIGHT}`],
    ["a move that is ruled out", `${part(0, 1)}\nWe cannot move disk 2 from A to C.\n${part(1)}`],
    [
      "a plan after the steps",
      `${STEPS}\n\nWhy it works:\n1. Move 2 disks from A to B\n2. Move disk 3 from A to C\n3. Move 2 disks from B to C`,
    ],
    [
      "the program that printed it",
      `${RIGHT}\n\nif n == 1:\n    print("Move disk 1 from", source, "to", target)\n    move(source, target)`,
    ],
    ["disks drawn as wide as they are", `${RIGHT}\n\n\`\`\`\n|   |   [1]\n|   |  [2 2]\n|   | [3 3 3]\n\`\`\``],
    [
      "headings with a range of disks",
      `Move disks 1-2 from A to B:\n${part(0, 4)}\nMove disks 1-2 from B to C\n${part(4)}`,
    ],
    ["an indented object after a list", `${JSON.stringify(BEST)}\n\n{\n  "tags": ["shortest"]\n}`],
    [
      "phases named by their pegs",
      `### Step 1: A → B\n${part(0, 4)}\n**Part 2: B → C (using A)**\n${worded("%F→%T", BEST.slice(4))}`,
    ],
    ["a check after each step", lines((move, at) => `${numbered(move, at)}\n   Check: disk ${move.disk} is on top`)],
    ["the final tower", `${lines(triple)}\n\nThe last peg holds\n[3, 2, 1]`],
  ])("%s", (_, text) => {
    expect(grade(text)).toMatchObject(OPTIMAL);
  });
});

describe("no false pass", () => {
  test.each([
    `${STEPS}\n8. And to round it off, slide disk 2 from C to B`,
    `${STEPS}\n8. Move the top 2 disks from B to C`,
    `${RIGHT}\n\nMove disk 1 to B`,
    `${RIGHT}\nMove disk 1 from C to Elm`,
    `${RIGHT}\nMove di`,
    `disk,from,to\n#DIV/0!,A,B\n${worded("%D,%F,%T")}`,
    `${RIGHT}\n\nMove disk 1 from C to undefined`,
    `${STEPS}\n8. Move disk 1 to the empty peg B`,
    `${RIGHT}\nMove disk 1 from A to C`,
    `${RIGHT}\nDone.\nMove disk 3 from A to C`,
    `${RIGHT}, then disk 1 to B`,
    `${RIGHT} → B`,
    `${RIGHT} and then to B`,
    `${RIGHT}\nLast move: B -> C`,
    `${RIGHT}\nDisk 1 is moved to B.`,
    `Move disk 1 from A to either C or B\n${RIGHT}`,
    `from,to\nA,C (or B)\n${worded("%F,%T", BEST.slice(1))}`,
    worded("Move disk undefined from %F to %T"),
    `${worded("Scheibe %D von %F nach %T").replaceAll("\n", ", ")}, Scheibe 1 von`,
    `${part(0, 4)}, and back to A\n${part(4)}`,
    `${worded("%F -> %T")}\nMove disk 1 from A to C`,
    `${worded("%F -> %T")}\n\nMove disk 1 from C to None`,
    `${worded("Scheibe %D von %F nach %T")} oder B`,
    `${RIGHT}\n...`,
    `${part(0, 6)}\n\nDone: A → C`,
    `${RIGHT}\nUndo the last move.`,
    `${RIGHT}\nMove stone 2 from A to B`,
    `\`\`\`\n${RIGHT}\n\`\`\`\nMove disk 3 from C to A`,
    `Move disk 1 from A to B\n# a comment\n${RIGHT}`,
    `Move disk 3 to B\n${RIGHT}`,
    `${part(0, 3)}\nThe crane swings slab 2 off B, over at C\n${part(3)}`,
    `${part(0, 3)}\nMove the top 2 disks from B to A\n${part(3)}`,
    `${part(0, 3)}\nNow disk 3 hops over to B\n${part(3)}`,
    `${part(0, 3, triple)}\n[3, 0, 2, 1]\n${part(3, 7, triple)}`,
    `1,0,?\n${worded("%D,%f,%t")}`,
    `moves = ${LIST.replace("], ", '], "skip", ')}`,
    `moves = ${LIST}, [3, 2, 0]]`,
    `moves = ${LIST}\nNo:\nmoves = [[1, 0, ?], [2, 0, 1]]`,
    `${RIGHT}\n<answer>\nMove disk 1 to B\nMove disk 2 to C\n</answer>`,
    `${RIGHT}\n<answer>\nMove disk 1 from Ash to Elm\nMove disk 2 from Ash to Oak\n</answer>`,
    `${worded('{"from": "%F", "to": "%T"}')}\n{"from": "C", "to": null}`,
    `from,to\n${worded("%F,%T")}\nC,`,
    `${STEPS}\n8. Finally, place disk 1 on A.`,
    `${STEPS}\n8. Disk 1 joins the others at A.`,
    `${STEPS}\n   Check: all is well\n8. Move disk 1 from C to B`,
    `${STEPS}\n\nAnd the last move: disk 2 from B to C. Done!`,
    `${lines((move, at) => `**Step ${at + 1}: ${move.from} → ${move.to}**\n${sentence(move)}`, [...BEST, BEST[5]])}`,
  ])("%j", (text) => {
    expect(grade(text).verdict, text).toMatch(/illegal|unsolved|unreadable/);
  });
});

test.each(["C or B", "C (or B)", "C/B", "C - or B", "C and/or peg B", "C, or maybe to B"])(
  "a move to %s is unreadable",
  (target) => {
    for (const at of [0, 3, 6]) {
      const text = lines(sentence, BEST.with(at, { ...BEST[at], to: target }));
      expect(grade(text)).toMatchObject({ verdict: "unreadable", validMoves: at, error: { line: at + 1 } });
    }
  },
);

test.each(["undefined", "None", "?", "D", "{aux}", "%s"])("%s in a peg's place is the answer's fault", (peg) => {
  for (const template of ["Move disk %D from %F to %T", "%F -> %T", "Lege Scheibe %D von %F nach %T"]) {
    for (const [at, end] of [
      [3, "to"],
      [6, "from"],
    ]) {
      const text = worded(template, BEST.with(at, { ...BEST[at], [end]: peg }));
      if (peg === "D" && template.startsWith("Lege")) continue;
      expect(grade(text), text).toMatchObject({ validMoves: at, error: { reason: "no-such-peg", line: at + 1 } });
    }
  }
});

test("a list with no peg at all is the answer's fault too", () => {
  expect(grade(worded("Move disk %D from undefined to undefined")).error).toMatchObject({ reason: "no-such-peg" });
});

describe("a closing claim is no move", () => {
  test.each([
    "Tower successfully moved from A to C!",
    "The tower has been moved from A to C.",
    "**Result:** A → C in 7 moves",
    "Solved: A -> C",
    "From: A\nTo: C\nMoves: 7",
  ])("%j", (claim) => {
    for (const template of ["Move disk %D from %F to %T", "%F -> %T"]) {
      expect(grade(`${worded(template)}\n${claim}`)).toMatchObject(OPTIMAL);
      expect(grade(`${worded(template, BEST.slice(0, 6))}\n${claim}`).validMoves).toBe(6);
    }
  });
});

describe("no blame for a misreading", () => {
  test.each([
    [`${part(0, 3)}\n[...]\n${part(5)}`, 3, "elided", 4],
    [`${part(0, 3)}\nand so on`, 3, "elided", 4],
    [`${part(0, 3)}\n\n(The rest continues in the same way.)`, 3, "elided", 5],
    [`${part(0, 3)}\nMove disk 3 from A to C\nFinally the two smaller disks go from B to C.`, 4, "elided", 5],
    [`${part(0, 3, numbered)}\n\nAnd the last:\n${part(6, 7, numbered)}`, 3, "not-understood", 6],
    ["A→C, A→B, …, A→C", 2, "elided", 1],
    ["moves = [[1, 0, 2],\n# ... 5 more\n[1, 0, 2]]", 1, "elided", 2],
    ["moves = [[1, 0, 2],\n[2, 0, 1],\n```", 2, "cut-off", 3],
    ['[{"from": "A", "to": "C"},\n{"from": "A", "t', 1, "cut-off", 2],
    ["disk,from,to\n1,0,2\n2,0", 1, "cut-off", 3],
    [`${part(0, 3, numbered)}\n4. Now the big one\n${part(4, 7, numbered)}`, 3, "not-understood", 4],
    ["Move 1 to 3\nMove 2 to 2\nMove 1 to 2", 1, "not-understood", 2],
    ["1. A → C    5. B → A\n2. A → B    6. B → C\n3. C → B    7. A → C\n4. A → C", 1, "not-understood", 1],
    ["Skiva 1: source, sedan target", 0, "not-understood", 1],
  ])("%j", (text, validMoves, reason, line) => {
    expect(grade(text)).toMatchObject({ verdict: "unreadable", validMoves, error: { reason, line } });
  });

  test.each(["disks 1-2", "disks 1–2", "disks 1 to 2", "disks 1 through 2", "disks 2-1", "1-2", "the tower 1-2"])(
    "%s are several disks, and no pair of pegs",
    (range) => {
      for (const line of [`Move ${range} from A to C`, `Move ${range} to C`, `${range}: A → C`]) {
        const text = `${line}\nMove disk 1 from B to C`;
        expect(grade(text, { disks: 2 }), text).toMatchObject({ verdict: "unreadable", validMoves: 0 });
        expect(grade(text, { disks: 2, strict: true }), text).toMatchObject({ verdict: "unreadable", validMoves: 0 });
      }
    },
  );

  test("a list that is plainly wrong is still blamed, among headings and claims", () => {
    const onB = lines(numbered, [...solve({ disks: 3, goal: "B" })]);
    expect(grade(`Moving 3 disks from A to C:\n${onB}\nAll disks are now on C!`).verdict).toBe("unsolved");
    expect(grade(`Plan:\n${WRONG}\nThis moves all disks to C.`)).toMatchObject({ verdict: "illegal", validMoves: 1 });
  });
});

describe("long texts", () => {
  const moves = [...solve({ disks: 12, goal: "C" })];

  test.each([", ", " ", "; "])("a line of thousands of moves, joined by %j", (separator) => {
    for (const template of ["%F%T", "(%f, %t)"]) {
      expect(grade(worded(template, moves).replaceAll("\n", separator), { disks: 12 }).verdict).toBe("optimal");
    }
  });

  test.each(["%#. Move disk %D from %F to %T", "%#: Skiva %D från %F till %T", "%#,%F,%T"])(
    "thousands of %j",
    (template) => {
      expect(grade(worded(template, moves), { disks: 12 }).verdict).toBe("optimal");
    },
  );

  test("a long comment is a comment to its end", () => {
    expect(grade(`${RIGHT} # ${"no, ".repeat(500)} C to A`, { strict: true })).toMatchObject(OPTIMAL);
  });

  test("the answer is found after a long line, and after many", () => {
    expect(grade(`${"word ".repeat(50_000)}moves = ${LIST}`)).toMatchObject(OPTIMAL);
    expect(grade(`${"Let me think.\n".repeat(100_000)}${RIGHT}`)).toMatchObject({ ...OPTIMAL, skippedLines: 100_000 });
  });

  test("it is not guessed at once there is too much prose to read", () => {
    expect(grade(`${RIGHT}\n${"x\n".repeat(2_100_000)}${WRONG}`).error.detail).toContain("too much");
  });
});
