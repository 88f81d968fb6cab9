import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { besideConstantBytes } from "./download.ts";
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

interface Move {
  disk: number;
  from: string;
  to: string;
}

const number = (peg: string): number => peg.charCodeAt(0) - 65;
const lines = (write: (move: Move, index: number) => string) => (moves: Move[]) => moves.map(write).join("\n");

const FORMS: Record<string, (moves: Move[]) => string> = {
  "Pairs: AC": lines(({ from, to }) => from + to),
  "Arrows: A → C": lines(({ from, to }) => `${from} → ${to}`),
  "Numbered sentences": lines(
    ({ disk, from, to }, index) => `${index + 1}. Move disk ${disk} from peg ${from} to peg ${to}.`,
  ),
  "Tuples in prose": (moves) =>
    `Here:\nmoves = [${moves.map(({ disk, from, to }) => `[${disk}, ${number(from)}, ${number(to)}]`).join(", ")}]\nDone.`,
  "Tuples with comments": lines(({ from, to }, index) => `("${from}", "${to}"), # step ${index}`),
  "JSON Lines": lines((move) => JSON.stringify(move)),
  "Indented JSON": (moves) => JSON.stringify(moves, null, 1),
  "A history as CSV": (moves) =>
    `disk,from,to,movesRemaining\n${lines(({ disk, from, to }, index) => `${disk},${from},${to},${index}`)(moves)}`,
  "A history as JSON": (moves) => JSON.stringify(moves.map((move, movesRemaining) => ({ ...move, movesRemaining }))),
};

export async function forms(): Promise<void> {
  const server = await startProduct();
  heading("Grading each form", "127 moves", "524,287 moves", "Per byte of those");
  const solve = async (disks: number): Promise<Move[]> =>
    JSON.parse((await call(`${server.url}/solution?disks=${disks}&limit=all`)).toString()).moves;
  const [small, large] = [await solve(7), await solve(19)];
  const grade = (disks: number, body: Buffer) =>
    timed(() => expectField(`${server.url}/verify?disks=${disks}`, body, "verdict", "optimal"));
  for (const [name, write] of Object.entries(FORMS)) {
    const body = Buffer.from(write(large));
    const time = await inTurn({ small: grade(7, Buffer.from(write(small))), large: grade(19, body) }, 5);
    row(name, ms(time.small), ms(time.large), `${((time.large * 1e6) / body.length).toFixed(0)} ns`);
  }
  server.stop();
}

export async function pages(): Promise<void> {
  const [bare, product] = [await startBaseline(), await startProduct()];
  const solution = `${product.url}/solution?`;
  const game = await newGame(product, 20);
  await call(`${game}/moves`, await call(`${solution}disks=20&limit=all`));
  const position = (disks: number): string =>
    Array.from({ length: disks }, () => "ABC"[Math.floor(Math.random() * 3)]).join("");
  const between = (disks: number): string => `${solution}start=A${position(disks - 1)}&goal=C${position(disks - 1)}`;

  const urls = {
    "First page of 53 disks": `${solution}disks=53`,
    "The page at move 2^52": `${solution}disks=53&offset=${2 ** 52}`,
    "A page between random positions, 53 disks": between(53),
    "All moves between random positions, 20 disks": `${between(20)}&limit=all`,
    ...Object.fromEntries(
      [4, 5, 6, 7, 8].map((pegs) => [`All of 53 disks on ${pegs} pegs`, `${solution}disks=53&pegs=${pegs}&limit=all`]),
    ),
    "First page of a history": `${game}/moves`,
    "The page at move 1,000,000": `${game}/moves?offset=1000000`,
    "A history of 1,048,575 moves as JSON": `${game}/moves?limit=all`,
  };
  heading("Pages", "Time", "Of constant bytes");
  for (const [name, url] of Object.entries(urls)) {
    const time = await besideConstantBytes(url, bare, (bytes) => (bytes < 1e6 ? 301 : 5));
    row(name, ms(time.ours), ratio(time.ours, time.constant));
  }
  bare.stop();
  product.stop();
}

async function timeEvent(server: Server, count: number): Promise<number> {
  const game = await newGame(server, 3);
  const streams: IncomingMessage[] = [];
  while (streams.length < count) {
    const [stream] = await once(get(`${game}/events`), "response");
    await once(stream, "data");
    streams.push(stream);
  }
  const hearEvent = async (stream: IncomingMessage): Promise<void> => {
    while (!String(await once(stream, "data")).includes("event: game"));
  };
  const { event } = await inTurn(
    { event: timed(() => Promise.all([...streams.map(hearEvent), call(`${game}/reset`, "")])) },
    21,
  );
  for (const stream of streams) stream.destroy();
  return event;
}

export async function events(): Promise<void> {
  const server = await startProduct();
  heading("From a change until all watchers have it", "Time");
  for (const count of [1, 1000]) row(`${count} watching`, ms(await timeEvent(server, count)));
  server.stop();
}

export async function commands(): Promise<void> {
  const node = (args: string, input?: Buffer): Buffer => {
    const { status, stdout } = spawnSync(process.execPath, args.split(" "), { input, maxBuffer: 2 ** 30 });
    if (status !== 0) throw new Error(`node ${args} exited with ${status}`);
    return stdout;
  };
  const hanoi = (args: string, input?: Buffer): Buffer => node(`dist/src/cli/main.js ${args}`, input);
  const [small, large] = [hanoi("solve"), hanoi("solve --disks 20")];
  const time = await inTurn({
    "node, doing nothing": timed(() => node("--eval 0")),
    "hanoi solve": timed(() => hanoi("solve")),
    "hanoi solve --disks 20": timed(() => hanoi("solve --disks 20")),
    "hanoi verify": timed(() => hanoi("verify", small)),
    "hanoi verify --disks 20": timed(() => hanoi("verify --disks 20", large)),
  });
  heading("Commands", "Time", "Of Node's start");
  for (const [name, value] of Object.entries(time)) row(name, ms(value), ratio(value, time["node, doing nothing"]));
}
