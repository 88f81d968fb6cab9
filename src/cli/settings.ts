import { join } from "node:path";
import { type AppOptions, type Config, readConfig, Settings, variableOf } from "../config.ts";

/** The server's settings as a command has them: from its flags, then from the environment, and then by default. */
export async function settingsOf(flags: AppOptions): Promise<AppOptions> {
  const given = { ...fromEnvironment(), ...flags };
  return { ...given, dataDir: given.dataDir ?? (await defaultDataDir(readConfig(given))) };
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
