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

const END_OF_HEAD = "\r\n\r\n";
const END_OF_CHUNKED_BODY = "\r\n0\r\n\r\n";

/** Resolves to the size of the body, which is thrown away. Only one download may run at a time. */
export function download(address: string): Promise<number> {
  const url = new URL(address);
  return new Promise((resolve, reject) => {
    let head: string | undefined;
    let receivedBytes = 0;
    let lastBytes = "";
    onBytes = (count) => {
      head ??= buffer.toString("latin1", 0, Math.min(count, 1024)).split(END_OF_HEAD)[0] as string;
      if (!head.startsWith("HTTP/1.1 200")) reject(new Error(`${address}: ${head}`));
      receivedBytes += count;
      const newLastBytes = buffer.toString("latin1", Math.max(0, count - END_OF_CHUNKED_BODY.length), count);
      lastBytes = (lastBytes + newLastBytes).slice(-END_OF_CHUNKED_BODY.length);

      const bodyBytes = receivedBytes - head.length - END_OF_HEAD.length;
      const statedBytes = /content-length: (\d+)/.exec(head)?.[1];
      const isComplete = statedBytes ? bodyBytes === Number(statedBytes) : lastBytes === END_OF_CHUNKED_BODY;
      if (isComplete) resolve(bodyBytes);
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
