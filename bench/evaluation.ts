import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { generate, solve } from "hanoi-server";
import { seededRandom } from "../src/common/seeded-random.ts";
import { heading, inTurn, ms, ratio, row, startProduct, temporaryFolder, timed } from "./harness.ts";
import { CONNECTIONS, load, post } from "./load.ts";

const CLI = "dist/src/cli/main.js";
const REPLIES = 60_000;
const WORDS = "the smaller stack has to clear before largest one can cross so we keep spare peg free each time".split(
  " ",
);

/** Answers to different puzzles in five styles, with prose that never repeats. One in four has a move missing. */
export function replies(count: number = REPLIES): string[] {
  const random = seededRandom(1);
  const prose = (sentences: number): string =>
    Array.from(
      { length: sentences },
      () => `${Array.from({ length: 12 }, () => WORDS[random(WORDS.length)]).join(" ")}.`,
    ).join(" ");
  const puzzles = Array.from(
    { length: count / 1000 },
    (_, seed) => generate({ disks: 6 + (seed % 3), count: 1000, seed }).puzzles,
  );
  return puzzles.flat().map(({ disks, start, goal }, id) => {
    const moves = [...solve({ start, goal })].map(({ disk, from, to }) => `Move disk ${disk} from ${from} to ${to}`);
    if (random(4) === 0) moves.splice(random(moves.length), 1);
    const plain = moves.join("\n");
    const numbered = moves.map((move, step) => `${step + 1}. ${move}`).join("\n");
    const answer = [
      () => `<think>${prose(20)}</think>\n<answer>\n${plain}\n</answer>`,
      () => `${prose(10)}\n\n<answer>\n${plain}\n</answer>`,
      () => `${prose(10)}\n\n**Final answer:**\n${numbered}`,
      () => `${prose(2)}\n\n\`\`\`\n${plain}\n\`\`\`\nThat takes ${moves.length} moves.`,
      () => `<think>${prose(20)}</think>\nHere are the moves:\n\n${numbered}\n\n${prose(1)}`,
    ][id % 5]?.();
    return JSON.stringify({ id, disks, start, goal, answer });
  });
}

export function requestToVerify(row: string): string {
  const { disks, start, goal, answer } = JSON.parse(row);
  return post(`/verify?disks=${disks}&start=${start}&goal=${goal}`, answer);
}

const run = (command: string, args: string[]): string =>
  spawnSync(command, args, { maxBuffer: 2 ** 30 }).stdout.toString();
/** The benchmark's own core is the only one that its children get, unless `taskset` gives them more. */
const node = (...args: string[]): string => run(process.execPath, args);
const nodeOnTwoCores = (...args: string[]): string => run("taskset", ["--cpu-list", "0,1", process.execPath, ...args]);

export async function evaluation(): Promise<void> {
  const file = join(temporaryFolder(), "replies.jsonl");
  const rows = replies();
  const text = rows.join("\n");
  writeFileSync(file, text);
  const check = (): string => node("bench/one-format.js", file);
  const verify = (): string => node(CLI, "verify", "--jsonl", file);
  const checked = check().split('"solved":true').length;
  const graded = verify().split('"verdict":"optimal"').length;
  if (checked !== graded) throw new Error(`The checker passes ${checked - 1} replies, and the grader ${graded - 1}.`);

  const byId = (): string => node(CLI, "verify", "--jsonl", file, "--by", "id");
  const server = await startProduct();
  const requests = rows.map(requestToVerify);
  let sent = 0;
  const overHttp = (): Promise<number> => load(server, () => requests[sent++ % REPLIES] as string, REPLIES);
  const time = await inTurn(
    {
      "A checker for one format": timed(check),
      "hanoi verify --jsonl": timed(verify),
      "The same, on two cores": timed(() => nodeOnTwoCores(CLI, "verify", "--jsonl", file)),
      "The same, --answer-tag": timed(() => node(CLI, "verify", "--jsonl", file, "--answer-tag", "answer")),
      "The same, --by id": timed(byId),
      [`POST /verify, from ${CONNECTIONS} clients`]: timed(overHttp),
    },
    3,
  );
  await server.stop();
  heading(`${REPLIES} replies of ${(text.length / REPLIES / 1000).toFixed(1)} KB`, "Time", "Times as long");
  for (const [name, value] of Object.entries(time)) {
    row(name, ms(value), ratio(value, time["A checker for one format"] as number));
  }

  heading("Peak memory of hanoi verify --jsonl on two cores", "MB");
  // The peak that Linux reports to a child starts at its parent's size, so the child samples its own.
  const sample = "let peak = 0; setInterval(() => peak = Math.max(peak, process.memoryUsage.rss()), 10).unref()";
  const report = `data:text/javascript,${sample}; process.on("exit", () => console.log(peak))`;
  for (const count of [REPLIES / 4, REPLIES]) {
    writeFileSync(file, rows.slice(0, count).join("\n"));
    const output = nodeOnTwoCores("--import", report, CLI, "verify", "--jsonl", file);
    row(`${count} replies`, (Number(output.trimEnd().split("\n").at(-1)) / 1e6).toFixed(0));
  }
}
