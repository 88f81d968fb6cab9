import { once } from "node:events";
import { connect } from "node:net";
import { detach } from "../src/common/memoize.ts";
import type { Server } from "./harness.ts";

// Raw sockets, because Node's HTTP client is slower than the servers it would measure.

export const CONNECTIONS = 64;
const MOVES = ["AB", "BC", "CA"].map(([from, to]) => JSON.stringify({ from, to }));

/** Gives the next request for a connection. */
export type Script = (connection: number) => string;

export function get(path: string): string {
  return `GET ${path} HTTP/1.1\r\nHost: bench\r\n\r\n`;
}

export function post(path: string, json: string): string {
  return `POST ${path} HTTP/1.1\r\nHost: bench\r\nContent-Type: application/json\r\nContent-Length: ${json.length}\r\n\r\n${json}`;
}

/** Sends `count` requests, one at a time on each connection, and resolves to requests per second. */
export async function load(
  server: Server,
  script: Script,
  count: number,
  { connections = CONNECTIONS, onReply }: { connections?: number; onReply?: (reply: string) => void } = {},
): Promise<number> {
  const sockets = Array.from({ length: connections }, () => connect(Number(new URL(server.url).port), "127.0.0.1"));
  await Promise.all(sockets.map((socket) => once(socket, "connect")));
  let unsent = count;
  const start = performance.now();
  const runs = sockets.map(
    (socket, connection) =>
      new Promise<void>((resolve, reject) => {
        let reply = "";
        const next = (): unknown => (unsent-- > 0 ? socket.write(script(connection), "latin1") : resolve());
        socket.on("error", reject).on("data", (chunk: Buffer) => {
          reply += chunk.toString("latin1");
          const length = Number(/content-length: (\d+)/.exec(reply)?.[1]);
          if (reply.length !== reply.indexOf("\r\n\r\n") + 4 + length) return;
          if (!reply.startsWith("HTTP/1.1 20")) return reject(new Error(reply));
          onReply?.(reply);
          reply = "";
          next();
        });
        next();
      }),
  );
  await Promise.all(runs);
  const rate = (1000 * count) / (performance.now() - start);
  for (const socket of sockets) socket.destroy();
  return rate;
}

export const createScript: Script = () => post("/games", '{"disks":10}');

export async function createGames(server: Server, count: number, script: Script = createScript): Promise<string[]> {
  const paths: string[] = [];
  const onReply = (reply: string): unknown => paths.push(detach(/location: (\S+)/.exec(reply)?.[1] ?? ""));
  await load(server, script, count, { onReply });
  return paths;
}

/** Each connection takes its own games in turn, and moves their smallest disk round in a circle. */
export function moveScript(games: string[]): Script {
  const played = new Uint32Array(games.length);
  const turns = Array.from({ length: CONNECTIONS }, (_, connection) => connection);
  return (connection) => {
    const game = turns[connection] as number;
    turns[connection] = game + CONNECTIONS < games.length ? game + CONNECTIONS : connection;
    const moves = played[game] as number;
    played[game] = moves + 1;
    return post(`${games[game]}/moves`, MOVES[moves % 3] as string);
  };
}

export function readScript(games: string[], suffix = ""): Script {
  let turn = 0;
  return () => get(games[turn++ % games.length] + suffix);
}
