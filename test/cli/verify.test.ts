import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { lines } from "../support/answers.ts";
import { CLI, hanoi, parseRows, run } from "../support/cli.ts";
import { temporaryFolder } from "../support/folders.ts";

const RIGHT = lines();

function folderOf(files) {
  const folder = temporaryFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

test("endless input stops at the size limit", async () => {
  const { code, stderr } = await run("bash", ["-c", `yes | "$0" ${CLI} verify`, process.execPath]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("64 MiB")]);
});

describe("files", () => {
  test("the row of an unsolved answer shows where it ends", async () => {
    const { stdout } = await hanoi(`verify --disks 1 --goal C ${folderOf({ "ada.txt": "A to B" })}`);
    expect(stdout).toMatch(
      /unsolved +1 move +Towers: A \[\], B \[1\], C \[\], 1 move from the goal.*Expected move 1: disk 1 from A to C/,
    );
  });

  test("a folder gets a row for each file in it and below it, in order, and totals", async () => {
    const utf16 = Buffer.from(`\ufeff${RIGHT}`, "utf16le");
    const folder = folderOf({ "s10.txt": "AC\nAC", "s2.txt": utf16, "late/s3.txt": "", ".DS_Store": "x" });
    symlinkSync(folder, join(folder, "loop"));
    const { code, stdout } = await hanoi(`verify ${folder}`);
    expect(code).toBe(1);
    expect(stdout.replaceAll(`${folder}/`, "").trim().split("\n")).toEqual([
      expect.stringMatching(/^late\/s3.txt +unreadable +0 moves .*no-moves/),
      expect.stringMatching(/^s2.txt +optimal +7 moves$/),
      expect.stringMatching(/^s10.txt +illegal +1 move +Move 2, line 2/),
      "1 of 3 answers solved, 1 optimal, 1 unreadable.",
    ]);
  });

  test("the exit is 0 if all are solved, and 2 if one is missing, with the rest graded", async () => {
    const file = join(folderOf({ a: RIGHT }), "a");
    expect((await hanoi(`verify ${file} ${file}`)).code).toBe(0);
    const { code, stdout, stderr } = await hanoi(`verify missing ${file} --format json`);
    expect([code, stderr]).toEqual([2, expect.stringContaining("missing")]);
    expect(parseRows(stdout)).toMatchObject([
      { file: "missing", verdict: null },
      { file, verdict: "optimal" },
    ]);
    expect(Object.keys(parseRows(stdout)[1])[0]).toBe("file");
  });

  test("what an operating system put in a folder is left out, and counted", async () => {
    const litter = ["Thumbs.db", "late/desktop.ini", "__MACOSX/._ada.txt", ".DS_Store", "ada.txt:Zone.Identifier"];
    const folder = folderOf({
      "ada.txt": RIGHT,
      "late/bo.txt": RIGHT,
      ...Object.fromEntries(litter.map((name) => [name, "x"])),
    });
    expect(await hanoi(`verify ${folder}`)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("2 of 2 answers"),
      stderr: expect.stringContaining("left out 5 hidden or system files"),
    });
  });

  test("--only grades the files whose names match, and shows a student who has none", async () => {
    const folder = folderOf({ "ada/Out.TXT": RIGHT, "ada/hanoi.py": "AC AC", "ben/hanoi.py": RIGHT, "cy.txt": RIGHT });
    const { code, stdout } = await hanoi(`verify ${folder} --only *.txt --format json`);
    const rows = parseRows(stdout).map(({ file, verdict, error }) => [
      file.slice(folder.length),
      error?.reason ?? verdict,
    ]);
    expect([code, rows]).toEqual([
      1,
      [
        ["/ada/Out.TXT", "optimal"],
        ["/ben", "no-moves"],
        ["/cy.txt", "optimal"],
      ],
    ]);
    expect(await hanoi(`verify ${folder}/cy.txt --only *.py`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("needs a folder"),
    });
  });

  test("an empty folder is no success", async () => {
    expect((await hanoi(`verify ${temporaryFolder()}`)).code).toBe(2);
  });

  test("a file's name stays text", async () => {
    const { stdout } = await hanoi(`verify ${folderOf({ "\u001b[2Ja\nb": RIGHT })}`);
    expect(stdout).toContain("\\u{1b}[2Ja\\u{a}b");
  });
});

test("a student whose folder holds nothing to grade gets a row, and a folder's CSV has a byte-order mark", async () => {
  const folder = temporaryFolder();
  for (const path of ["ada/out", "bo/empty", "cy", ".git"]) mkdirSync(join(folder, path), { recursive: true });
  writeFileSync(join(folder, "ada/out/moves.txt"), RIGHT);
  writeFileSync(join(folder, "cy/.DS_Store"), "");
  const { stdout, code } = await hanoi(`verify ${folder}`);
  expect(stdout).toMatch(
    /moves.txt +optimal.*\n.*bo +unreadable.*no-moves.*\n.*cy +unreadable.*\n1 of 3 answers solved/,
  );
  expect(code).toBe(1);
  // Decoding the output as text would drop the mark.
  expect(execFileSync(process.execPath, [CLI, "verify", join(folder, "ada"), "--format", "csv"]).toString()).toMatch(
    /^\ufefffile,/,
  );
});
