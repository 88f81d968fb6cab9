import { connect, type Socket } from "node:net";
import { inTurn, type Server, timed } from "./harness.ts";

// Reads into one reused buffer. Node's HTTP client allocates for each chunk, and would itself be what is measured.

const buffer = Buffer.alloc(2 ** 20);
const sockets = new Map<string, Socket>();
let onBytes: (count: number) => void;

function socketFor({ host, hostname, port }: URL): Socket {
  const callback = (count: number): boolean => {
    onBytes(count);
    return true;
  };
  const known = sockets.get(host);
  const socket = known?.writable
    ? known
    : connect({ host: hostname, port: Number(port), onread: { buffer, callback } });
  sockets.set(host, socket.unref());
  return socket;
}

/** Resolves to the size of the body, which is thrown away. One download at a time. */
export function download(address: string): Promise<number> {
  const url = new URL(address);
  return new Promise((resolve, reject) => {
    let received: number | undefined;
    let length = Number.NaN;
    let tail = "";
    onBytes = (count) => {
      if (received === undefined) {
        const [head = ""] = buffer.toString("latin1", 0, Math.min(count, 1024)).split("\r\n\r\n");
        if (!head.startsWith("HTTP/1.1 200")) reject(new Error(`${address}: ${head}`));
        length = Number(/content-length: (\d+)/.exec(head)?.[1]);
        received = -(head.length + 4);
      }
      received += count;
      tail = (tail + buffer.toString("latin1", Math.max(0, count - 7), count)).slice(-7);
      if (received === length || tail === "\r\n0\r\n\r\n") resolve(received);
    };
    socketFor(url).write(`GET ${url.pathname}${url.search} HTTP/1.1\r\nHost: bench\r\n\r\n`);
  });
}

/** Times a download in turn with as many constant bytes from the baseline. */
export async function besideConstantBytes(
  url: string,
  bare: Server,
  rounds: (bytes: number) => number,
): Promise<{ ours: number; constant: number }> {
  const bytes = await download(url);
  return inTurn(
    { ours: timed(() => download(url)), constant: timed(() => download(`${bare.url}/bytes/${bytes}`)) },
    rounds(bytes),
  );
}
