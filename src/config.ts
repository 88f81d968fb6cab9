import { resolve } from "node:path";
import { z } from "zod";
import { booleanInput, integerInput } from "./common/schemas.ts";
import { errorAt, invalid, malformed } from "./puzzle/error.ts";
import { MAX_GAME_DISKS } from "./puzzle/limits.ts";

const TEN_YEARS = 315_360_000;

function listOf(isValid: (item: string) => boolean, error: string): z.ZodType<string[], string> {
  return z
    .string({ error })
    .transform((text) => text.split(",").map((item) => item.trim().replace(/\/$/, "").toLowerCase()))
    .refine((items) => items.every(isValid), { error });
}

function isOrigin(text: string): boolean {
  return text === "*" || URL.parse(text)?.origin === text;
}

const AddressRange = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

/** A range of /0 would trust everyone, and Fastify refuses it. */
function isAddressRange(text: string): boolean {
  return AddressRange.safeParse(text).success && !text.endsWith("/0");
}

const REDIS_SCHEME = /^rediss?:\/\/./;
/** The path of a Redis URL is empty, or the number of a database: "/2". */
const DATABASE_PATH = /^\/?\d*$/;
/** A "%" that starts no escape, as in a password that was not encoded. */
const BROKEN_ESCAPE = /%(?![\da-f]{2})/i;

function isRedisUrl(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && REDIS_SCHEME.test(text) && DATABASE_PATH.test(url.pathname) && !BROKEN_ESCAPE.test(text);
}

/** It matches "", "/hanoi" and "/apps/hanoi-2.0", but not "/../x". */
const BASE_PATH = /^(?:\/[\w~-][\w.~-]*)*$/;

/** "hanoi/" and "//hanoi" become "/hanoi", and "/" becomes "". */
function withLeadingSlashes(path: string): string {
  const segments = path.split("/").filter((segment) => segment !== "");
  return segments.map((segment) => `/${segment}`).join("");
}

const LOG_LEVELS = ["silent", "fatal", "error", "warn", "info", "debug", "trace"] as const;

/** Each setting is also an environment variable and a flag of `hanoi serve`. */
export const Settings = z.strictObject({
  port: integerInput(0, 65_535).default(3000).describe("the port to listen on"),
  host: z
    .string()
    .min(1, "expected an address")
    .default("127.0.0.1")
    .describe("the address to listen on; 0.0.0.0 lets other machines connect"),
  basePath: z
    .string()
    .transform(withLeadingSlashes)
    .refine((path) => BASE_PATH.test(path), "expected a path such as /hanoi")
    .default("")
    .describe("serve everything under this path, such as /hanoi"),
  maxDisks: integerInput(1, MAX_GAME_DISKS).default(MAX_GAME_DISKS).describe("the most disks that a game may have"),
  maxGames: integerInput(1, 2 ** 23)
    .default(100_000)
    .describe("the most games to hold in memory"),
  maxMoves: integerInput(1)
    .default(2 ** 24)
    .describe("the most moves to hold in memory, in all games together"),
  ttlSeconds: integerInput(1, TEN_YEARS).default(86_400).describe("how long a game is kept after its last change"),
  examDays: integerInput(1, 3650).default(180).describe("how long an exam and its results are kept"),
  rateLimit: integerInput(0)
    .default(6000)
    .describe("how many new games, solutions and gradings one client may ask for in a minute; 0 means no limit"),
  maxBulk: integerInput(1).default(16).describe("this many large uploads may run at once, and as many large downloads"),
  maxStreams: integerInput(1).default(4096).describe("the most event streams that may be open"),
  maxConnections: integerInput(1).default(8192).describe("the most connections that may be open"),
  requestTimeoutSeconds: integerInput(1, 86_400).default(60).describe("how long a request may take to arrive"),
  dataDir: z
    .string()
    .min(1, "expected a folder, or off")
    .transform((folder) => (folder.toLowerCase() === "off" ? undefined : resolve(folder)))
    .optional()
    .describe(
      "the folder to save games in, or off to save none; by default each port has a folder in your home folder",
    ),
  redisUrl: z
    .string()
    .refine(isRedisUrl, "expected a URL such as redis://localhost:6379, with any password percent-encoded")
    .optional()
    .describe("keep games in this Redis, not in memory"),
  redisCluster: booleanInput().default(false).describe("set this if the Redis URL names a node of a cluster"),
  corsOrigins: listOf(isOrigin, "expected * or origins such as https://example.org, separated by commas")
    .prefault("*")
    .describe("the origins whose pages may call the API, separated by commas"),
  trustProxy: listOf(isAddressRange, "expected IP addresses or CIDR ranges, separated by commas")
    .optional()
    .describe("the addresses of the proxies whose X-Forwarded-For header is trusted"),
  logLevel: z
    .enum(LOG_LEVELS, { error: `expected one of ${LOG_LEVELS.join(", ")}` })
    .default("info")
    .describe("how much to log; debug adds a line for each request"),
});

export type Config = z.output<typeof Settings>;

/** Any of the settings, as its value or as the text that an environment variable would hold. */
export type AppOptions = {
  readonly [Name in keyof Config]?: (Config[Name] extends string[] | undefined ? never : Config[Name]) | string;
};

/** These settings are about the server as a whole, so an application that registers the plugin decides them itself. */
const HOST_SETTINGS = {
  basePath: "the option prefix",
  corsOrigins: "@fastify/cors",
  trustProxy: "Fastify's option trustProxy",
  maxConnections: "app.server.maxConnections",
  requestTimeoutSeconds: "Fastify's option requestTimeout",
  logLevel: "Fastify's option logger",
} satisfies Partial<Record<keyof Config, string>>;

export type PluginOptions = Omit<AppOptions, keyof typeof HOST_SETTINGS> & { readonly prefix?: string };

export function withoutHostSettings(options: AppOptions): PluginOptions {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !Object.hasOwn(HOST_SETTINGS, name)));
}

export function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
}

export function variableOf(name: string): string {
  return name === "port" ? "PORT" : `HANOI_${name.replace(/[A-Z]/g, "_$&").toUpperCase()}`;
}

/** The message never repeats the value, which may hold a password. */
export function readConfig(options: AppOptions): Config {
  const refuse = (field: string, message: string): Error =>
    errorAt(`${variableOf(field)} (${flagOf(field)})`, "invalid-request", { field, summary: `${message}.` });
  const { data, error } = Settings.safeParse(options);
  if (error) {
    const [{ path, message }] = error.issues as [z.core.$ZodIssue];
    throw path.length > 0 ? refuse(String(path[0]), message) : malformed("settings", message);
  }
  if (data.redisCluster && !data.redisUrl) throw refuse("redisCluster", `it needs ${variableOf("redisUrl")}`);
  return data;
}

export function readPluginConfig(options: AppOptions): Config {
  for (const [name, replacement] of Object.entries(HOST_SETTINGS)) {
    const isGiven = options[name as keyof Config] !== undefined;
    if (isGiven)
      throw invalid(name, `this is the host's to decide, so the plugin does not take it. Use ${replacement}.`);
  }
  return readConfig(options);
}

/** A Fastify prefix as a base path. Our links are made from it, so it can have no parameter, as "/:school" has. */
export function readPrefix(prefix: string): string {
  const basePath = withLeadingSlashes(prefix);
  if (!BASE_PATH.test(basePath)) throw invalid("prefix", "expected a fixed path, such as /hanoi.");
  return basePath;
}
