import fc from "fast-check";
import { expect, test } from "vitest";
import { solve, verify } from "../../src/library/index.ts";
import { place, towersAfter } from "../support/answers.ts";

const pick = (...choices) => fc.constantFrom(...choices);

const names = pick(
  [..."ABC"],
  [..."abc"],
  [..."123"],
  [..."012"],
  [..."XYZ"],
  ["left", "middle", "right"],
  ["source", "spare", "target"],
);
const label = pick(
  () => "",
  () => "- ",
  (step) => `${step}. `,
  (step) => `Step ${step}: `,
  (step) => `**${step})** `,
);
const english = fc
  .tuple(
    pick("Move", "Moving", "shift", "Take", ""),
    pick("disk", "disc #", "ring"),
    pick("", "peg ", "rod "),
    pick("to", "onto", "->", "→"),
    pick("", ".", " (good)"),
  )
  .map(
    ([verb, noun, peg, link, end]) =>
      (disk, from, to) =>
        `${verb} ${noun} ${disk} from ${peg}${from} ${link} ${peg}${to}${end}`,
  );
const word = fc.stringMatching(/^[kvzj][aou][rml][kvz][aou]$/);
const invented = fc.tuple(word, word, word).map(
  ([a, b, c]) =>
    (disk, from, to) =>
      `${a} ${disk} ${b} ${from} ${c} ${to}`,
);
const terse = pick(
  (disk, from, to) => `Disk ${disk}: ${from} => ${to}`,
  (disk, from, to) => `(${disk}, ${from}, ${to})`,
  (disk, from, to) => JSON.stringify({ disk, from, to }),
);
const latex = pick(
  (disk, from, to) => String.raw`\textbf{Move} disk ${disk} from \texttt{${from}} to \texttt{${to}}`,
  (disk, from, to) => String.raw`$\text{Disk } ${disk}: \text{${from}} \to \text{${to}}$ \\`,
);
const printTowers = pick(
  () => [],
  (towers) => [JSON.stringify(towers)],
  (towers, pegs) => towers.map((tower, peg) => `${pegs[peg]}: [${tower.join(", ")}]`),
  (towers, pegs) => [
    "Current state:",
    towers.map((tower, peg) => `Peg ${pegs[peg]}: ${tower.join(" ")}`).join(" | "),
    "-----",
  ],
);
const remark = pick("", "Good.", "That went well, I think!", "# so far so good", "======", "(pause)");

const fence = (text) => `\`\`\`\n${text}\n\`\`\``;
const wrap = pick(
  (text) => text,
  fence,
  (text) => `<answer>\n${text}\n</answer>`,
  (text) => `Final answer:\n${fence(text)}`,
);
const reasoning = pick(
  ["<think>", "</think>"],
  ["[THINK]", "[/THINK]"],
  ["<|begin_of_thought|>", "<|end_of_thought|>"],
);

const answers = fc.record({
  wrap,
  reasoning: fc.option(reasoning),
  phaseLength: pick(4, 8, 99),
  disks: fc.integer({ min: 3, max: 5 }),
  names,
  label,
  write: fc.oneof(english, english, invented, terse, latex),
  printTowers,
  before: pick("", "Towers of Hanoi\n", "Here is the solution:\n\n", "How many disks? "),
  after: pick("", "\nDone.", "\n\nThat is the fewest possible."),
  remarks: fc.dictionary(fc.nat(30).map(String), remark, { maxKeys: 4 }),
});

function textOf({ disks, names, label, write, printTowers, before, after, remarks, ...around }, moves) {
  const towers = towersAfter(moves, disks);
  const lines = moves.flatMap(({ disk, from, to }, at) => [
    ...(at > 0 && at % around.phaseLength === 0 ? ["", "**The next phase**"] : []),
    label(at + 1) + write(disk, names[place(from)], names[place(to)]).trim(),
    ...printTowers(towers[at], names),
    ...(at in remarks ? [remarks[at]] : []),
  ]);
  // The reasoning always holds a right answer.
  const thoughts = around.reasoning?.join(`<answer>${JSON.stringify([...solve({ disks, goal: "C" })])}</answer>`) ?? "";
  return thoughts + around.wrap(before + lines.join("\n") + after);
}

function plainSimulatorPasses(disks, moves) {
  const towers = { A: Array.from({ length: disks }, (_, index) => disks - index), B: [], C: [] };
  for (const { disk, from, to } of moves) {
    if (from === to || towers[from].pop() !== disk || towers[to].at(-1) < disk) return false;
    towers[to].push(disk);
  }
  return towers.C.length === disks;
}

const MANY = { numRuns: 10 * fc.readConfigureGlobal().numRuns };

test("a solution is optimal in any wording, among remarks and printed towers", () => {
  fc.assert(
    fc.property(answers, (answer) => {
      const puzzle = { disks: answer.disks, goal: "C" };
      const text = textOf(answer, [...solve(puzzle)]);
      const { verdict, error } = verify(text, puzzle);
      expect(verdict, `${error?.detail}\n${text}`).toBe("optimal");
    }),
    MANY,
  );
});

test("with one move changed, dropped or added, it passes only if a plain simulator passes it", () => {
  const move = fc.record({ disk: fc.integer({ min: 1, max: 3 }), from: pick(..."ABC"), to: pick(..."ABC") });
  const edit = fc.tuple(fc.oneof(pick(0, -1), fc.nat(31)), pick([1, 1], [1, 0], [0, 1]), move);
  fc.assert(
    fc.property(answers, edit, (answer, [index, [dropped, added], other]) => {
      const puzzle = { disks: answer.disks, goal: "C" };
      const solution = [...solve(puzzle)];
      const at = index < 0 ? solution.length - dropped : index % solution.length;
      const moves = solution.toSpliced(at, dropped, ...(added ? [other] : []));
      const text = textOf(answer, moves);
      // By the rules, a whole solution after a break passes, whatever stands before it.
      fc.pre(!(added && !dropped && at <= 1 && answer.remarks[0] !== undefined));
      const passes = ["optimal", "solved"].includes(verify(text, puzzle).verdict);
      expect(passes && !plainSimulatorPasses(answer.disks, moves), text).toBe(false);
    }),
    MANY,
  );
});

const isSolved = ({ verdict }) => verdict === "optimal" || verdict === "solved";

test("with a hedge after one move that names the third peg, it never passes", () => {
  const hedge = pick("(% also works)", "- no, %", "(% is fine too)", ", or rather %", "(I mean %)");
  const hedgeable = answers.filter(({ names }) => names[0] !== "a");
  fc.assert(
    fc.property(hedgeable, hedge, fc.nat(30), (answer, words, index) => {
      const puzzle = { disks: answer.disks, goal: "C" };
      const solution = [...solve(puzzle)];
      const at = index % solution.length;
      let written = 0;
      const write = (disk, from, to) => {
        const third = answer.names.find((name) => name !== from && name !== to);
        const line = answer.write(disk, from, to);
        return written++ === at ? `${line} ${words.replace("%", third)}` : line;
      };
      const text = textOf({ ...answer, write }, solution);
      expect(isSolved(verify(text, puzzle)), text).toBe(false);
    }),
    MANY,
  );
});

test("with answerTag, it never passes if a last tag is cut off, wherever that is", () => {
  const earlier = `<answer>${JSON.stringify([...solve({ disks: 3, goal: "C" })])}</answer>\nNo, again.\n`;
  fc.assert(
    fc.property(answers, pick("", "\n", " "), fc.nat(400), (answer, space, length) => {
      const plain = { ...answer, disks: 3, wrap: (text) => text, reasoning: null, before: "" };
      const content = `${space}${textOf(plain, [...solve({ disks: 3, goal: "C" })])}</answer`;
      const text = `${earlier}<answer>${content.slice(0, length)}`;
      const { verdict, error } = verify(text, { disks: 3, goal: "C", answerTag: "answer" });
      expect(verdict === "illegal" || error?.reason === "cut-off", text).toBe(true);
    }),
    MANY,
  );
});
