import fc from "fast-check";
import { expect, test } from "vitest";
import { Verdict } from "../../src/http/replies.ts";
import { solve, verify } from "../../src/library.ts";
import { scanText } from "../../src/notation/read-moves.ts";
import { Scanner } from "../../src/notation/scanner.ts";
import { LIST_FORMATS } from "../../src/notation/write-moves.ts";
import { writeSolution } from "../../src/notation/write-solution.ts";
import { Puzzle } from "../../src/puzzle/puzzle.ts";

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

test("where the text is cut into chunks makes no difference", () => {
  fc.assert(
    fc.property(noise, fc.integer({ min: 1, max: 5000 }), (part, size) => {
      const text = `${part}\n`.repeat(Math.min(3000, Math.ceil(40_000 / (part.length + 1))));
      const scanner = new Scanner();
      for (let start = 0; start < text.length; start += size) scanner.write(text.slice(start, start + size));
      expect(JSON.stringify(scanner.end())).toBe(JSON.stringify(scanText(text)));
    }),
    { numRuns: fc.readConfigureGlobal().numRuns / 4 },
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

test("a word among the moves is never passed over", () => {
  fc.assert(
    fc.property(
      fc.constantFrom("text", "csv"),
      fc.integer({ min: 2, max: 6 }),
      fc.stringMatching(/^[a-z]{3,9}$/),
      (format, at, word) => {
        const lines = written({}, format).split("\n").toSpliced(at, 0, word);
        expect(verify(lines.join("\n"))).toMatchObject({ verdict: "unreadable", error: { line: at + 1 } });
      },
    ),
  );
});
