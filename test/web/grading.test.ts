// @module-tag slow
import { describe, expect, test } from "vitest";
import { solve } from "../../src/library.ts";
import { chromiumPath } from "../support/browser.ts";
import { usePages } from "../support/pages.ts";

const sentence = ({ disk, from, to }) => `Move disk ${disk} from ${from} to ${to}`;
const solution = (puzzle, write = sentence) => [...solve({ goal: "C", ...puzzle })].map(write);
const pair = ({ from, to }) => from + to;

describe.skipIf(!chromiumPath)("the grading page", () => {
  const { open } = usePages();

  async function graded(lines, fields = {}, options = {}) {
    const tab = await open("/grade", options);
    await tab.page.locator("#answer").evaluate((area, text) => area.setRangeText(text), lines.join("\n"));
    for (const [label, value] of Object.entries(fields)) await tab.page.getByLabel(label, { exact: true }).fill(value);
    await tab.press("Grade");
    return tab;
  }

  test.each([
    [solution({ disks: 4 }), /^Optimal.*for 4 disks/],
    [solution({ disks: 6 }, pair), /^Optimal.*for 6 disks/],
    [solution({ disks: 4 }).with(2, "Move disk 3 from A to C"), /^Illegal: move 3.*for 4 disks/],
    [solution({ disks: 4, goal: "B" }), /ends on B, but Goal is set to C.*for 4 disks/],
    [["Solving for 5 disks:", ...solution({ disks: 5 }).slice(0, 7)], /^Unsolved.*for 5 disks/],
    [[1, 2, 3].map((disk) => `Move disk ${disk} from A to C`), /^Illegal: move 2.*for 3 disks/],
    [solution({ disks: 4 }).slice(0, -1), /^Unsolved.*for 4 disks/],
  ])("takes the number of disks from answer %#", async (lines, headline) => {
    await (await graded(lines)).shows("verdict", headline);
  });

  test.each(["3", "5"])("with Disks set to %s, the headline is that the answer is for 4", async (Disks) => {
    const { shows, press } = await graded(solution({ disks: 4 }), { Disks });
    await shows("verdict", `for 4 disks, but Disks is set to ${Disks}`);
    await press("Grade it for 4 disks");
    await shows("verdict", /^Optimal/);
  });

  test.each([
    "Towers: A [3], B [2, 1], C [], 4 moves from the goal.",
    "Peg A: 3 from the bottom. Peg B: 2, 1 from the bottom. Peg C: empty.",
  ])("takes the start %j", async (Start) => {
    await (await graded(solution({ start: "ABB" }), { Start })).shows("verdict", /^Optimal/);
  });

  test("unfolds the field that its advice names", async () => {
    const { page, shows, press } = await graded(["Move disk 1 from Rome to Bern"]);
    await shows("details", 'fill in "Names of the pegs"');
    await page.getByLabel("Names of the pegs").fill("Rome, Oslo, Bern");
    await press("Grade");
    await shows("verdict", /^Optimal/);
  });

  test("points an answer with a fourth peg to the number of pegs", async () => {
    const { page, shows } = await graded(["A to B", "A to D"]);
    await shows("details", 'set "Number of pegs" to 4');
    expect(await page.getByLabel("Number of pegs").isVisible()).toBe(true);
  });

  test("offers to grade only the lines that solve the puzzle", async () => {
    const lines = ["Here:", ...solution({ disks: 3 }), "", "The key step is to move disk 3 from A to C early."];
    const { shows, press } = await graded(lines);
    await shows("details", "several-answers");
    await press("Grade only lines 2 to 8");
    await shows("verdict", /^Optimal.*Only lines 2 to 8/);
  });

  test("starts empty, and shows no verdict beside another text", async () => {
    const { page, shows, press } = await open("/grade");
    expect(await page.locator("#answer").inputValue()).toBe("");
    await press("Try an example");
    await shows("verdict", /^Illegal/);
    await page.locator("#answer").fill("AC");
    expect(await page.locator("#verdict").isVisible()).toBe(false);
  });

  test.each([
    { width: 1280, height: 720 },
    { width: 360, height: 640 },
  ])("at %j, the board is in view, with the move that was tried and the one expected", async (viewport) => {
    const { page, shows } = await graded(solution({ disks: 3 }).with(1, "Move disk 2\tfrom A to C"), {}, { viewport });
    await shows("arrows", "tried: A to Cexpected: A to B");
    const { y, height } = await page.locator("#board").boundingBox();
    expect([y >= 0, y + height <= viewport.height]).toEqual([true, true]);
  });

  test("past the moves that it can replay, it says so, and points at the line at fault", async () => {
    const { shows } = await graded(solution({ disks: 13 }).with(7000, "Move disk 13 from A to A\tnow"));
    await shows("caption", "after the first 4,096");
    await shows("lines [aria-current]", "from A to A");
  });

  test.each([
    ["two files", "2 files"],
    ["a picture", "not plain text"],
    ["a folder", "folder"],
  ])("%s is refused, and the last verdict goes", async (what, message) => {
    const { page, shows } = await graded(["AC"]);
    await shows("verdict", /^Optimal/);
    await page.evaluate((what) => {
      const file = new File([what === "a picture" ? "\x89PNG\0\0 A C" : "AC"], "answer");
      // A script cannot drag a real folder. A browser gives one as a file that cannot be read.
      if (what === "a folder") file.arrayBuffer = () => Promise.reject(new DOMException("", "NotFoundError"));
      const files = what === "two files" ? [file, file] : [file];
      dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: { files } }));
    }, what);
    await shows("notice", message);
    expect(await page.locator("#verdict").isVisible()).toBe(false);
  });

  test("grades a chosen file, and quotes a tab as a space", async () => {
    const { page, shows } = await open("/grade");
    const buffer = Buffer.from("A to B\nA to\tB or C\nB to C");
    await page.locator("#file").setInputFiles({ name: "answer.txt", mimeType: "text/plain", buffer });
    await shows("details", '"A to B or C"');
  });
});
