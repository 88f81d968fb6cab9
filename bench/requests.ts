import { hasRedis, startRedis } from "../test/support/redis.ts";
import { call, heading, inTurn, pin, ratio, row, type Server, startBaseline, startProduct } from "./harness.ts";
import { CONNECTIONS, createGames, createScript, load, moveScript, post, readScript, type Script } from "./load.ts";

const ROUNDS = 15;
const BARE = "Bare Fastify route";
const BATCHED = "The same, batched as the product is";

type Runs = Record<string, readonly [Server, Script]>;

async function compare(title: string, runs: Runs, count: number, connections: number): Promise<void> {
  const measures = Object.entries(runs).map(([name, [server, script]]) => [
    name,
    () => load(server, script, count, { connections }),
  ]);
  const rates: Record<string, number> = await inTurn(Object.fromEntries(measures), ROUNDS);
  heading(title, "Per second", "Share of the bare route", "Share of the batched one");
  for (const [name, rate] of Object.entries(rates)) {
    row(name, rate.toFixed(0), ratio(rate, rates[BARE] as number), ratio(rate, rates[BATCHED] as number));
  }
}

async function createSittings(server: Server, count: number): Promise<string[]> {
  const { code } = JSON.parse(String(await call(`${server.url}/exams`, '{"disks":10}')));
  return createGames(server, count, () => post("/games", JSON.stringify({ sit: code, name: "Student" })));
}

export async function requests(): Promise<void> {
  const bare = await startBaseline();
  const saved = await startProduct();
  const unsaved = await startProduct({ dataDir: "off" });
  const filling = await startProduct({ maxGames: 1_000_000 });
  const redis = hasRedis ? await startRedis() : undefined;
  const onRedis = redis && (await startProduct({ redisUrl: redis.url }));
  if (redis) pin(redis.pid, 1);
  const games = await createGames(saved, 1000);

  const moves: Runs = {
    [BARE]: [bare, moveScript(games)],
    [BATCHED]: [bare, moveScript(games.map((path) => `/batched${path}`))],
    "A move, saved": [saved, moveScript(games)],
    "A move, with saving off": [unsaved, moveScript(await createGames(unsaved, 1000))],
    ...(onRedis && { "A move on Redis": [onRedis, moveScript(await createGames(onRedis, 1000))] }),
  };
  const others: Runs = {
    "A move in an exam, saved": [saved, moveScript(await createSittings(saved, 1000))],
    "Reading a game": [saved, readScript(games)],
    "A hint": [saved, readScript(games, "/hint")],
    "Towers as text": [saved, readScript(games, "?format=text")],
    "Towers as SVG": [saved, readScript(games, "?format=svg")],
    "Creating a game, saved": [filling, createScript],
  };
  await compare(`${CONNECTIONS} clients`, { ...moves, ...others }, 10_000, CONNECTIONS);
  await compare("One client", moves, 1000, 1);
  for (const server of [bare, saved, unsaved, filling, onRedis]) await server?.stop();
  await redis?.stop();
}
