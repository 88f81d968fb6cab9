import { call, heading, inTurn, newGame, ratio, row, type Server, startProduct } from "./harness.ts";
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
  row("What its first move adds", await bytesEach(server, 100_000, () => load(server, moveScript(games), 100_000)));
  row("A further move, played singly", await bytesEach(server, 500_000, () => load(server, script, 500_000)));
  const body = await call(`${server.url}/solution?disks=20&limit=all`);
  row(
    "A move in a list",
    await bytesEach(server, 2 ** 20, async () => call(`${await newGame(server, 20)}/moves`, body)),
  );
  server.stop();
}

export async function growth(): Promise<void> {
  const [few, many, long] = [await startProduct(ROOMY), await startProduct(ROOMY), await startProduct(ROOMY)];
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
  // A game's first move also sets up its history, so every game gets that behind it.
  await load(many, everyGame, crowd.length);

  const alone = rate(few, moveScript(await createGames(few, 1000)));
  const among = await inTurn({ alone, active: rate(many, active), spread: rate(many, everyGame) }, 21);
  for (const server of [few, many]) server.stop();
  const moves = await inTurn({ young: rate(long, moveScript(young)), old: rate(long, moveScript(old)) }, 21);
  const undos = await inTurn({ young: rate(long, undoScript(young)), old: rate(long, undoScript(old)) }, 15);
  heading("Growth", "Cost, of the small case");
  row("A move in 1,000 games among 1,000,000, against 1,000 alone", ratio(among.alone, among.active));
  row("The same, with the moves spread over all 1,000,000", ratio(among.alone, among.spread));
  row("A move after 1,000,000 moves, against a game that began the run at 9", ratio(moves.young, moves.old));
  row("An undo, likewise", ratio(undos.young, undos.old));
  long.stop();
}
