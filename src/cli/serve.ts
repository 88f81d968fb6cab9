import { writeFile } from "node:fs/promises";
import { type AddressInfo, isIPv6 } from "node:net";
import { type Command, Option } from "commander";
import type { FastifyInstance } from "fastify";
import { type AppOptions, type Config, flagOf, readConfig, Settings, variableOf } from "../config.ts";
import { printable } from "../puzzle/error.ts";
import { settingsOf } from "./settings.ts";

const LISTEN_ERRORS: Record<string, string> = {
  EADDRINUSE: "the port is in use. Choose another with PORT or --port.",
  EACCES: "this user may not open the port. Choose another with PORT or --port.",
};

export function defineServe(command: Command): void {
  const defaults: Record<string, unknown> = readConfig({});
  for (const [name, { description }] of Object.entries(Settings.shape)) {
    const fallback = defaults[name];
    const flag = `${flagOf(name)} ${typeof fallback === "boolean" ? "[boolean]" : "<value>"}`;
    const hasDefault = fallback !== undefined && fallback !== "";
    const note = hasDefault ? `${variableOf(name)}, default: ${fallback}` : variableOf(name);
    command.addOption(new Option(flag, `${description} (${note})`));
  }
  command.action((flags: AppOptions) => serve(flags));
}

function describeStore({ redisUrl, dataDir }: Config): string {
  if (redisUrl) return "Games are kept in Redis";
  return dataDir ? `Games are saved in ${printable(dataDir)}` : "Games are not saved, and end with this server";
}

async function serve(flags: AppOptions): Promise<void> {
  const options = await settingsOf(flags);
  const config = readConfig(options);
  const { port, host, basePath } = config;
  const { buildApp } = await import("../app.ts");
  const app = await buildApp(options);
  try {
    // For "localhost" Fastify would start a second server, which none of our limits on connections cover.
    await app.listen({ port, host: host === "localhost" ? "127.0.0.1" : host });
  } catch (error) {
    await app.close();
    const { code = "", message } = error as NodeJS.ErrnoException;
    const advice = LISTEN_ERRORS[code] ?? `check HANOI_HOST or --host (${message}).`;
    throw new Error(`Cannot listen on ${host} port ${port}: ${advice}`);
  }

  closeOnSignals(app);

  const url = `${originOf(app, host)}${basePath}`;
  // The Docker image's health check reads this, since it cannot see the flags.
  if (process.env.HANOI_URL_FILE) await writeFile(process.env.HANOI_URL_FILE, url);
  console.log(`Play at ${url}\nSwagger UI at ${url}/docs\n${describeStore(config)}`);
}

function closeOnSignals(app: FastifyInstance): void {
  let isStopping = false;
  for (const signal of ["SIGTERM", "SIGINT"]) {
    process.on(signal, () => {
      // Under npm, one Ctrl-C arrives twice.
      if (isStopping) return;
      isStopping = true;
      void app.close().then(() => app.log.info(`Stopped on ${signal}`));
    });
  }
}

/** Where a browser on this machine finds the server. */
function originOf(app: FastifyInstance, host: string): string {
  const { port } = app.server.address() as AddressInfo;
  const listensEverywhere = host === "0.0.0.0" || host === "::";
  if (listensEverywhere) return `http://localhost:${port}`;
  return isIPv6(host) ? `http://[${host}]:${port}` : `http://${host}:${port}`;
}
