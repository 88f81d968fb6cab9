import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";

/** The first of these programs on the PATH. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

/** Starts a program, and resolves once its output matches `ready`. */
export async function startProgram(command, args, ready, options = {}) {
  const child = spawn(command, args, { stdio: ["ignore", "pipe", "pipe"], ...options });
  const exited = once(child, "close");
  let output = "";
  const match = await new Promise((resolve, reject) => {
    const hear = (chunk) => {
      output += chunk;
      if (ready.test(output)) resolve(ready.exec(output));
    };
    child.stdout.on("data", hear);
    child.stderr.on("data", hear);
    exited.then(() => reject(new Error(`${command} ended early:\n${output}`)), reject);
  });
  return {
    match,
    pid: child.pid,
    output: () => output,
    signal: (name) => child.kill(name),
    /** Resolves to the exit code. */
    async stop(signal = "SIGKILL") {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
