import { spawnSync } from "node:child_process";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { heading, inTurn, ms, ratio, row, timed } from "./harness.ts";

const CLI = "dist/src/cli/main.js";

function node(args: string[], input?: Buffer): Buffer {
  const { status, stdout } = spawnSync(process.execPath, args, { input, maxBuffer: 2 ** 30 });
  if (status !== 0) throw new Error(`node ${args.join(" ")} exited with ${status}`);
  return stdout;
}

const hanoi = (args: string, input?: Buffer): Buffer => node([CLI, ...args.split(" ")], input);

export async function commands(): Promise<void> {
  const small = hanoi("solve");
  const large = hanoi("solve --disks 20");
  const time = await inTurn({
    "node, doing nothing": timed(() => node(["--eval", "0"])),
    "hanoi solve": timed(() => hanoi("solve")),
    "hanoi solve --disks 20": timed(() => hanoi("solve --disks 20")),
    "hanoi verify": timed(() => hanoi("verify", small)),
    "hanoi verify --disks 20": timed(() => hanoi("verify --disks 20", large)),
    "hanoi generate --disks 20 --count 1000": timed(() => hanoi("generate --disks 20 --count 1000 --seed 1")),
  });
  heading("Commands", "Time", "Times as long as Node's start");
  for (const [name, value] of Object.entries(time)) row(name, ms(value), ratio(value, time["node, doing nothing"]));
}

export async function mcp(): Promise<void> {
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [CLI, "mcp"] }));
  heading("An MCP call", "Time", "Times as long as a ping");
  for (const disks of [3, 20]) {
    await client.callTool({ name: "start_game", arguments: { disks } });
    let moves = 0;
    const move = async (): Promise<void> => {
      const [from, to] = ["AB", "BC", "CA"][moves++ % 3] as string;
      if ((await client.callTool({ name: "move", arguments: { from, to } })).isError) throw new Error("A move failed.");
    };
    const time = await inTurn({ ping: timed(() => client.ping()), move: timed(move) }, 501);
    row(`A move among ${disks} disks`, ms(time.move), ratio(time.move, time.ping));
  }
  await client.close();
}
