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
  "Plain JSON": (moves) => JSON.stringify(moves),
  "Plain text": lines(({ disk, from, to }) => `Move disk ${disk} from ${from} to ${to}`),
  "Plain CSV": lines(({ disk, from, to }) => `${disk},${from},${to}`),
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
};

export async function forms(): Promise<void> {
  const server = await startProduct();
  const solve = async (disks: number): Promise<Move[]> =>
    JSON.parse((await call(`${server.url}/solution?disks=${disks}&limit=all`)).toString()).moves;
  const exported = (format: string) => async (moves: Move[]) => {
    const game = await newGame(server, Math.log2(moves.length + 1));
    await call(`${game}/moves`, JSON.stringify(moves));
    return call(`${game}/moves?limit=all&format=${format}`);
  };
  const histories = ["json", "text", "csv"].map(
    (format) => [`An exported history, ${format}`, exported(format)] as const,
  );
  const small = await solve(7);
  const large = await solve(19);
  const grade = (disks: number, body: Buffer | string) => {
    const bytes = Buffer.from(body);
    return timed(() => expectField(`${server.url}/verify?disks=${disks}`, bytes, "verdict", "optimal"));
  };
  heading("Grading each form", "127 moves", "524,287 moves");
  for (const [name, write] of [...Object.entries(FORMS), ...histories]) {
    const time = await inTurn({ small: grade(7, await write(small)), large: grade(19, await write(large)) }, 5);
    row(name, ms(time.small), ms(time.large));
  }
  await server.stop();
}

export async function pages(): Promise<void> {
  const bare = await startBaseline();
  const product = await startProduct();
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
      [4, 8].map((pegs) => [`All of 53 disks on ${pegs} pegs`, `${solution}disks=53&pegs=${pegs}&limit=all`]),
    ),
    "The outline of 4 disks": `${solution}disks=4&format=outline`,
    "The outline of 16 disks": `${solution}disks=16&format=outline`,
    "10 puzzles of 3 disks": `${product.url}/puzzles?seed=1`,
    "1,000 puzzles of 20 disks": `${product.url}/puzzles?disks=20&distance=777777&count=1000&seed=1`,
    "First page of a history": `${game}/moves`,
    "The page at move 1,000,000": `${game}/moves?offset=1000000`,
    "A history of 1,048,575 moves as JSON": `${game}/moves?limit=all`,
  };
  heading("Pages", "Time", "Times as long as constant bytes");
  for (const [name, url] of Object.entries(urls)) {
    const time = await besideConstantBytes(url, bare, (bytes) => (bytes < 1e6 ? 301 : 5));
    row(name, ms(time.ours), ratio(time.ours, time.constant));
  }
  await bare.stop();
  await product.stop();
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
  await server.stop();
}
