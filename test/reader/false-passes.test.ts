import { describe, expect, test } from "vitest";
import { solve } from "../../src/library/index.ts";
import { BEST, grade, LIST, lines, OPTIMAL, part, RIGHT, sentence, worded } from "../support/answers.ts";

const NOT_UNDERSTOOD = { verdict: "unreadable", score: 0, error: { reason: "not-understood" } };

describe("source code", () => {
  test.each([
    String.raw`\textbf{Move} disk 3 from C to B`,
    String.raw`$\text{Move disk 3 from C to B}$ \end{itemize}`,
    "Move disk 3 from C to B {oops}",
    "Move disk 3 from C to B, which puts (3) on top",
    "Move disk 3 from C to B, see the log(s)",
    "Move disk 3 from C to B and return (later)",
    "Move disk 3 from C to B (100%done)",
    'Move disk 3 from C to B; print("done")',
  ])("the wrong step %j is not taken for it", (step) => {
    expect(grade(`${part(0, 1)}\n${step}\n${part(1)}`).score).toBe(0);
    expect(grade(`${RIGHT}\n${step}`).score).toBe(0);
  });

  test.each([
    'print("Move disk 1 from A to C")',
    'if (n == 1) printf ("Move disk 1 from A to C");',
    'System.out.println("Move disk 1 from A to C");',
    "moves.append((1, 3))",
    "if n == 1: return [(1, 3)]",
    'cout << "Move disk 1 from A to C";',
    'yield f"Move disk {n} from {source} to {target}"',
    'String format = "Disk %d: %c -> %c";',
  ])("the statement %j is no move", (statement) => {
    expect(grade(`${RIGHT}\n\n${statement}`)).toMatchObject(OPTIMAL);
  });
});

test.each([
  worded(String.raw`\textbf{Move} disk %D from %F to %T`),
  worded(String.raw`\item Move disk \textit{%D} from \texttt{%F} to \texttt{%T}`),
  worded(String.raw`\text{Move disk } %D \text{ from } %F \text{ to } %T \\`),
  String.raw`\begin{align*} ${worded(String.raw`%F &\rightarrow %T`).replaceAll("\n", " \\\\ ")} \end{align*}`,
  String.raw`\boxed{\begin{array}{ll}${worded(String.raw`%#. & \mathrm{%F} \to \mathrm{%T} \\`)}\end{array}}`,
])("a right answer in LaTeX passes: %j", (text) => {
  expect(grade(text)).toMatchObject(OPTIMAL);
});

describe("words after a move that name another peg", () => {
  test.each([
    ...["(B also works)", "- no, B", "| B", "(B is also fine)", "— sorry, I mean peg B", ". Actually B."],
    ...["(possibly B?)", ", though B would do", "[B]", "(to B if you prefer)", "(disk 1 could go on B too)"],
    ...["(using B would also work)", "(no, B is free, use that)", "(should be B, since disk 2 needs the space)"],
  ])("%j makes the move unreadable", (hedge) => {
    for (const options of [{}, { strict: true }]) {
      expect(grade(`${RIGHT} ${hedge}`, options)).toMatchObject({ ...NOT_UNDERSTOOD, validMoves: 6 });
    }
  });

  test.each([
    `${worded("%F%T")} (B also works)`,
    `${worded("(%D, %F, %T)")} (B also works)`,
    `${worded("(%f, %t)")} - no, 2`,
    `${worded("Move disk %D from %f to %t")} (2 also works)`,
    `${worded("Move disk %D from peg %f to peg %t")}, maybe even peg 2`,
    `${RIGHT.replaceAll(" A", " left").replaceAll(" B", " middle").replaceAll(" C", " right")} (middle also works)`,
    `${RIGHT.replaceAll(" A", " source").replaceAll(" B", " spare").replaceAll(" C", " target")} - no, spare`,
    `disk,from,to\n${worded("%D,%F,%T")} (B also works)`,
  ])("the same holds in %j", (text) => {
    expect(grade(text)).toMatchObject({ verdict: "unreadable", score: 0 });
  });

  test.each([
    "using B",
    "via B",
    "(B is now empty)",
    "with B as the helper",
    "(auxiliary: B)",
    "(aux B)",
    ", leaving B free",
    "| A: [] B: [] C: [3, 2, 1]",
    "(A [] B [] C [3 2 1])",
    "(B holds nothing else, so disk 2 stays)",
    "(final move)",
    "(C is the goal)",
    ". Now A and B are empty.",
    "(B has nothing)",
    "(nothing on B)",
    "(B is occupied)",
    "(B is not used)",
    "(B acts as storage)",
  ])("%j is harmless", (words) => {
    expect(grade(`${RIGHT} ${words}`)).toMatchObject(OPTIMAL);
  });
});

test.each([
  ["%F to %T", String.raw`$%F \overset{%D}{\longrightarrow} %T$`],
  ["%F to %T", String.raw`\[ %F \stackrel{%D}{\to} %T \]`],
  ["(%F, %T)", "(%F, %T) using B"],
  ["[%D, %F, %T]", "[%D, %F, %T] via peg B"],
])("in a list of %j, the step %j is played, and not skipped", (wording, step) => {
  const steps = worded(wording).split("\n");
  const reworded = worded(step).split("\n");
  expect(grade(steps.with(3, reworded[3]).join("\n"))).toMatchObject(OPTIMAL);
  expect(grade([...steps, reworded[4]].join("\n")).score).toBe(0);
});

test("numbered steps may stand several to a line", () => {
  const steps = worded("%#. %F -> %T").split("\n");
  expect(grade(`${steps.slice(0, 4).join("  ")}\n${steps.slice(4).join("  ")}`)).toMatchObject(OPTIMAL);
});

test.each(["Ha!", "ah!", "Eh?", "Ha ha"])("%j after a list is no pair of pegs", (word) => {
  expect(grade(`${RIGHT}\n${word}`)).toMatchObject(OPTIMAL);
});

describe("a right list that we may have misread is not blamed", () => {
  const inTwoColumns = (write, gap) =>
    [0, 1, 2, 3]
      .map((row) => [row, row + 4].flatMap((at) => (BEST[at] ? write(BEST[at], at) : [])).join(gap))
      .join("\n");

  test.each([
    inTwoColumns(({ from, to }, at) => `${at + 1}. ${from} → ${to}`, "    "),
    inTwoColumns(sentence, "\t"),
    inTwoColumns(({ from, to }, at) => `| ${at + 1} | ${from} → ${to}`, " "),
    inTwoColumns(({ disk, from, to }, at) => `| ${at + 1} | Disk ${disk}: ${from} → ${to}`, " "),
  ])("in two columns: %j", (text) => {
    expect(grade(text)).toMatchObject({
      error: { reason: "not-understood", detail: expect.stringMatching(/columns/) },
    });
  });

  test.each([
    ["A", 0],
    ["BBC", 0],
    ["ABC", 0],
    ["BAA", 1],
  ])("from %s, with the largest disk as number %i", (start, largest) => {
    const moves = [...solve({ disks: 3, start, goal: "C" })].map((move) => ({
      ...move,
      disk: largest + 3 - move.disk,
    }));
    expect(grade(lines(sentence, moves), { start })).toMatchObject({
      error: { reason: "not-understood", detail: expect.stringMatching(/from the largest/) },
    });
  });

  test("a list with two moves on each line that is wrong in any reading is blamed", () => {
    expect(grade("AC AC\nAB CB\nAC BA\nBC").verdict).toBe("illegal");
  });
});

test("a table with tabs may show the towers beside each move", () => {
  const rows = ["1\tA → B\t2\t1\t-", "2\tA → C\t-\t1\t2", "3\tB → C\t-\t-\t2, 1"];
  expect(grade(["Step\tMove\tA\tB\tC", ...rows].join("\n"), { disks: 2 }).verdict).toBe("optimal");
});

test("among more than three pegs, the right peg is the last", () => {
  const puzzle = { disks: 1, pegs: 5 };
  expect(grade("left to right", { ...puzzle, goal: "E" }).verdict).toBe("optimal");
  expect(grade("left to middle", { ...puzzle, goal: "middle" }).towers.C).toEqual([1]);
  expect(grade("left to right", { ...puzzle, goal: "C" }).verdict).toBe("unsolved");
  expect(grade("L to R", { ...puzzle, goal: "C" }).verdict).toBe("unreadable");
});

describe("a caller's own names", () => {
  const named = (names, write) =>
    BEST.map(({ from, to }) => write(names["ABC".indexOf(from)], names["ABC".indexOf(to)]));
  const escaped = (json) => json.replace(/[^ -~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);

  test.each([
    ["start,via,end", (names) => JSON.stringify(named(names, (start, end) => ({ start, end })))],
    ["source,aux,target", (names) => named(names, (from, to) => `source=${from}&target=${to}`).join("\n")],
    ["Köln,İzmir,東京", (names) => escaped(JSON.stringify(named(names, (from, to) => ({ from, to }))))],
    ["Köln,İzmir,東京", (names) => escaped(JSON.stringify(named(names, (from, to) => `${from} to ${to}`)))],
    [
      "Köln,Genève,Bern",
      (names) =>
        named(names, (from, to) => `${from} -> ${to}`)
          .join("\n")
          .normalize("NFD"),
    ],
    ["Room 101,Room 102,C#", (names) => named(names, (from, to) => `${from} to ${to}`).join("\n")],
  ])("%s leave keys and escapes alone", (pegNames, write) => {
    expect(grade(write(pegNames.split(",")), { pegNames })).toMatchObject(OPTIMAL);
  });
});

describe("with answerTag", () => {
  const byTag = (text) => grade(text, { answerTag: "answer" });
  const ANSWER = `<answer>\n${RIGHT}\n</answer>`;

  test.each([
    `<answer>\n\`\`\`\n${RIGHT}\n\`\`\`\n</answer>`,
    `<answer>\`\`\`json\n{"moves": ${LIST}}\n\`\`\`</answer>`,
    `<answer>\`\`\`${worded("%F%T")}\`\`\`</answer>`,
    `<answer>\n\`\`\`text\n${part(0, 3)}\n\`\`\`\n\`\`\`text\n${part(3)}\n\`\`\`\n</answer>`,
    `${ANSWER}\n<think>Was ${sentence(BEST[1])} needed? Yes.</think>\n`,
    `<think>Hm.</think>${ANSWER} [THINK]Done.[/THINK]<|im_end|>`,
    `I will reason in <think> tags, and answer in <answer> tags.\n${ANSWER}`,
    `${ANSWER}\nI put the moves between <answer> and </answer>.`,
    `${ANSWER}\nI used \`<answer>\` tags, and one <answer> tag only.`,
  ])("%j earns the reward", (reply) => {
    expect(byTag(reply)).toMatchObject({ ...OPTIMAL, score: 1 });
  });

  test.each([
    `<answer>\n\`\`\`\nHere they are:\n${RIGHT}\n\`\`\`\n</answer>`,
    `${ANSWER}\nBut wait.\n<think>No.</think>`,
    `${ANSWER}\n<think>No.</think> I give up.`,
    `<think>${ANSWER}<think>Again.</think>`,
    `${ANSWER}</think>`,
  ])("%j does not", (reply) => {
    expect(byTag(reply).score).toBe(0);
  });

  test.each([
    ["", 0],
    ["\nMove", 0],
    [" mo", 0],
    ["\n```text\nAC\nAB", 2],
    [" a to c, a to b", 2],
    ['"AC", "AB", "C', 2],
    ['{"moves": ["AC", "AB"]', 2],
    [`\n${part(0, 3)}\nMove disk 3 from A to`, 3],
    [`\n${RIGHT}\n`, 7],
  ])("a last tag that breaks off after %j is cut off, whatever came before it", (content, validMoves) => {
    for (const before of ["", `${ANSWER}\nNo, again:\n`]) {
      const verdict = byTag(`${before}<answer>${content}`);
      expect(verdict).toMatchObject({ verdict: "unreadable", score: 0, validMoves, error: { reason: "cut-off" } });
    }
  });

  test("a move in such a tag may be illegal", () => {
    expect(byTag("<answer>AC\nAC\nA")).toMatchObject({ verdict: "illegal", validMoves: 1 });
  });

  test("a fence is still prose to a strict reading", () => {
    expect(grade(`\`\`\`\n${RIGHT}\n\`\`\``, { strict: true }).verdict).toBe("unreadable");
  });
});
