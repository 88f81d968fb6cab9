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
  RIGHT,
  STEPS,
  sentence,
  triple,
  WRONG,
  worded,
} from "../support/answers.ts";

const NO_MOVES = { verdict: "unreadable", error: { reason: "no-moves" } };
const SEVERAL = { verdict: "unreadable", error: { reason: "several-answers" } };
const fenced = (text) => `\`\`\`\n${text}\n\`\`\``;
const solution = (disks, goal = "C") => lines(sentence, [...solve({ disks, goal })]);

describe("1. reasoning is dropped", () => {
  test.each([
    ["<think>", "</think>"],
    ["[THINK]", "[/THINK]"],
    ['<Scratchpad lang="en">', "</Scratchpad>"],
    ["<x:reasoning>", "</x:reasoning>"],
    ["<|begin_of_thought|>", "<|end_of_thought|>"],
    ["<|START_THINKING|>", "<|END_THINKING|>"],
    ["<|channel>thought", "<channel|>"],
    ["<|channel|>thought<|message|>", "<|channel|>final<|message|>"],
    ["◁think▷", "◁/think▷"],
    ["<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"],
  ])("between %s and %s", (open, close) => {
    expect(grade(`${open}<answer>${WRONG}</answer>${close}${RIGHT}<|end|>`)).toMatchObject(OPTIMAL);
    expect(grade(`${RIGHT}\n${open}${WRONG}`)).toMatchObject(OPTIMAL);
    for (const text of [`${open}${RIGHT}${close}Sorry.`, `${RIGHT}${close}`]) {
      expect(grade(text), text).toMatchObject(NO_MOVES);
    }
    for (const options of [{}, { answerTag: "answer" }]) {
      expect(grade(`Well.\n${open}${RIGHT}`, options).error).toMatchObject({ reason: "cut-off", line: 2 });
    }
  });

  test("and a verdict says so, if that leaves no move", () => {
    expect(grade(`${RIGHT}<reasoning>It is short.</reasoning>`).error.detail).toContain(
      "Moves in reasoning do not count",
    );
  });
});

describe("2. the last answer tag is the answer", () => {
  test.each(["impossible", "7", "[]", "no solution"])("even if it holds %j", (content) => {
    expect(grade(`${RIGHT}\n<answer>${content}</answer>`)).toMatchObject(NO_MOVES);
  });

  test.each([
    "<answer></answer>",
    "<answer> ... </answer>",
    "<answer>your_answer</answer>",
    "<answer>[your moves here]</answer>",
    "See the <answer> tags.",
    "It is between <answer> and </answer>.",
  ])("but not %j", (mention) => {
    expect(grade(`<answer>${RIGHT}</answer>\n${WRONG}\n${mention}`)).toMatchObject(OPTIMAL);
  });

  test("and it has no break", () => {
    expect(grade(`<answer>${WRONG}\n\nOnce more:\n${RIGHT}</answer>`)).toMatchObject({
      verdict: "illegal",
      validMoves: 1,
    });
  });
});

describe("3. other marks narrow", () => {
  test.each([
    (other, answer) => `${other}\n**Final Answer:** ${answer}\n\nThe final answer is 7.`,
    (other, answer) => `$\\boxed{\\text{${answer.replaceAll("\n", ", ")}}}$\n${other}\n\\boxed{7}`,
    (other, answer) =>
      `_Moves_ = ${JSON.stringify(answer.split("\n"))}\n${other}\nmoves = [[disk, from, to], ...]\nmoves = []`,
    (other, answer) =>
      `moves = ${JSON.stringify(other.split("\n"))}\nfinal_moves = ${JSON.stringify(answer.split("\n"))}`,
  ])("whether the marked list is right or wrong (%#)", (write) => {
    expect(grade(write(WRONG, RIGHT))).toMatchObject(OPTIMAL);
    expect(grade(write(RIGHT, part(0, 5)))).toMatchObject({ verdict: "unsolved", validMoves: 5 });
  });

  test("not to a list of other moves, and also to one that lacks its last bracket", () => {
    expect(grade(`moves = ${LIST}\nlegal moves: [[1, 2, 0], [1, 2, 1]]\nbad_moves = [[3, 2, 0]]`)).toMatchObject(
      OPTIMAL,
    );
    expect(grade(`moves = ${LIST.slice(0, -1)}`)).toMatchObject(OPTIMAL);
  });

  test("one move makes a mark only where there is no other", () => {
    expect(grade(`${STEPS}\n\nFinal answer: A → C, in 7 moves`)).toMatchObject(OPTIMAL);
    expect(grade("That leaves just $\\boxed{A \\to C}$", { disks: 1 }).verdict).toBe("optimal");
  });
});

describe("4. runs", () => {
  test.each([
    ["words", `${WRONG}\nOnce more.\n${RIGHT}`],
    ["a blank line", `${WRONG}\n\n${RIGHT}`],
    ["a fence", `${fenced(WRONG)}\n${RIGHT}`],
    ["a change of wording", `${WRONG}\n${worded("%F -> %T")}`],
    ["a step 1", `${WRONG}\n${STEPS}`],
    ["the heading of a row", `Try: A→B, A→B\nBetter: ${worded("%F→%T").replaceAll("\n", ", ")}`],
    ["words among double-spaced lines", `${WRONG}\nOnce more.\n${RIGHT}`.replaceAll("\n", "\n\n")],
  ])("%s is a break", (_, text) => {
    expect(grade(text)).toMatchObject(OPTIMAL);
  });

  const MISTAKE = { disk: 2, from: "A", to: "B" };
  const spoilt = (write) => lines(write, [MISTAKE, ...BEST]);
  test.each([
    ["numbering that goes on", spoilt(numbered).replace("\n", "\n\nNow:\n")],
    ["Markdown's 1 on every line", spoilt((move) => `1. ${sentence(move)}`)],
    ["numbering in brackets", spoilt((move, at) => `[${at + 1}] ${sentence(move)}`).replace("\n", "\n\n")],
    ["printed towers", spoilt(sentence).replace("\n", "\nA: [3, 1] B: [2] C: []\n")],
    ["a blank line after every move", spoilt((move) => `${sentence(move)}\n`)],
    ["a remark after every move", spoilt((move, at) => `${sentence(move)}\n${at % 2 ? "Good." : "On we go."}`)],
    ["a fence around every move", spoilt((move) => fenced(sentence(move)))],
    ["a prompt on a move's line", `How many? ${spoilt(sentence)}`],
    ["a comment", spoilt(sentence).replace("\n", "\n# again\n")],
  ])("%s is no break", (_, text) => {
    expect(grade(text)).toMatchObject({ verdict: "illegal", validMoves: 0 });
  });

  test("numbering is followed past 99, and a jump in it is a break", () => {
    const steps = lines(numbered, [...solve({ disks: 7, goal: "C" })]);
    const after = (step) => grade(`${steps}\n\n${step}. Move disk 1 from C to A`, { disks: 7 });
    expect(after(128)).toMatchObject({ verdict: "unsolved", validMoves: 128 });
    expect(after(120)).toMatchObject(SEVERAL);
  });

  test.each([
    ["Zug %#: Scheibe %D von %F nach %T"],
    ["%# Move disk %D from %F to %T"],
    ["Move #%# - disk %D from %F to %T"],
    ["Move disk %D from %F to %T (step %#)"],
    ['{\n"disk": %D, "step": %#, "from": "%F", "to": "%T"}'],
    ["%#,%D,%F,%T", "step,disk,from,to\n"],
    ["| %# | %D | %F | %T |", "| Step | Disk | From | To |\n"],
  ])("the counter in %j is numbering too", (wording, header = "") => {
    const draft = worded(wording, [MISTAKE]);
    const goingOn = worded(wording, [MISTAKE, ...BEST]).replace(draft, `${draft}\n`);
    expect(grade(header + goingOn)).toMatchObject({ score: 0, validMoves: 0 });
    expect(grade(`${header + draft}\n\n${worded(wording)}`)).toMatchObject(OPTIMAL);
  });
});

describe("5. the verdict", () => {
  test("the earliest break from which the moves solve the puzzle counts", () => {
    const detour = "Move disk 1 from A to B\nMove disk 1 from B to A";
    expect(grade(`${detour}\n\nNow:\n${RIGHT}`)).toMatchObject({ verdict: "solved", validMoves: 9, score: 7 / 9 });
    expect(grade(`${fenced(part(0, 3))}\nThen ${part(3, 4)}.\n${fenced(part(4))}`)).toMatchObject(OPTIMAL);
  });

  test.each([
    "n = %n",
    "=== %n disks ===",
    "Number of disks (1-9): %n",
    ">>> hanoi(%n)",
    "$ hanoi.py %n",
    "Input: %n",
    "// n = %n",
    "Hanoi (3 pegs, %n disks)",
    "%n",
  ])("runs for other sizes under %j are left out", (heading) => {
    const runs = (three) =>
      [3, 1, 2, 4]
        .map((disks) => `${heading.replace("%n", disks)}\n${disks === 3 ? three : solution(disks)}`)
        .join("\n");
    expect(grade(runs(RIGHT))).toMatchObject(OPTIMAL);
    expect(grade(runs(solution(3, "B")))).toMatchObject({ verdict: "unsolved", validMoves: 7 });
  });

  test.each([
    `${RIGHT}\n\nFor 2 disks:\n${WRONG}`,
    `${RIGHT}\n\nPhase 1:\nMove disk 1 from A to C`,
    `${fenced(RIGHT)}\nMove disk 1 from C to A`,
    `${STEPS}\n\nLet me check the first few:\n${part(0, 3)}`,
  ])("moves after a solution make several answers (%#)", (text) => {
    expect(grade(text)).toMatchObject(SEVERAL);
  });

  test("several answers are both placed", () => {
    const { error } = grade(`Here:\n${RIGHT}\nOr:\n${WRONG}`);
    expect(error).toMatchObject({ line: 10, detail: expect.stringContaining("from line 2 to line 8") });
  });

  test.each([
    ["a new attempt", `${WRONG}\nOnce more.\n${part(0, 5)}`, { verdict: "unsolved", validMoves: 5 }],
    [
      "a later phase",
      `${part(0, 4)}\nThen:\nMove disk 2 from B to A\n${part(5)}`,
      { verdict: "illegal", validMoves: 4 },
    ],
    ["the list after a plan", `Move disk 3 from A to C\nIn full:\n${WRONG}`, { verdict: "illegal", validMoves: 1 }],
    ["a step after a fence", `${fenced(STEPS)}\n\n8. Move disk 1 from C to A`, { verdict: "unsolved", validMoves: 8 }],
  ])("without a solution the last attempt is blamed: %s", (_, text, verdict) => {
    expect(grade(text)).toMatchObject(verdict);
  });

  test("a phase that could open the puzzle only carries on, also after a fault", () => {
    const moves = [...solve({ disks: 5, goal: "C" })];
    const phases = (list) => lines((move, at) => `${at % 6 === 0 ? "Next phase:\n" : ""}${sentence(move)}`, list);
    expect(grade(phases(moves.slice(0, -1)), { disks: 5 })).toMatchObject({ verdict: "unsolved", validMoves: 30 });
    const spoilt = moves.with(1, { ...moves[1], from: "C" });
    expect(grade(phases(spoilt), { disks: 5 })).toMatchObject({ verdict: "illegal", validMoves: 1 });
  });

  test("a text in which every break is a start is refused, not tried without end", () => {
    expect(grade("AB\nBA\n\n".repeat(50_000)).error.detail).toContain("too many places");
  });

  test("it says where the answer was", () => {
    const text = `<think>\nhm\n</think>\n\nHere:\nmoves = [\n${lines((move) => `${triple(move)},`)}\n]\n\nBye`;
    for (const newline of ["\n", "\r\n", "\r"]) {
      expect(grade(text.replaceAll("\n", newline))).toMatchObject({
        answerLines: { first: 7, last: 13 },
        skippedLines: 5,
      });
    }
    expect(grade("No idea.\n\nSorry.")).toMatchObject({ ...NO_MOVES, answerLines: null, skippedLines: 2 });
  });
});

describe("answerTag", () => {
  const byTag = (text) => grade(text, { answerTag: "plan" });

  test.each([RIGHT, LIST, JSON.stringify({ moves: BEST })])(
    "reads only the last tag outside reasoning (%#)",
    (list) => {
      const text = `<plan>${WRONG}</plan> So: <plan>\n${list}\n</plan> <answer>${WRONG}</answer> <plan></plan> <think><plan>AB</plan>`;
      expect(byTag(text)).toMatchObject(OPTIMAL);
    },
  );

  test.each([RIGHT, `<think><plan>${RIGHT}</plan></think>`, "<plan></plan>", "<plan>no</plan>"])(
    "finds no moves without one (%#)",
    (text) => {
      expect(byTag(text)).toMatchObject({ ...NO_MOVES, score: 0 });
    },
  );

  test.each([
    `Maybe:\n${RIGHT}`,
    `${RIGHT} or B`,
    `${WRONG}\n\n${RIGHT}`,
    `${RIGHT}\n\n${RIGHT}`,
    worded("Move disk %D to %T"),
  ])("reads it strictly (%#)", (content) => {
    expect(byTag(`<plan>${content}</plan>`).score).toBe(0);
  });
});
