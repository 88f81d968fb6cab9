import { once } from "node:events";
import { PassThrough } from "node:stream";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { linesOf } from "../common/lines.ts";
import { createMcpServer } from "../mcp/server.ts";
import { type HostFlags, openHost, seatOf } from "./host.ts";
import { print } from "./print.ts";

const MAX_MESSAGE = 1024 * 1024;
/** The code that JSON-RPC gives it. */
const INVALID_REQUEST = -32600;

export async function mcp(flags: HostFlags): Promise<void> {
  const task = { game: flags.game, seat: seatOf(flags) };
  const { api } = await openHost(flags);
  // A wrong id is for the person who starts this to hear of, not the agent.
  if (flags.game !== undefined) await api.read(flags.game);
  // If the transport saw its input end, it would drop the replies to calls that are still under way.
  const input = new PassThrough();
  serveStdio(() => createMcpServer(api, task), { transport: new StdioServerTransport(input) });
  for await (const line of linesOf(process.stdin, MAX_MESSAGE)) {
    // A line that is too long would make the transport close without a word.
    if (line === null) await refuseLongMessage();
    else if (!input.write(`${line}\n`)) await once(input, "drain");
  }
}

function refuseLongMessage(): Promise<void> {
  const message = "A message may be at most 1 MiB. This one was left out.";
  console.error(`hanoi: ${message}`);
  process.exitCode = 2;
  return print(`${JSON.stringify({ jsonrpc: "2.0", error: { code: INVALID_REQUEST, message } })}\n`);
}
