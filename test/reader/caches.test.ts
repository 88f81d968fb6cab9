import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { solve, verify } from "../../src/library/index.ts";
import { LineTrie } from "../../src/reader/4-scan/line-trie.ts";
import { grade, OPTIMAL, RIGHT } from "../support/answers.ts";

afterEach(() => vi.restoreAllMocks());

const MOVES = [...solve({ disks: 9, goal: "C" })];
const pick = (...choices) => fc.constantFrom(...choices);

const wordings = pick(
  ({ disk, from, to }, step) => `${step}. Move disk ${disk} from ${from} to ${to}`,
  ({ disk, from, to }, step) => `${String(step).padStart(5, "0")}) ${disk}: ${from} \\u2192 ${to}`,
  ({ disk, from, to }, step) => `${1900 + step}-01-02 10:00:0${disk}.${step} Scheibe ${disk} von ${from} nach ${to}`,
  ({ disk, from, to }, step) => `${step},${disk},${from},${to}`,
  ({ disk, from, to }, step) => JSON.stringify({ step, disk, from, to }),
  ({ disk, from, to }) => `"disk ${disk} from ${from} to ${to}"`,
);
const layouts = pick(
  (lines) => lines.join("\n"),
  (lines) => lines.join("\r\n\r\n"),
  (lines) => `[${lines.join(",\n")}]`,
  (lines) => `step,disk,from,to\n${lines.join("\n")}`,
);
const slips = fc.array(fc.tuple(fc.nat(20_000), pick(...'0137u.: \n#[]"C', "100", "0".repeat(999))), { maxLength: 3 });

test("a verdict is the same without the trie", () => {
  const { readKnownLines } = LineTrie.prototype;
  let allCharacters = 0;
  let readByTrie = 0;
  function countAndRead(context, scan) {
    const before = scan.offset;
    readKnownLines.call(this, context, scan);
    readByTrie += scan.offset - before;
  }

  const trie = vi.spyOn(LineTrie.prototype, "readKnownLines");
  fc.assert(
    fc.property(wordings, layouts, slips, fc.boolean(), (write, layOut, insertions, strict) => {
      let text = layOut(MOVES.map((move, index) => write(move, index + 1)));
      for (const [at, slip] of insertions) text = text.slice(0, at) + slip + text.slice(at);
      const options = { disks: 9, strict, listMoves: true };
      allCharacters += text.length;
      trie.mockImplementation(countAndRead);
      const withTrie = verify(text, options);
      trie.mockImplementation(() => {});
      expect(withTrie).toEqual(verify(text, options));
    }),
  );
  expect(readByTrie / allCharacters).toBeGreaterThan(0.25);
});

/** Lines of 1,000 characters that all differ. The limit is 8,000 of them. */
const differentLines = (count) =>
  Array.from({ length: count }, (_, index) => index.toString(3).replace(/\d/g, (digit) => "xyz"[digit]))
    .map((word) => `${word.padEnd(999, "q")}\n`)
    .join("");

test("the limit on different lines does not depend on the texts that came before", () => {
  const tooMany = `${differentLines(8050)}${RIGHT}`;
  grade(differentLines(400));
  expect(grade(tooMany).error.detail).toContain("too much");
  expect(grade(`${differentLines(7950)}${RIGHT}`)).toMatchObject(OPTIMAL);
});

test("a line that comes again does not count against that limit", () => {
  expect(grade(`${differentLines(3000).repeat(3)}${RIGHT}`)).toMatchObject(OPTIMAL);
});

test.each([
  ["placeholders", `<answer>.${"disk n....".repeat(9)}......\n?`.repeat(40), "no-moves"],
  ["ligatures", `Move disk 1 from ${"\uFDFA".repeat(330)}${"→".repeat(640)}`, "no-moves"],
  ["spaces", `Move${" ".repeat(30_000_000)}x`, "no-moves"],
  ["a list in a comment after a fence", '```#{"from":"A"}', "no-moves"],
])("a text of %s, which is hard on a careless pattern or loop, gets its verdict", (_, text, reason) => {
  expect(grade(text).error.reason).toBe(reason);
});
