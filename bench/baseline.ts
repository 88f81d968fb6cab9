import Fastify, { type FastifyInstance } from "fastify";
import { z } from "zod";
import { endOfTurn } from "../src/http/plugins/batching.ts";
import { keepNextTickFast } from "../src/http/server/next-tick.ts";

// What the product is measured against: routes that do no work, and routes that do it the obvious way.

const GAME = {
  id: "k7Qm2ZtVxR4nE9bLc0aHsw",
  disks: 10,
  start: "A",
  goal: "any",
  towers: { A: [10, 9, 8, 7, 6, 5, 4, 3, 2], B: [], C: [1] },
  status: "playing",
  moveCount: 1,
  optimalMoves: 1023,
  movesRemaining: 1022,
  legalMoves: ["AB", "CA", "CB"],
  undoCount: 0,
  moveLimit: null,
  exam: false,
  refusedCount: 0,
  assistedCount: 0,
  version: 1,
  createdAt: "2027-01-01T10:00:00.000Z",
  finishedAt: null,
  expiresAt: "2027-01-02T10:00:04.000Z",
};

const CONSTANT = Buffer.alloc(100 * 2 ** 20, "x");
const Peg = z.enum(["A", "B", "C"]);
const Moves = z.object({ moves: z.array(z.object({ disk: z.number(), from: Peg, to: Peg })) });

function recurse(disk: number, from: string, to: string, via: string, moves: object[]): object[] {
  if (disk === 0) return moves;
  recurse(disk - 1, from, via, to, moves);
  moves.push({ disk, from, to });
  return recurse(disk - 1, via, to, from, moves);
}

export function buildBaseline(): FastifyInstance {
  // Without this, the baseline could be slowed by Node itself, which would flatter the product.
  keepNextTickFast();
  const app = Fastify({ bodyLimit: CONSTANT.length });
  app.post("/games/:id/moves", (_request, reply) => reply.send(GAME));
  app.post("/batched/games/:id/moves", { onRequest: endOfTurn }, (_request, reply) => reply.send(GAME));
  app.get("/solution", async () => ({ moves: recurse(20, "A", "C", "B", []) }));
  app.get<{ Params: { count: string } }>("/bytes/:count", async ({ params }) =>
    CONSTANT.subarray(0, Number(params.count)),
  );
  app.post("/verify", async ({ body }) => {
    const towers = { A: Array.from({ length: 20 }, (_, index) => 20 - index), B: [] as number[], C: [] as number[] };
    for (const { disk, from, to } of Moves.parse(body).moves) {
      if (towers[from].pop() !== disk || disk > (towers[to].at(-1) ?? disk)) return { verdict: "illegal" };
      towers[to].push(disk);
    }
    return { verdict: towers.C.length === 20 ? "optimal" : "unsolved" };
  });
  return app;
}
