import { expect, test } from "vitest";
import { startApp } from "../support/app.ts";
import { CLI, hanoi, run } from "../support/cli.ts";
import { freePorts } from "../support/programs.ts";

test("plays a move per line, explains bad ones, gives the solution and announces the win", async () => {
  const { code, stdout } = await hanoi("play --disks 2", { input: "a b\r\n\nnonsense\nAB\nsolution\nAC\nBC\nCA\n" });
  expect(code).toBe(0);
  expect(stdout.match(/┷\S+\n/g)).toHaveLength(4);
  expect(stdout).toMatch(
    /Line 3: expected a move.*Line 4: Disk 2 cannot go.*Move disk 2 from A to C\nMove disk 1 from B to C\n.*Solved in 3 moves, with help/s,
  );
});

test("takes hint, undo, help and quit, and says so", { tags: "slow" }, async () => {
  const { stdout } = await hanoi("play --disks 1", { input: "undo\nhelp\nhint\nA -> C\n" });
  expect(stdout).toMatch(/^Type a move.*hint, undo.*Line 1: .*Type a move.*Hint: move disk 1.*with help/s);
  expect((await hanoi("play", { input: "AB\nAC\nUndo\nquit\nAC\n" })).stdout).toMatch(/--start AAB\n$/);
});

test("refuses a line without an end", { tags: "slow" }, async () => {
  const result = await run("sh", ["-c", `"$0" ${CLI} play < /dev/zero`, process.execPath]);
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("Line 1 is longer than 64 MiB") });
});

test("the command printed at the end continues toward the same goal", { tags: "slow" }, async () => {
  const { stdout } = await hanoi("play", { input: "AB\nAC\nBC\nAB\n" });
  const [, command] = /To continue: hanoi (.*)/.exec(stdout);
  expect(command).toBe("play --disks 3 --start BCC --goal B");
  expect((await hanoi(command)).stdout).toContain("3 to go");
});

test("an exam continues as an exam, with what is left of its limit", { tags: "slow" }, async () => {
  const { stdout } = await hanoi("play --exam --move-limit 9", { input: "AC\nAC\n" });
  expect(stdout).toMatch(/--start AAC --move-limit 7 --exam\n$/);
});

test("a server that is not there gives a plain message", async () => {
  const [port] = await freePorts(1);
  const result = await hanoi(`play --server 127.0.0.1:${port}`);
  expect(result).toMatchObject({ code: 2, stderr: `hanoi: Cannot reach the server at http://127.0.0.1:${port}.\n` });
});

test("goes on to an exam's next puzzle, and prints the command that continues the attempt", {
  tags: "slow",
}, async () => {
  const server = await startApp();
  const { path, code } = await server.setExam({ puzzles: [{ disks: 1 }, { disks: 2 }, { disks: 1 }] });
  const { stdout } = await hanoi(`play --server ${server.url} --sit ${code} --name Ada`, { input: "AC\nAB\n" });
  expect(stdout).toContain("Puzzle 2 of 3");
  const [, command] = /To continue: (?:npx )?hanoi (.*)/.exec(stdout);
  expect((await hanoi(command, { input: "AC\nBC\nAC\n" })).stdout).toMatch(/3 of 3 puzzles solved.*Score: 100%.\n$/);
  expect((await server.read(path)).attempts).toMatchObject([{ name: "Ada", score: 1 }]);
});

test("sits an exam under a name, and can resign", async () => {
  const server = await startApp();
  const { path, code } = await server.setExam();
  const { stdout } = await hanoi(`play --server ${server.url} --sit ${code} --name Ada`, { input: "AC\nresign\n" });
  expect(stdout).toContain("given up");
  expect((await server.read(path)).sittings).toMatchObject([{ name: "Ada", status: "lost", moveCount: 1 }]);
  for (const flags of [`--sit ${code} --name Ada`, `--server ${server.url} --sit ${code}`, `--sit ${code} --disks 4`]) {
    expect(await hanoi(`play ${flags}`)).toMatchObject({ code: 2, stderr: expect.stringContaining("--sit") });
  }
});
