import { seededRandom } from "../src/common/seeded-random.ts";
import { call, heading, longestWhile, ms, newGame, row, startProduct, timed } from "./harness.ts";

const random = seededRandom(1);
const word = (): string => Array.from({ length: 5 }, () => "bcdefghjklmpqrstuvwxyz"[random(22)]).join("");

/** Each gives a part of a text. They are the slowest kinds that a search has found, and some that once stalled the server. */
const KINDS: Record<string, () => string> = {
  "Placeholders in tags": () => `<answer>.${"disk n....".repeat(9)}......\n?`,
  Ligatures: () => `Move disk 1 from ${word()} ${"\uFDFA".repeat(300)}${"→".repeat(640)}\n`,
  Spaces: () => " ".repeat(1000),
  "Open brackets on lines that all differ": () => `> A\n[${word()}#`,
  "Breaks that each start an attempt": () => "AB\n\nBC CA\n",
  "Moves that all differ": () => `${random(99)} ${word().at(0)}>${word().at(0)},`,
  "Dense lines that all differ": () => `${word()} ${"AB BA ".repeat(3)}\n`,
  "Half a tag": () => "<thin",
  "Legal moves, played into a game": () => "Disk 1: A to B\nDisk 1: B to A\n".padEnd(33),
};
/** The largest size for the main thread and for each pool, and how many clients send a text of that size at once. */
const SIZES = [
  { bytes: 128, clients: 16 },
  { bytes: 256 * 1024, clients: 8 },
  { bytes: 64 * 1024 * 1024, clients: 1 },
];
const REPLY = `${"Let me think about this for a while.\n".repeat(160)}A to B\nA to C\nB to C\n`;

function textOf(part: () => string, bytes: number): Buffer {
  const text = Buffer.alloc(bytes, "\n");
  let at = 0;
  // A part that is longer than the whole text is cut short.
  for (let next = part(); at === 0 || at + Buffer.byteLength(next) <= bytes; next = part()) at += text.write(next, at);
  return text;
}

/** A text may be over one of the stated limits, such as that on marks. Any other refusal ends the benchmark. */
async function send(url: string, text: Buffer): Promise<void> {
  await call(url, text).catch((error: Error) => {
    if (!/^413 .* at most /.test(error.message)) throw error;
  });
}

export async function hardTexts(): Promise<void> {
  heading("Hard texts", "Bytes", "Time", "Longest move", "Longest /health", "Longest 6 KB grading", "Peak MB");
  for (const { bytes, clients } of SIZES) {
    const server = await startProduct();
    const game = await newGame(server, 3);
    let movesMade = 0;
    const move = (): Promise<Buffer> => call(`${game}/moves`, ["AB", "BC", "CA"][movesMade++ % 3]);
    const health = (): Promise<Buffer> => call(`${server.url}/health`);
    const grade = (): Promise<Buffer> => call(`${server.url}/verify?disks=2`, REPLY);
    await Promise.all([move(), health(), grade()]);

    for (const [kind, part] of Object.entries(KINDS)) {
      const texts = Array.from({ length: clients }, () => textOf(part, bytes));
      const target = kind.endsWith("game") ? `${await newGame(server, 3)}/moves` : `${server.url}/verify?disks=53`;
      const work = timed(() => Promise.all(texts.map((text) => send(target, text))))();
      const waits = await Promise.all([move, health, grade].map((probe) => longestWhile(work, probe)));
      row(
        kind,
        `${clients} × ${bytes}`,
        ms(await work),
        ...waits.map(ms),
        ((await server.memory()).peak / 1e6).toFixed(0),
      );
    }
    await server.stop();
  }
}
