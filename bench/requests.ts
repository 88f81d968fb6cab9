import { hasRedis, startRedis } from "../test/support/redis.ts";
import { heading, inTurn, pin, ratio, row, type Server, startBaseline, startProduct } from "./harness.ts";
import { createGames, createScript, load, moveScript, readScript, type Script } from "./load.ts";

const REQUESTS = 10_000;
const ROUNDS = 15;

export async function requests(): Promise<void> {
  const [bare, product] = [await startBaseline(), await startProduct({ maxGames: 1_000_000 })];
  const redis = hasRedis ? await startRedis() : undefined;
  const onRedis = redis && (await startProduct({ redisUrl: redis.url }));
  if (redis) pin(redis.pid, 1);
  const games = await createGames(product, 1000);
  const rate = (server: Server, script: Script) => () => load(server, script, REQUESTS);

  const rates = await inTurn(
    {
      "Bare Fastify route": rate(bare, moveScript(games)),
      "The same, batched as the product is": rate(bare, moveScript(games.map((path) => `/batched${path}`))),
      "A move": rate(product, moveScript(games)),
      "Reading a game": rate(product, readScript(games)),
      "A hint": rate(product, readScript(games, "/hint")),
      "Creating a game": rate(product, createScript),
      "Towers as text": rate(product, readScript(games, "?format=text")),
      "Towers as SVG": rate(product, readScript(games, "?format=svg")),
      ...(onRedis && { "A move on Redis": rate(onRedis, moveScript(await createGames(onRedis, 1000))) }),
    } as Record<string, () => Promise<number>>,
    ROUNDS,
  );
  heading("Small requests", "Per second", "Of the bare route");
  for (const [name, value] of Object.entries(rates)) {
    row(name, value.toFixed(0), ratio(value, rates["Bare Fastify route"] as number));
  }
  for (const server of [bare, product, onRedis]) server?.stop();
  await redis?.stop();
}
