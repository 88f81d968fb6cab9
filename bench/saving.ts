import { once } from "node:events";
import { request } from "node:http";
import { setTimeout } from "node:timers/promises";
import { findProgram } from "../test/support/programs.ts";
import { call, heading, inTurn, longestWhile, ms, newGame, ratio, row, type Server, startProduct } from "./harness.ts";
import { CONNECTIONS, createGames, load, moveScript, post } from "./load.ts";

/** It makes each sync take 5 ms longer, and leaves other system calls at their full speed. */
const SLOW_DISK = "strace -D -f --seccomp-bpf -o /dev/null -e trace=fsync,fdatasync -e inject=all:delay_enter=5000";
/** The server empties its log, and erases a deleted exam, within this time after the reply. */
const UPKEEP_MS = 2000;

export async function saving(): Promise<void> {
  await waitsWhileSaving();
  if (findProgram("strace")) await movesOnSlowDisk();
}

async function waitsWhileSaving(): Promise<void> {
  const server = await startProduct();
  const game = await newGame(server, 3);
  let movesMade = 0;
  const move = (): Promise<Buffer> => call(`${game}/moves`, ["AB", "BC", "CA"][movesMade++ % 3]);
  const solution = await call(`${server.url}/solution?disks=20&limit=all&format=text`);

  heading("While the server is", "Longest read", "Longest move");
  async function measure(name: string, work: Promise<unknown>): Promise<void> {
    const withUpkeep = work.then(() => setTimeout(UPKEEP_MS));
    const waits = await Promise.all([() => call(game), move].map((probe) => longestWhile(withUpkeep, probe)));
    row(name, ...waits.map(ms));
  }
  await measure("Saving a million moves", call(`${await newGame(server, 20)}/moves`, solution));
  const exam = await setLargeExam(server);
  await measure("Deleting an exam of 10,000 sittings", once(request(exam, { method: "DELETE" }).end(), "response"));
  await server.stop();
}

/** Resolves to the exam's URL. */
async function setLargeExam(server: Server): Promise<string> {
  const { id, code } = JSON.parse(String(await call(`${server.url}/exams`, '{"disks":10}')));
  await createGames(server, 10_000, () => post("/games", JSON.stringify({ sit: code, name: "Student" })));
  return `${server.url}/exams/${id}`;
}

async function movesOnSlowDisk(): Promise<void> {
  const servers = [await startProduct(), await startProduct({}, { launcher: SLOW_DISK.split(" ") })] as const;
  heading("Moves a second", "On this disk", "With a sync of 5 ms", "Share");
  for (const connections of [CONNECTIONS, 1]) {
    const measureOn = async (server: Server): Promise<() => Promise<number>> => {
      const script = moveScript(await createGames(server, 1000));
      return () => load(server, script, 150 * connections, { connections });
    };
    const rate = await inTurn({ usual: await measureOn(servers[0]), slow: await measureOn(servers[1]) });
    row(`Clients: ${connections}`, rate.usual.toFixed(0), rate.slow.toFixed(0), ratio(rate.slow, rate.usual));
  }
  for (const server of servers) await server.stop();
}
