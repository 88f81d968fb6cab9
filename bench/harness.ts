import { fork, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";

export interface Server {
  readonly url: string;
  readonly pid: number | undefined;
  memory(): Promise<{ used: number; peak: number }>;
  stop(): Promise<unknown>;
}

/** Where `taskset` exists, servers get one core, and the load and Redis share another. */
export function pin(pid: number | undefined, core: number): boolean {
  return spawnSync("taskset", ["--all-tasks", "--cpu-list", "--pid", String(core), String(pid)]).status === 0;
}

export interface Launch {
  /** The URL of another build's library. */
  readonly library?: string;
  /** A program that runs Node, with its arguments. */
  readonly launcher?: readonly string[];
}

async function start(
  settings: object | null,
  { library = "hanoi-server", launcher = [] }: Launch = {},
): Promise<Server> {
  const [execPath, ...execArgv] = [...launcher, process.execPath, "--import", "tsx", "--expose-gc"];
  const child = fork(new URL("server.ts", import.meta.url), [JSON.stringify(settings), library], {
    execPath,
    execArgv,
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const [url] = await once(child, "message");
  pin(child.pid, 0);
  return {
    url,
    pid: child.pid,
    memory: async () => {
      child.send("memory");
      return (await once(child, "message"))[0];
    },
    stop: () => {
      child.kill();
      return once(child, "exit");
    },
  };
}

const SCRATCH = mkdtempSync(join(tmpdir(), "hanoi-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true, maxRetries: 5 }));

export const temporaryFolder = (): string => mkdtempSync(join(SCRATCH, "data-"));

/** It saves its games, as `hanoi serve` does, unless the settings say otherwise. */
export const startProduct = (settings: object = {}, launch?: Launch): Promise<Server> =>
  start({ dataDir: temporaryFolder(), ...settings }, launch);
export const startBaseline = (): Promise<Server> => start(null);

const agent = new Agent({ keepAlive: true, timeout: 20_000 });

/** Rejects unless the reply is a success. With a body, it is a POST. */
export async function call(url: string, body?: Buffer | string): Promise<Buffer> {
  const options = body === undefined ? {} : { method: "POST", headers: { "content-type": "application/json" } };
  const [reply] = await once(request(url, { ...options, agent }).end(body), "response");
  const bytes = Buffer.concat(await reply.toArray());
  if (reply.statusCode >= 300) throw new Error(`${reply.statusCode} from ${url}: ${bytes}`);
  return bytes;
}

/** Rejects unless the reply has this value in this field. */
export async function expectField(url: string, body: Buffer | string, field: string, value: unknown): Promise<void> {
  const reply = JSON.parse((await call(url, body)).toString());
  if (reply[field] !== value) throw new Error(`Wrong reply from ${url}: ${JSON.stringify(reply)}`);
}

export async function newGame({ url }: Server, disks: number): Promise<string> {
  return `${url}/games/${JSON.parse((await call(`${url}/games`, JSON.stringify({ disks }))).toString()).id}`;
}

export function timed(work: () => unknown): () => Promise<number> {
  return async () => {
    const start = performance.now();
    await work();
    return performance.now() - start;
  };
}

/** Runs the measures in turn, round after round, and returns each one's median. The first round only warms up. */
export async function inTurn<Name extends string>(
  measures: Record<Name, () => Promise<number>>,
  rounds = 7,
): Promise<Record<Name, number>> {
  const runs = Object.entries<() => Promise<number>>(measures).map(([name, measure]) => ({
    name,
    measure,
    results: [] as number[],
  }));
  for (let round = 0; round <= rounds; round++) {
    for (const { measure, results } of runs) results.push(await measure());
  }
  const medians = runs.map(({ name, results }) => [name, results.slice(1).sort((a, b) => a - b)[rounds >> 1]]);
  return Object.fromEntries(medians);
}

/** The longest time that the probe takes, sent again and again while the work runs. */
export async function longestWhile(work: Promise<unknown>, probe: () => Promise<unknown>): Promise<number> {
  let isBusy = true;
  void work.then(() => {
    isBusy = false;
  });
  let longest = 0;
  while (isBusy) longest = Math.max(longest, await timed(probe)());
  return longest;
}

export function heading(...columns: string[]): void {
  console.log(`\n| ${columns.join(" | ")} |\n|${" --- |".repeat(columns.length)}`);
}

export function row(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export const ms = (time: number): string => `${time.toFixed(time < 10 ? 2 : 0)} ms`;
export const ratio = (value: number, baseline: number): string => (value / baseline).toFixed(2);
