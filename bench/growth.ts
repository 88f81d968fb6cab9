import {
  call,
  heading,
  inTurn,
  type Launch,
  ms,
  newGame,
  ratio,
  row,
  type Server,
  startProduct,
  temporaryFolder,
  timed,
} from "./harness.ts";
import { CONNECTIONS, createGames, load, moveScript, post, type Script } from "./load.ts";

const REQUESTS = 10_000;
const ROOMY = { maxGames: 2_000_000, maxMoves: 100_000_000 };

async function bytesEach(server: Server, count: number, work: () => Promise<unknown>): Promise<string> {
  const before = await server.memory();
  await work();
  return (((await server.memory()).used - before.used) / count).toFixed(1);
}

export async function memory(): Promise<void> {
  const server = await startProduct(ROOMY);
  const played = await createGames(server, 1000);
  const script = moveScript(played);
  await load(server, script, 50_000);

  heading("Memory", "Bytes");
  let games: string[] = [];
  const idle = await bytesEach(server, 100_000, async () => {
    games = await createGames(server, 100_000);
  });
  row("An idle ten-disk game", idle);
  const first = await bytesEach(server, 100_000, () => load(server, moveScript(games), 100_000));
  row("A ten-disk game that has had a move", (Number(idle) + Number(first)).toFixed(1));
  row("A further move, played singly", await bytesEach(server, 500_000, () => load(server, script, 500_000)));
  const body = await call(`${server.url}/solution?disks=20&limit=all`);
  row(
    "A move in a list",
    await bytesEach(server, 2 ** 20, async () => call(`${await newGame(server, 20)}/moves`, body)),
  );
  await server.stop();
}

/** Measures how long a fixed number of requests takes. */
function timeOf(server: Server, script: Script): () => Promise<number> {
  return timed(() => load(server, script, REQUESTS));
}

export async function growth(): Promise<void> {
  heading("Growth", "Times as long");
  await growthInGames();
  await growthInMoves();
}

async function growthInGames(): Promise<void> {
  const smallServer = await startProduct(ROOMY);
  const fullServer = await startProduct(ROOMY);
  const allGames = await createGames(fullServer, 1_000_000);
  const measures = {
    alone: timeOf(smallServer, moveScript(await createGames(smallServer, 1000))),
    amongMany: timeOf(fullServer, moveScript(await createGames(fullServer, 1000))),
    spreadOverAll: timeOf(fullServer, moveScript(allGames)),
  };
  const time = await inTurn(measures, 21);
  row("A move in 1,000 games among 1,000,000, against 1,000 alone", ratio(time.amongMany, time.alone));
  row("The same, with the moves spread over all 1,000,000", ratio(time.spreadOverAll, time.alone));
  await smallServer.stop();
  await fullServer.stop();
}

async function growthInMoves(): Promise<void> {
  const server = await startProduct(ROOMY);
  async function gamesAfter(moveCount: number): Promise<string[]> {
    const games = await createGames(server, CONNECTIONS);
    for (const game of games) await call(`${server.url}${game}/moves`, "AB\nBC\nCA\n".repeat(moveCount / 3));
    return games;
  }
  const shortGames = await gamesAfter(9);
  const longGames = await gamesAfter(1_000_002);
  async function compare(scriptFor: (games: string[]) => Script, rounds: number): Promise<string> {
    const measures = { short: timeOf(server, scriptFor(shortGames)), long: timeOf(server, scriptFor(longGames)) };
    const time = await inTurn(measures, rounds);
    return ratio(time.long, time.short);
  }
  row("A move after 1,000,000 moves, against one early in a game", await compare(moveScript, 21));
  row("An undo, likewise", await compare(undoScript, 15));
  await server.stop();
}

function undoScript(games: string[]): Script {
  return (connection) => post(`${games[connection]}/undo`, "");
}

/** With 167 moves in each, so many games fill both default caps. */
export const MAX_GAMES = 100_000;

/** Measures the start of a server whose folder has so many games of 167 moves. */
export async function startWithGames(count: number, launch?: Launch): Promise<{ time: number; megabytes: number }> {
  const settings = { dataDir: temporaryFolder() };
  const server = await startProduct(settings, launch);
  const games = await createGames(server, count);
  const moves = JSON.stringify(Array.from({ length: 167 }, (_, index) => ["AB", "BC", "CA"][index % 3]));
  await load(server, () => post(`${games.pop()}/moves`, moves), count);
  await server.stop();
  const { time } = await inTurn({ time: timed(async () => (await startProduct(settings, launch)).stop()) }, 3);
  const restarted = await startProduct(settings, launch);
  const { peak } = await restarted.memory();
  await restarted.stop();
  return { time, megabytes: peak / 1e6 };
}

export async function restart(): Promise<void> {
  heading("Starting with saved games", "Time", "Peak MB");
  for (const count of [0, 1000, MAX_GAMES]) {
    const { time, megabytes } = await startWithGames(count);
    row(`${count.toLocaleString("en")} games of 167 moves`, ms(time), megabytes.toFixed(0));
  }
}
