import {
  call,
  heading,
  inTurn,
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

export async function growth(): Promise<void> {
  const few = await startProduct(ROOMY);
  const many = await startProduct(ROOMY);
  const long = await startProduct(ROOMY);
  const rate = (server: Server, script: Script) => () => load(server, script, REQUESTS);
  const withHistory = async (circles: number): Promise<string[]> => {
    const games = await createGames(long, CONNECTIONS);
    for (const game of games) await call(`${long.url}${game}/moves`, "AB\nBC\nCA\n".repeat(circles));
    return games;
  };
  const undoScript =
    (games: string[]): Script =>
    (connection) =>
      post(`${games[connection]}/undo`, "");
  const young = await withHistory(3);
  const old = await withHistory(333_334);
  const crowd = await createGames(many, 1_000_000);
  const active = moveScript(await createGames(many, 1000));
  const everyGame = moveScript(crowd);

  const alone = rate(few, moveScript(await createGames(few, 1000)));
  const among = await inTurn({ alone, active: rate(many, active), spread: rate(many, everyGame) }, 21);
  for (const server of [few, many]) await server.stop();
  const moves = await inTurn({ young: rate(long, moveScript(young)), old: rate(long, moveScript(old)) }, 21);
  const undos = await inTurn({ young: rate(long, undoScript(young)), old: rate(long, undoScript(old)) }, 15);
  heading("Growth", "Times as long");
  row("A move in 1,000 games among 1,000,000, against 1,000 alone", ratio(among.alone, among.active));
  row("The same, with the moves spread over all 1,000,000", ratio(among.alone, among.spread));
  row("A move after 1,000,000 moves, against one early in a game", ratio(moves.young, moves.old));
  row("An undo, likewise", ratio(undos.young, undos.old));
  await long.stop();
}

export async function restart(): Promise<void> {
  heading("Starting with saved games", "Time", "Peak MB");
  // 167 moves in each of 100,000 games fill both default caps.
  for (const count of [0, 1000, 100_000]) {
    const settings = { dataDir: temporaryFolder() };
    const server = await startProduct(settings);
    const games = await createGames(server, count);
    const moves = JSON.stringify(Array.from({ length: 167 }, (_, index) => ["AB", "BC", "CA"][index % 3]));
    await load(server, () => post(`${games.pop()}/moves`, moves), count);
    await server.stop();
    const { start } = await inTurn({ start: timed(async () => (await startProduct(settings)).stop()) }, 3);
    const restarted = await startProduct(settings);
    row(
      `${count.toLocaleString("en")} games of 167 moves`,
      ms(start),
      ((await restarted.memory()).peak / 1e6).toFixed(0),
    );
    await restarted.stop();
  }
}
