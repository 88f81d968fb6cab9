import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { replies, requestToVerify } from "./evaluation.ts";
import { MAX_GAMES, startWithGames } from "./growth.ts";
import { call, expectField, heading, inTurn, ms, ratio, row, type Server, startProduct, timed } from "./harness.ts";
import { CONNECTIONS, createGames, load, moveScript } from "./load.ts";

/** Prepares some work on a server, and resolves to the function that does it. */
type Work = (server: Server) => Promise<() => Promise<unknown>>;

function grading(count: number, connections: number): Work {
  return async (server) => {
    const requests = replies(20_000).map(requestToVerify);
    let sent = 0;
    return () => load(server, () => requests[sent++ % requests.length] as string, count, { connections });
  };
}

function moving(count: number, connections: number): Work {
  return async (server) => {
    const script = moveScript(await createGames(server, 1000));
    return () => load(server, script, count, { connections });
  };
}

const gradingMillion: Work = async ({ url }) => {
  const solution = await call(`${url}/solution?disks=20&limit=all&format=text`);
  return () => expectField(`${url}/verify?disks=20`, solution, "verdict", "optimal");
};

const WORKS: Record<string, Work> = {
  [`20,000 saved moves from ${CONNECTIONS} clients`]: moving(20_000, CONNECTIONS),
  "2,000 saved moves from one client": moving(2000, 1),
  [`Grading 5,000 replies from ${CONNECTIONS} clients`]: grading(5000, CONNECTIONS),
  "Grading 2,000 replies from one client": grading(2000, 1),
  "Grading a million moves": gradingMillion,
};

/** Compares this build with the one in the folder that OTHER_BUILD names, such as a clone of the last release. */
export async function against(): Promise<void> {
  const folder = process.env.OTHER_BUILD;
  if (!folder) return;
  const otherBuild = { library: pathToFileURL(resolve(folder, "dist/src/index.js")).href };
  heading("Against the other build", "This build", "The other", "Times as fast");
  for (const [name, prepare] of Object.entries(WORKS)) {
    const ours = await startProduct();
    const other = await startProduct({}, otherBuild);
    const time = await inTurn({ ours: timed(await prepare(ours)), other: timed(await prepare(other)) }, 11);
    row(name, ms(time.ours), ms(time.other), ratio(time.other, time.ours));
    await Promise.all([ours.stop(), other.stop()]);
  }

  const [ours, other] = [await startWithGames(MAX_GAMES), await startWithGames(MAX_GAMES, otherBuild)];
  row("Starting with 100,000 games", ms(ours.time), ms(other.time), ratio(other.time, ours.time));
  row("Its peak memory, in MB", ours.megabytes.toFixed(0), other.megabytes.toFixed(0), "");
}
