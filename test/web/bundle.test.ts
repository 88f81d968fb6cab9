// @module-tag slow
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import * as library from "../../src/index.ts";
import { chromiumPath, launchChromium } from "../support/browser.ts";

test.skipIf(!chromiumPath)("the library, bundled for a browser, plays and grades a game in Chromium", async () => {
  // The package is found by its own name, and so through the "browser" condition of its exports.
  const stdin = { contents: 'export * from "hanoi-server";', resolveDir: process.cwd() };
  const { outputFiles } = await build({ stdin, bundle: true, platform: "browser", globalName: "hanoi", write: false });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles[0].text });

  const seen = await page.evaluate(() => {
    const { generate, solve, Towers, verify } = globalThis.hanoi;
    const [puzzle] = generate({ disks: 6, distance: 20, seed: 1 }).puzzles;
    const towers = new Towers(puzzle);
    const lines = [];
    for (const move of solve(puzzle)) lines.push(`\u001b[1m${move.from} → ${towers.move(move).to}\u001b[0m`);
    const { verdict } = verify(new TextEncoder().encode(lines.join("\r")), puzzle);
    return { names: Object.keys(globalThis.hanoi).sort(), puzzle, isSolved: towers.isSolved, verdict };
  });
  expect(seen).toEqual({
    names: Object.keys(library)
      .filter((name) => name !== "buildApp" && name !== "hanoi")
      .sort(),
    puzzle: library.generate({ disks: 6, distance: 20, seed: 1 }).puzzles[0],
    isSolved: true,
    verdict: "optimal",
  });
});
