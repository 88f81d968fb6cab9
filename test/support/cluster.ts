import { vi } from "vitest";
import { DURABLE, startRedis } from "./redis.ts";

const SLOTS = [
  [0, 5460],
  [5461, 10922],
  [10923, 16383],
];

export async function startCluster(password = "") {
  const nodes = [];
  for (const [first, last] of SLOTS) {
    const node = await startRedis(["--cluster-enabled", "yes", ...DURABLE], password);
    await node.command("CLUSTER", "ADDSLOTSRANGE", first, last);
    await node.command("CLUSTER", "SET-CONFIG-EPOCH", nodes.push(node));
  }
  for (const { port, busPort } of nodes.slice(1)) await nodes[0].command("CLUSTER", "MEET", "127.0.0.1", port, busPort);
  const isUp = async (node) => /cluster_state:ok/.test(await node.command("CLUSTER", "INFO"));
  await vi.waitUntil(async () => (await Promise.all(nodes.map(isUp))).every(Boolean), { timeout: 60_000 });
  return { url: nodes[0].url, nodes, stop: () => Promise.all(nodes.map((node) => node.stop())) };
}
