import { hasRedis, startRedis } from "../test/support/redis.ts";
import { besideConstantBytes, download } from "./download.ts";
import {
  call,
  expectField,
  heading,
  inTurn,
  ms,
  newGame,
  ratio,
  row,
  type Server,
  startBaseline,
  startProduct,
  timed,
} from "./harness.ts";

const FORMATS = ["json", "text", "csv"] as const;

const solutionUrl = ({ url }: Server, disks: number, format: string): string =>
  `${url}/solution?disks=${disks}&limit=all&format=${format}`;

/** The plain routes leave so much garbage that collecting it would slow whatever is measured next on their core. */
function thenCollect(server: Server, measure: () => Promise<number>): () => Promise<number> {
  return () => measure().finally(server.memory);
}

export async function solutions(): Promise<void> {
  const plain = await startBaseline();
  const bare = await startBaseline();
  const product = await startProduct();
  const { naive } = await inTurn({
    naive: thenCollect(
      plain,
      timed(() => download(`${plain.url}/solution`)),
    ),
  });
  heading("The 20-disk solution", "Time", "Times as fast as recursion", "Times as long as constant bytes");
  for (const format of FORMATS) {
    const time = await besideConstantBytes(solutionUrl(product, 20, format), bare, () => 101);
    row(format, ms(time.ours), ratio(naive, time.ours), ratio(time.ours, time.constant));
  }
  for (const server of [plain, bare, product]) await server.stop();

  heading("Peak memory of a server that sends a solution in each format", "MB");
  for (const disks of [20, 24]) {
    const server = await startProduct();
    for (const format of FORMATS) await download(solutionUrl(server, disks, format));
    row(`${disks} disks`, ((await server.memory()).peak / 1e6).toFixed(0));
    await server.stop();
  }
}

/** The longest that a small request waits while the work runs. */
export function longestWait({ url }: Server, work: () => Promise<unknown>): () => Promise<number> {
  return async () => {
    let isBusy = true;
    let longest = 0;
    const done = work().finally(() => {
      isBusy = false;
    });
    while (isBusy) longest = Math.max(longest, await timed(() => call(`${url}/health`))());
    await done;
    return longest;
  };
}

export async function grading(): Promise<void> {
  const bare = await startBaseline();
  const product = await startProduct();
  const redis = hasRedis ? await startRedis() : undefined;
  const onRedis = redis && (await startProduct({ redisUrl: redis.url }));
  const [json, text, csv] = (await Promise.all(
    FORMATS.map(async (format) => await call(solutionUrl(product, 20, format))),
  )) as [Buffer, Buffer, Buffer];

  const grade =
    ({ url }: Server, body: Buffer) =>
    () =>
      expectField(`${url}/verify?disks=20`, body, "verdict", "optimal");
  const play = async (server: Server): Promise<() => Promise<void>> => {
    const game = await newGame(server, 20);
    return async () => {
      await call(`${game}/reset`, "");
      await expectField(`${game}/moves`, text, "status", "won");
    };
  };
  const work: Record<string, [Server, () => Promise<unknown>]> = {
    "Grading JSON": [product, grade(product, json)],
    "Grading text": [product, grade(product, text)],
    "Grading CSV": [product, grade(product, csv)],
    "Playing text into a game": [product, await play(product)],
    "Sending the solution": [product, () => download(solutionUrl(product, 20, "json"))],
  };
  if (onRedis) work["Playing text into a game on Redis"] = [onRedis, await play(onRedis)];
  for (const [store, server] of Object.entries({ "": product, " from Redis": onRedis })) {
    if (!server) continue;
    const game = await newGame(server, 20);
    await call(`${game}/moves`, text);
    work[`Exporting the history as CSV${store}`] = [server, () => download(`${game}/moves?limit=all&format=csv`)];
  }

  const measures: Record<string, () => Promise<number>> = { naive: thenCollect(bare, timed(grade(bare, json))) };
  for (const [name, [server, run]] of Object.entries(work)) {
    measures[name] = timed(run);
    measures[`${name}, wait`] = longestWait(server, run);
  }
  const time = await inTurn(measures, 5);
  const naive = time.naive as number;
  heading("1,048,575 moves", "Time", "Times as fast as the plain grader", "Longest wait");
  row("Plain grader: JSON.parse, zod, a loop", ms(naive), "1.00", "");
  for (const name of Object.keys(work)) {
    const [own, wait] = [time[name], time[`${name}, wait`]] as [number, number];
    row(name, ms(own), ratio(naive, own), `${ratio(wait, naive)} (${ms(wait)})`);
  }
  for (const server of [bare, product, onRedis]) await server?.stop();
  await redis?.stop();
}
