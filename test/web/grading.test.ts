// @module-tag slow
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { solve } from "../../src/library/index.ts";
import { chromiumPath } from "../support/browser.ts";
import { usePages } from "../support/pages.ts";

const sentence = ({ disk, from, to }) => `Move disk ${disk} from ${from} to ${to}`;
const solution = (puzzle, write = sentence) => [...solve({ goal: "C", ...puzzle })].map(write);
const pair = ({ from, to }) => from + to;

describe.skipIf(!chromiumPath)("the grading page", () => {
  const { open } = usePages();

  async function graded(lines, fields = {}, options = {}) {
    const tab = await open("/grade", options);
    await tab.page.locator("#answer").evaluate((area, text) => {
      area.value = text;
      area.dispatchEvent(new Event("input"));
    }, lines.join("\n"));
    for (const [label, value] of Object.entries({ Disks: "3", ...fields }))
      await tab.page.getByLabel(label, { exact: true }).fill(value);
    await tab.press("Grade");
    return tab;
  }

  test("with Disks empty it asks for their number, and gives no verdict", async () => {
    const cutOff = solution({ disks: 5 }).slice(0, 7);
    const { page, shows } = await graded(["Here are five disks:", ...cutOff], { Disks: "" });
    await shows("notice", /^Disks: fill in/);
    expect(await page.locator("#verdict").count()).toBe(0);
    await page.keyboard.type("5\n");
    await shows("verdict", /^Unsolved/);
  });

  test.each([
    [["With 5 disks it would take 31 moves.", ...solution({ disks: 4 })], /^Optimal/],
    [solution({ disks: 4 }).with(2, "Move disk 3 from A to C"), /^Illegal: move 3/],
    [solution({ disks: 4, goal: "B" }), /ends on B, but the goal is C/],
    [solution({ disks: 3 }), /^Unsolved/],
  ])("grades answer %# for the disks that are filled in", async (lines, headline) => {
    await (await graded(lines, { Disks: "4" })).shows("verdict", headline);
  });

  test("a verdict's advice is a button", async () => {
    const { page, shows, press } = await graded(solution({ disks: 4 }, pair));
    await shows("verdict", /^Illegal/);
    await press("Grade it for 4 disks");
    await shows("verdict", /^Optimal/);
    expect(await page.getByLabel("Disks", { exact: true }).inputValue()).toBe("4");
  });

  test.each([
    "Towers: A [3], B [2, 1], C [], 4 moves from the goal.",
    "Peg A: 3 from the bottom. Peg B: 2, 1 from the bottom. Peg C: empty.",
  ])("takes the start %j", async (Start) => {
    await (await graded(solution({ start: "ABB" }), { Start, Disks: "" })).shows("verdict", /^Optimal/);
  });

  test("leads to the field for the pegs' names, and then takes and shows those names", async () => {
    const { page, shows, press } = await graded(["Move disk 1 from New York to Bern", "Move disk 1 from Bern to Oslo"]);
    await press('Fill in "Names of the pegs"');
    await page.keyboard.type("New York, Oslo, Bern");
    await page.getByLabel("Disks", { exact: true }).fill("2");
    await page.getByLabel("Goal").fill("oslo");
    await page.getByLabel("Start").fill("New York [1] Oslo [2]");
    await press("Grade");
    await shows("verdict", /^Solved in 2/);
    expect(await page.locator(".peg").allTextContents()).toEqual(["A: New York", "B: Oslo", "C: Bern"]);

    await page.getByLabel("Names of the pegs").fill("L, C, R");
    await page.getByLabel("Start").fill("L");
    await page.getByLabel("Goal").fill("C");
    await press("Grade");
    await shows("notice", "Goal: C is the name of one peg, and the letter of another");
  });

  test("offers a fourth peg to an answer that uses D, and says why that has no replay", async () => {
    const { page, shows, press } = await graded(["A to D", "D to C"], { Disks: "1" });
    await press("Grade it for 4 pegs");
    await shows("verdict", /^Solved/);
    await shows("no-replay", "three pegs");
    expect(await page.getByLabel("Number of pegs").isVisible()).toBe(true);
  });

  test("several files give a table, a CSV that is safe to open, and a replay for each row", async () => {
    const { page, shows, press } = await open("/grade");
    const files = { "b10.txt": "AB", "=1;2.txt": "AC", "b9.txt": "BC", "photo.png": "\0" };
    const chosen = Object.entries(files).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) }));
    await page.locator("#file").setInputFiles(chosen);
    await shows("notice", /^Disks: /);
    await page.keyboard.type("1\n");
    await shows("summary", "1 of 4 answers solve the puzzle for 1 disk");
    await shows("rows", /^=1;2.txtoptimal.*b9.txtillegal.*b10.txtunsolved.*photo.pngnot graded.*not plain text/);

    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download CSV").click()]);
    expect(readFileSync(await download.path(), "utf8").split("\n")).toEqual([
      "\ufefffile,verdict,score,validMoves,optimalMoves,error.reason,error.line,error.detail",
      `"'=1;2.txt",optimal,1,1,1,,,`,
      expect.stringMatching(/^b9.txt,illegal,0,0,1,,1,Peg B is empty/),
      "b10.txt,unsolved,0,1,1,,,",
      expect.stringMatching(/^photo.png,,,,,,,.*not plain text/),
      "",
    ]);
    await press("b9.txt");
    await shows("verdict", /^b9.txt: Illegal/);
    await press("b10.txt");
    await shows("caption", "from A to B");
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
    const { shows } = await graded(solution({ disks: 13 }).with(7000, "Move disk 13 from A to A\tnow"), {
      Disks: "13",
    });
    await shows("caption", "after the first 4,096");
    await shows("lines [aria-current]", "from A to A");
  });

  test.each([
    ["a picture", "not plain text"],
    ["a folder", "folder"],
  ])("%s is refused, and the last verdict goes", async (what, message) => {
    const { page, shows } = await graded(["AC"], { Disks: "1" });
    await shows("verdict", /^Optimal/);
    await page.evaluate((what) => {
      const file = new File([what === "a picture" ? "\x89PNG\0\0 A C" : "AC"], "answer");
      // A script cannot drag a real folder. A browser gives one as a file that cannot be read.
      if (what === "a folder") file.arrayBuffer = () => Promise.reject(new DOMException("", "NotFoundError"));
      dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: { files: [file] } }));
    }, what);
    await shows("notice", message);
    expect(await page.locator("#verdict").isVisible()).toBe(false);
  });

  test("grades a chosen file, and quotes a tab as a space", async () => {
    const { page, shows } = await open("/grade");
    const buffer = Buffer.from("A to B\nA to\tB or C\nB to C");
    await page.getByLabel("Disks", { exact: true }).fill("2");
    await page.locator("#file").setInputFiles({ name: "answer.txt", mimeType: "text/plain", buffer });
    await shows("details", '"A to B or C"');
  });
});
