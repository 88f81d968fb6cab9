import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createClient } from "redis";
import { findProgram, freePorts, startProgram } from "./programs.ts";

const program = findProgram("redis-server", "valkey-server");
export const hasRedis = program !== undefined;

export const DURABLE = ["--appendonly", "yes", "--appendfsync", "always"];

/** A real Redis on a free loopback port, with a folder of its own. */
export async function startRedis(extraArgs = [], password = "") {
  const [port, busPort] = await freePorts(2);
  const folder = mkdtempSync(join(tmpdir(), "hanoi-redis-"));
  const args = ["--bind", "127.0.0.1", "--port", port, "--cluster-port", busPort, "--dir", folder, "--save", ""];
  if (password) args.push("--requirepass", password);
  const launch = () => startProgram(program, [...args, ...extraArgs].map(String), /Ready to accept connections/);
  let server = await launch();
  const url = `redis://${password ? `:${encodeURIComponent(password)}@` : ""}127.0.0.1:${port}`;
  return {
    url,
    port,
    busPort,
    pid: server.pid,
    async command(...words) {
      const client = await createClient({ url })
        .on("error", () => {})
        .connect();
      return client
        .sendCommand(words.map((word) => (Buffer.isBuffer(word) ? word : String(word))))
        .finally(() => client.destroy());
    },
    signal: (name) => server.signal(name),
    kill: () => server.stop(),
    async revive() {
      server = await launch();
    },
    async stop() {
      await server.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
