import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { startApp } from "../support/app.ts";
import { CLI, hanoi, parseRows } from "../support/cli.ts";

async function connect(...flags) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [CLI, "mcp", ...flags] }));
  onTestFinished(() => client.close());
  return {
    tools: async () => (await client.listTools()).tools.map(({ name }) => name),
    describe: async () => (await client.listTools()).tools,
    call: (name, fields = {}) => client.callTool({ name, arguments: fields }),
  };
}

test("an agent takes an exam with no server running", async () => {
  const { tools, call } = await connect();
  expect(await tools()).toEqual(["start_game", "look", "move"]);
  expect(await call("look")).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("start_game") }],
  });
  expect((await call("start_game", { start: "B", goal: "B" })).isError).toBe(true);
  expect((await call("start_game", { disks: 2, goal: "C", moveLimit: 5 })).structuredContent).toEqual({
    game: "g1",
    puzzleNumber: null,
    puzzleCount: null,
    disks: 2,
    towers: { A: [2, 1], B: [], C: [] },
    goal: "C",
    status: "playing",
    moveCount: 0,
    refusedCount: 0,
    moveLimit: 5,
  });
  expect(await call("move", { from: "B", to: "C" })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("Peg B is empty") }],
    structuredContent: { refusedCount: 1 },
  });
  const results = await Promise.all(["AB", "AC", "BC"].map(([from, to]) => call("move", { from, to })));
  expect(results[2].structuredContent).toMatchObject({ status: "won", moveCount: 3, refusedCount: 1 });
});

test("each parameter has one plain type, and look is read-only unless it can start a sitting", async () => {
  const tools = await (await connect()).describe();
  const parameters = tools.flatMap(({ inputSchema }) => Object.values(inputSchema.properties));
  expect(new Set(parameters.map(({ type }) => type))).toEqual(new Set(["string", "integer"]));

  const sitter = await connect("--server", (await startApp()).url, "--sit", "CODE", "--name", "model-1");
  const looks = [tools, await sitter.describe()].map((each) => each.find(({ name }) => name === "look"));
  expect(looks.map(({ annotations }) => annotations.readOnlyHint)).toEqual([true, false]);
});

test("with a game given, it plays that one alone, and is told neither its id nor the distance", async () => {
  const server = await startApp();
  const path = await server.newGame({ disks: 10, goal: "C" });
  const { tools, call } = await connect("--server", server.url, "--game", path.slice(-22));
  expect(await tools()).toEqual(["look", "move"]);
  const seen = JSON.stringify([
    await call("move", { from: "a", to: 2 }),
    await call("look"),
    await call("move", { from: "A", to: "Q" }),
  ]);
  expect(seen).not.toMatch(new RegExp(`${path.slice(-22)}|102[23]`));
  expect(await server.history(path)).toEqual(["AB"]);
});

test("with a code, an agent's one sitting starts at its first call", async () => {
  const server = await startApp();
  const { path, code } = await server.setExam({ disks: 1 });
  const { tools, call } = await connect("--server", server.url, "--sit", code, "--name", "model-1");
  expect([await tools(), (await server.read(path)).sittings]).toEqual([["look", "move"], []]);
  await Promise.all([call("look"), call("move", { from: "A", to: "C" })]);
  expect((await server.read(path)).sittings).toMatchObject([{ name: "model-1", status: "won" }]);
});

test.each(["one process", "a process for each call"])(
  "with %s, an agent goes through an exam's puzzles",
  { tags: "slow" },
  async (way) => {
    const server = await startApp();
    const { path, code } = await server.setExam({ puzzles: [{ disks: 1 }, { disks: 2, moveLimit: 1 }, { disks: 1 }] });
    const flags = ["--server", server.url, "--sit", code, "--name", "model-1"];
    const call =
      way === "one process"
        ? (await connect(...flags)).call
        : async (...fields) => (await connect(...flags, "--ticket", "0123456789abcdef")).call(...fields);
    const seen = [];
    for (const from of ["A", "A", "B", "A", "A"]) seen.push((await call("move", { from, to: "C" })).structuredContent);
    seen.push((await call("look")).structuredContent);
    expect(seen).toMatchObject([
      { puzzleNumber: 1, status: "won" },
      { puzzleNumber: 2, moveCount: 0 },
      { puzzleNumber: 2, status: "lost" },
      { puzzleNumber: 3, moveCount: 0 },
      { puzzleNumber: 3, status: "won", attempt: { sat: 3, won: 2, optimal: 2, score: 2 / 3 } },
      { puzzleNumber: 3, status: "won", attempt: { sat: 3, won: 2, optimal: 2, score: 2 / 3 } },
    ]);
    expect((await server.read(path)).attempts).toMatchObject([{ sat: 3, won: 2 }]);
  },
);

test("an agent is told its result when a refused move ends the exam, and when the exam is closed", async () => {
  const server = await startApp();
  const sit = async (exam) => (await connect("--server", server.url, "--sit", exam.code, "--name", "model-1")).call;
  const refused = await (await sit(await server.setExam({ moveLimit: 1 })))("move", { from: "B", to: "C" });
  expect(refused).toMatchObject({ isError: true, content: [{ text: expect.stringContaining("Score: 0%") }] });

  const exam = await server.setExam({ puzzles: [{ disks: 1 }, {}] });
  const call = await sit(exam);
  await call("move", { from: "A", to: "C" });
  await server.http.post(`${exam.path}/close`);
  expect((await call("look")).content[0].text).toMatch(/The exam is closed.*Score: 50%.$/);
});

test("moves that were sent together with a puzzle's last are not played into the next", async () => {
  const server = await startApp();
  const { path, code } = await server.setExam({ puzzles: [{ disks: 1 }, { disks: 1 }] });
  const { call } = await connect("--server", server.url, "--sit", code, "--name", "model-1");
  await Promise.all(["B", "B", "B"].map((to) => call("move", { from: "A", to })));
  expect((await server.read(path)).sittings).toMatchObject([{ status: "won" }, { status: "playing", moveCount: 0 }]);
});

test("it takes arguments as agents send them, and keeps games apart by their handles", async () => {
  const { call } = await connect();
  const { game } = (await call("start_game", { disks: "2", seed: null, moveLimit: "9" })).structuredContent;
  await call("start_game", { disks: 4, goal: null });
  expect(await call("move", { game, from: "A", to: "B", disk: "2" })).toMatchObject({
    isError: true,
    structuredContent: { game, refusedCount: 1 },
  });
  expect((await call("move", { game, from: "1", to: 2, disk: 1 })).structuredContent.towers.B).toEqual([1]);
  expect((await call("look", { game: null })).structuredContent).toMatchObject({ disks: 4, moveCount: 0 });
  expect((await call("look", { game: "other" })).isError).toBe(true);
  for (const refusal of [
    await call("move", { from: 0, to: 2, disk: null }),
    await call("start_game", { start: "0" }),
  ]) {
    expect(refusal.content[0].text).toMatch(/^(?!.*firstPeg).*A to C/);
  }
});

test('it takes "" for a field that is left out, and 0 for no move limit or disk', async () => {
  const { call } = await connect();
  const started = await call("start_game", { disks: "", start: "", goal: "", seed: "", moveLimit: 0 });
  expect(started.structuredContent).toMatchObject({ disks: 3, moveLimit: null });
  expect((await call("move", { game: "", from: "A", to: "C", disk: 0 })).structuredContent.towers.C).toEqual([1]);
});

test("a message that is too long gets an error, and the next an answer", async () => {
  const ping = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" });
  const { stdout, stderr, code } = await hanoi("mcp", { input: `${"x".repeat(12e6)}\n${ping}\n` });
  expect(parseRows(stdout)).toMatchObject([{ error: { message: expect.stringContaining("1 MiB") } }, { id: 1 }]);
  expect(parseRows(stdout)[0]).not.toHaveProperty("id");
  expect([code, stderr]).toEqual([2, expect.stringContaining("1 MiB")]);
});

test("it prints nothing of its own, and ends with its input", async () => {
  expect(await hanoi("mcp")).toEqual({ code: 0, stdout: "", stderr: "" });
});

test("calls that were sent before the input ended are still answered", async () => {
  const clientInfo = { name: "test", version: "1" };
  const messages = [
    { method: "initialize", params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo } },
    { method: "tools/call", params: { name: "start_game", arguments: { disks: 1 } } },
    { method: "tools/call", params: { name: "move", arguments: { from: "A", to: "C" } } },
  ];
  const input = messages.map((message, id) => `${JSON.stringify({ jsonrpc: "2.0", id, ...message })}\n`).join("");
  const { stdout, code } = await hanoi("mcp", { input });
  expect(code).toBe(0);
  expect(JSON.parse(stdout.trim().split("\n")[2])).toMatchObject({
    id: 2,
    result: { structuredContent: { status: "won" } },
  });
});
