import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { expect, onTestFinished, test } from "vitest";
import { startApp } from "../support/app.ts";
import { CLI, ENV, serve } from "../support/cli.ts";

const [LEFT, DOWN, RIGHT, ESCAPE] = ["\u001b[D", "\u001b[B", "\u001b[C", "\u001b"];

/** The game in a real pseudo-terminal, drawn by a real terminal emulator. */
async function play(args = [], env = {}, size = { cols: 80, rows: 24 }) {
  const terminal = new xterm.Terminal({ ...size, allowProposedApi: true });
  const pty = spawn(process.execPath, [CLI, "play", ...args], {
    ...size,
    name: "xterm-256color",
    env: { ...ENV, CI: "true", ...env },
  });
  onTestFinished(() => pty.kill("SIGKILL"));
  let output = "";
  pty.onData((data) => {
    output += data;
    terminal.write(data);
  });
  const exited = new Promise((resolve) => pty.onExit(({ exitCode }) => resolve(exitCode)));
  const screen = () => {
    const buffer = terminal.buffer.active;
    return Array.from({ length: terminal.rows }, (_, row) =>
      buffer.getLine(buffer.baseY + row).translateToString(true),
    ).join("\n");
  };
  const shows = (text) => expect.poll(screen).toMatch(text);
  await shows("q quit");
  return {
    terminal,
    screen,
    shows,
    exited,
    output: () => output,
    type: (keys) => pty.write(keys),
    kill: (signal) => pty.kill(signal),
    resize(cols, rows) {
      terminal.resize(cols, rows);
      pty.resize(cols, rows);
    },
  };
}

test("a whole game typed at once, with every kind of key, is won", async () => {
  const { type, shows, output } = await play();
  expect(output()).toMatch(/38;5;\d+m▆/);
  type(`${LEFT}${RIGHT}ablk13${DOWN}AScjl`);
  await shows(/You won in 7 moves.*Time: \d:\d\d/);
});

test("a disk hovers, a refused drop lifts the other disk, and putting back is no move", { tags: "slow" }, async () => {
  const { type, shows } = await play();
  type("sa");
  await shows(/╔═+╗.*\n +║ +▆+1▆+ +║/);
  type("dad");
  await shows(/╔═+╗\n.*║ +▆+1▆+ +║\n.*Disk 2 cannot go on the smaller disk 1 on C/s);
  type(ESCAPE);
  await shows("Choose a peg");
  type("aah");
  await shows(/Moves 1 \/ 7.*Hint: move disk 2 from A to B/s);
});

test("undo, restart, more and fewer disks, and the solution", { tags: "slow" }, async () => {
  const { type, shows } = await play();
  type("adasu");
  await shows("Moves 1 / 7");
  type("r");
  await shows(/restart.*Press y/s);
  type("y");
  await shows("Moves 0 / 7");
  type("+ab");
  await shows("Moves 1 / 15");
  type("-");
  await shows(/another game.*Press y/s);
  type("y-p");
  await shows("Solved in 3 moves, with help");
});

test("a key stops the solution, and does nothing else", { tags: "slow" }, async () => {
  // This solution would play for hours, so it is still playing however late the key comes.
  const { type, shows } = await play(["--disks", "20"], {}, { cols: 140, rows: 40 });
  type("p");
  await shows(/Moves [1-9][\d,]* \/ 1,048,575.*Playing the solution/s);
  type("-");
  await shows(/\/ 1,048,575.*Choose a peg/s);
});

test("a disk's number is on its colour, and the goal is marked or drawn", { tags: "slow" }, async () => {
  const tower = await play(["--goal", "B"]);
  await tower.shows(/Build the tower on B.*│ +││ +★ +││ +│/s);
  const row = tower
    .screen()
    .split("\n")
    .findIndex((line) => line.includes("▆3"));
  const column = tower.screen().split("\n")[row].indexOf("▆3");
  const [block, number] = [0, 1].map((step) => tower.terminal.buffer.active.getLine(row).getCell(column + step));
  expect(number.getBgColor()).toBe(block.getFgColor());
  const position = await play(["--disks", "10", "--goal", "ABCABCABCA"]);
  await position.shows(/Goal.*▆10▆9▆▆8▆\n.*━┷━━┷━━┷━/s);
});

test("the solution is listed a screenful at a time, and no move is made", { tags: "slow" }, async () => {
  const { type, shows } = await play(["--disks", "5"]);
  type("o");
  await shows(/# Move disks 1-5 from A to C\n {2}# Move disks 1-4.*Lines 1-21 of 46/s);
  type(DOWN);
  await shows("Lines 2-22");
  type(" ");
  await shows("Lines 23-43");
  type("q");
  await shows("Moves 0 / 31");
});

test("an exam offers no help, and its result gives the refused moves", { tags: "slow" }, async () => {
  const { type, shows, screen } = await play(["--disks", "2", "--exam", "--move-limit", "9"]);
  type("p");
  await shows("An exam does not allow that");
  expect(screen()).not.toMatch(/hint|solution|undo/);
  type("ababbacbc");
  await shows(/Moves 4 of 9.*You won in 3 moves.*1 move refused/s);
});

test("ten disks fit 80×24 without colour, and the size of the window is followed", { tags: "slow" }, async () => {
  const { shows, resize, output } = await play(["--disks", "10"], { NO_COLOR: "1" });
  await shows(/Towers of Hanoi.*▆10▆.*q quit/s);
  expect(output()).not.toMatch(/\[(3\d|9\d)[;m]/);
  resize(50, 20);
  await shows("too small");
  resize(140, 40);
  await shows(/▆{20}10/);
});

test.each([
  ["q", ({ type }) => type("q")],
  ["Ctrl-C", ({ type }) => type("\u0003")],
  ["SIGTERM", ({ kill }) => kill("SIGTERM")],
])("%s restores the terminal, and prints how to go on", { tags: "slow" }, async (_, quit) => {
  const game = await play();
  game.type("ad");
  await game.shows("Moves 1");
  expect(game.terminal.buffer.active.type).toBe("alternate");
  quit(game);
  expect(await game.exited).toBe(0);
  await expect.poll(() => game.screen().trim()).toBe("To continue: hanoi play --disks 3 --start AAC");
  expect(game.output().lastIndexOf("[?25h")).toBeGreaterThan(game.output().lastIndexOf("[?25l"));
});

test("a joined game shows moves made elsewhere, and a lost server", { tags: "slow" }, async () => {
  const server = await startApp();
  const path = await server.newGame();
  const { shows, type } = await play(["--server", server.url, "--game", path.slice(-22)]);
  await server.play(path, "AC\nAB");
  await shows("Moves 2 / 7");
  await server.close();
  await shows("Lost the connection");
  type("q");
  await shows(`hanoi play --server ${server.url} --game`);
});

test("the player can quit while the server is stalled", { tags: "slow" }, async () => {
  const server = await serve();
  const { type, exited, shows } = await play(["--server", server.url]);
  server.signal("SIGSTOP");
  type("hhh");
  // The first notice gives way to the second once the request has timed out.
  await shows(/Waiting for the server|Lost the connection/);
  type("q");
  expect(await exited).toBe(0);
  await shows("To continue");
});

test("an exam goes on to its next puzzle, and no key starts another attempt", async () => {
  const server = await startApp();
  const { path, code } = await server.setExam({ puzzles: [{ disks: 1 }, { disks: 1 }] });
  const game = await play(["--server", server.url, "--sit", code, "--name", "Ada"]);
  game.type("ac");
  await game.shows("Puzzle 2 of 2: Ada");
  game.type("ac");
  await game.shows(/Score: 100%.*You won/s);
  game.type("rq");
  await game.exited;
  expect((await server.read(path)).attempts).toMatchObject([{ name: "Ada", score: 1 }]);
});
