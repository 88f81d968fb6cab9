import fc from "fast-check";
import { expect, test } from "vitest";
import { Verdict } from "../../src/http/schemas/verdict.ts";
import { solve, verify } from "../../src/library/index.ts";
import { Puzzle } from "../../src/puzzle/puzzle.ts";
import { LIST_FORMATS } from "../../src/render/moves.ts";
import { writeSolution } from "../../src/render/solution.ts";

const FRAGMENTS = [
  ...'[](){}",;:.#|*`=&-\t \r\n0123ACc\ufeff\u00a0\u2028\0',
  ...[
    "\n",
    "\r\n",
    "```",
    "//",
    "...",
    "AC",
    "A to B",
    "[1,0,2]",
    "1,A,C",
    "moves = [",
    '"moves":[',
    '{"move":',
    "null",
  ],
  ...[
    '{"from":"A","to":"C"}',
    "disk,from,to\n",
    "Move disk 1 from ",
    "Step 1:",
    "from=",
    "<answer>",
    "</think>",
    "Final answer",
    "\\boxed{",
    "|--|",
    "## ",
    "x".repeat(995),
    " ".repeat(995),
  ],
];
const noise = fc
  .array(
    fc.oneof(
      { arbitrary: fc.constantFrom(...FRAGMENTS), weight: 9 },
      { arbitrary: fc.string({ unit: "binary", maxLength: 3 }), weight: 1 },
    ),
    { maxLength: 40, size: "max" },
  )
  .map((parts) => parts.join(""));
const position = (disks) => fc.string({ unit: fc.constantFrom(..."ABC"), minLength: disks, maxLength: disks });
const puzzles = fc
  .integer({ min: 1, max: 9 })
  .chain((disks) => fc.record({ disks: fc.constant(disks), start: position(disks), goal: position(disks) }))
  .filter(({ start, goal }) => start !== goal);

function written(options, format, offset = 0, limit = Number.POSITIVE_INFINITY) {
  const puzzle = new Puzzle(options);
  const solution = puzzle.solveFrom(puzzle.start);
  const page = {
    total: solution.total,
    offset,
    count: Math.max(0, Math.min(limit, solution.total - offset)),
    next: null,
  };
  return Buffer.concat([...writeSolution(solution, page, format)]).toString();
}

test("any text gets a verdict, and a message without control characters", () => {
  fc.assert(
    fc.property(noise, fc.boolean(), (text, strict) => {
      expect(Verdict.parse(verify(text, { strict })).error?.detail ?? "").not.toMatch(/\p{C}/u);
    }),
  );
});

test("whatever is written is read back", () => {
  fc.assert(
    fc.property(puzzles, fc.constantFrom(...LIST_FORMATS), fc.boolean(), (puzzle, format, strict) => {
      expect(verify(written(puzzle, format), { ...puzzle, strict })).toMatchObject({
        verdict: "optimal",
        skippedLines: 0,
      });
    }),
  );
});

test("any page is that slice of the whole solution", () => {
  fc.assert(
    fc.property(puzzles, fc.nat(300), fc.nat(300), (puzzle, offset, limit) => {
      expect(JSON.parse(written(puzzle, "json", offset, limit)).moves).toEqual(
        [...solve(puzzle)].slice(offset, offset + limit),
      );
    }),
  );
});
