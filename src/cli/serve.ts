import { writeFile } from "node:fs/promises";
import { type AddressInfo, isIPv6 } from "node:net";
import { join } from "node:path";
import { type Command, Option } from "commander";
import type { FastifyInstance } from "fastify";
import { type AppOptions, type Config, flagOf, readConfig, Settings, variableOf } from "../config.ts";
import { printable } from "../puzzle/error.ts";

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
  command.action((flags: AppOptions) => serve({ ...fromEnvironment(), ...flags }));
}

/** An empty variable counts as unset, as container tools often leave them. */
function fromEnvironment(): AppOptions {
  const values = Object.keys(Settings.shape).map((name) => [name, process.env[variableOf(name)]?.trim()]);
  return Object.fromEntries(values.filter(([, value]) => value));
}

/** A folder can be open in only one server, so each port has its own. A port chosen at random would never come again. */
async function defaultDataDir({ port, redisUrl }: Config): Promise<string> {
  if (port === 0 || redisUrl) return "off";
  // It throws as it loads if the user has no home folder.
  const { default: envPaths } = await import("env-paths").catch(() => {
    throw new Error("This user has no home folder to save games in. Set HANOI_DATA_DIR to a folder, or to off.");
  });
  return join(envPaths("hanoi-server", { suffix: "" }).data, `port-${port}`);
}

function describeStore({ redisUrl, dataDir }: Config): string {
  if (redisUrl) return "Games are kept in Redis";
  return dataDir ? `Games are saved in ${printable(dataDir)}` : "Games are not saved, and end with this server";
}

async function serve(given: AppOptions): Promise<void> {
  const options = { ...given, dataDir: given.dataDir ?? (await defaultDataDir(readConfig(given))) };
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
