// @module-tag slow
import { appendFileSync, cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { run } from "./support/cli.ts";
import { temporaryFolder } from "./support/folders.ts";

test.each([
  ["the server", "src/app.ts", "export const wrong: string = 1;", "error TS2322"],
  ["a page", "src/web/play/main.tsx", 'import "./missing.ts";', "Could not resolve"],
])("a build that fails in %s leaves the last good build as it is", async (_, file, mistake, complaint) => {
  const project = temporaryFolder();
  for (const part of ["package.json", "tsconfig.json", "scripts", "src", "routes"]) {
    cpSync(part, join(project, part), { recursive: true });
  }
  symlinkSync(resolve("node_modules"), join(project, "node_modules"));
  mkdirSync(join(project, "dist"));
  writeFileSync(join(project, "dist", "good.js"), "");
  appendFileSync(join(project, file), mistake);

  const { code, stderr } = await run("npm", ["run", "build", "--prefix", project]);
  expect([code, stderr]).toEqual([1, expect.stringContaining(complaint)]);
  expect(readdirSync(join(project, "dist"))).toEqual(["good.js"]);
});
