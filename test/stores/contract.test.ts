import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { inGroups } from "../../src/common/slices.ts";
import { VERSION } from "../../src/package-info.ts";
import { circling, openApp, problem } from "../support/app.ts";
import { startCluster } from "../support/cluster.ts";
import { watch } from "../support/events.ts";
import { hasRedis, startRedis } from "../support/redis.ts";

const STORES = [
  { name: "memory" },
  { name: "memory that saves", saves: true },
  { name: "Redis", start: () => startRedis() },
  { name: "Redis Cluster", start: () => startCluster("p@ss/word"), redisCluster: true, tags: ["slow"] },
];

for (const { name, start, redisCluster, saves, tags = [] } of STORES) {
  describe.skipIf(start && !hasRedis)(`games in ${name}`, { tags }, () => {
    // Two servers on one store. Memory cannot be shared, so there they are the same server.
    let one;
    let two;
    let redis;
    let settings;
    let dataDir;

    beforeAll(async () => {
      redis = await start?.();
      settings = { redisUrl: redis?.url, redisCluster };
      dataDir = saves && mkdtempSync(join(tmpdir(), "hanoi-test-"));
      one = await openApp({ ...settings, dataDir });
      two = redis ? await openApp(settings) : one;
    });

    afterAll(async () => {
      await one.close();
      await two.close();
      await redis?.stop();
      if (dataDir) rmSync(dataDir, { recursive: true });
    });

    test("are healthy", async () => {
      expect(await one.read("/health")).toEqual({ status: "ok", store: redis ? "redis" : "memory", version: VERSION });
    });

    test("are created, played, read and deleted", async () => {
      const path = await one.newGame({ start: "BCA", goal: "C", moveLimit: 9 });
      const { body } = await two.play(path, "AB").expect(200);
      expect(await one.read(path)).toEqual(body);
      expect(await one.http.delete(`${path}?version=0`)).toMatchObject(problem(409, "version-conflict"));
      await one.http.delete(`${path}?version=1`).expect(204);
      const { http } = two;
      const calls = [two.play(path, "BA"), http.delete(path), http.post(`${path}/undo`), http.post(`${path}/reset`)];
      for (const call of [
        ...calls,
        ...["", "/moves", "/hint", "/solution", "/events"].map((rest) => http.get(path + rest)),
      ]) {
        expect(await call).toMatchObject(problem(404, "game-not-found"));
      }
    });

    test("of an exam are sat, collected, closed and deleted on either server", async () => {
      const { path, code, expiresAt } = await one.setExam({
        title: '"open":true \ud83d',
        disks: 2,
        goal: "C",
        moveLimit: 9,
      });
      const [ada, bo] = [await two.newGame({ sit: code, name: "Ada" }), await one.newGame({ sit: code, name: "李波" })];
      await one.play(ada, "BC").expect(422);
      await two.play(ada, "AB AC BC").expect(200);
      expect((await two.play(bo, "AC")).body).toMatchObject({ name: "李波", expiresAt });
      expect((await one.read(`${ada}/refusals`)).refusals).toMatchObject([{ from: "B", to: "C", code: "empty-peg" }]);
      expect((await two.read(path)).sittings).toMatchObject([
        { name: "Ada", status: "won", moveCount: 3, refusedCount: 1, firstWastedMove: null },
        { name: "李波", status: "playing", movesRemaining: 3, firstWastedMove: 1 },
      ]);

      const { body: closed } = await two.http.post(`${path}/close`).expect(200);
      expect(closed).toMatchObject({ open: false, sittings: [{ status: "won" }, { status: "lost" }] });
      expect(await one.read(path)).toEqual(closed);
      expect(await one.play(bo, "CB")).toMatchObject(problem(409, "game-over"));
      expect(await one.http.post("/games").send({ sit: code, name: "Cy" })).toMatchObject(problem(409, "exam-closed"));
      await one.http.delete(path).expect(204);
      expect(await two.http.get(path)).toMatchObject(problem(404, "exam-not-found"));
      for (const sitting of [ada, bo]) await two.http.get(sitting).expect(404);
    });

    test("of an exam that two delete at once are gone, and neither is told of a missing game", async () => {
      const { path, code } = await one.setExam();
      const sittings = await Promise.all(circling(20).map((_, name) => one.newGame({ sit: code, name })));
      const replies = await Promise.all([one.http.delete(path), two.http.delete(path)]);
      for (const { status, body } of replies) expect([204, "exam-not-found"]).toContain(body.code ?? status);
      expect(replies.map(({ status }) => status)).toContain(204);
      for (const gone of [path, ...sittings]) await one.http.get(gone).expect(404);
    });

    test("of 300 sitters who start at the same moment each appear once", async () => {
      const { path, code } = await one.setExam();
      const paths = await Promise.all(
        circling(300).map((_, at) => (at % 2 ? one : two).newGame({ sit: code, name: at })),
      );
      const { sittings } = await one.read(path);
      expect(sittings.map(({ game }) => `/games/${game}`).sort()).toEqual(paths.sort());
      expect(await two.read(path)).toMatchObject({ sittings });
    });

    test("that race their exam's close all end, with each acknowledged move in the results", async () => {
      const { path, code } = await one.setExam();
      const acknowledged = {};
      let closing;
      const sit = async (server) => {
        for (;;) {
          const { body: game, ok } = await server.http.post("/games").send({ sit: code, name: "x" });
          if (!ok) return;
          acknowledged[game.id] = 0;
          if (Object.keys(acknowledged).length === 40) closing = two.http.post(`${path}/close`).then();
          for (const move of circling(3)) acknowledged[game.id] += (await server.play(`/games/${game.id}`, move)).ok;
        }
      };
      await Promise.all(circling(16).map((_, at) => sit(at % 2 ? one : two)));
      const { sittings } = (await closing).body;
      expect(Object.fromEntries(sittings.map(({ game, moveCount }) => [game, moveCount]))).toEqual(acknowledged);
      for (const { game } of sittings) expect((await one.read(`/games/${game}`)).status).toBe("lost");
    });

    test("of an attempt are given once each, however often and wherever they are asked for", async () => {
      const scramble = { disks: 8, start: "random" };
      const { path, code } = await one.setExam({ puzzles: [scramble, scramble] });
      const ask = (server) => server.http.post("/games").send({ sit: code, name: "Ada", ticket: "0123456789abcdef" });
      for (const puzzleNumber of [1, 2]) {
        const replies = await Promise.all([one, two, one, two].map(ask));
        expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 200, 201]);
        const game = await two.read(replies[0].headers.location);
        for (const { body } of replies) expect(body).toEqual({ ...game, puzzleNumber });
        await two.http.post(`/games/${game.id}/resign`).expect(200);
      }
      expect(await ask(one)).toMatchObject(
        problem(409, "exam-done", { game: { puzzleNumber: 2, ending: "resigned" } }),
      );
      expect(await two.read(path)).toMatchObject({
        sittings: [{ attempt: 1 }, { attempt: 1 }],
        attempts: [{ sat: 2 }],
      });
    });

    test("of an exam are counted by whole attempts, so that a full exam lets each attempt finish", async () => {
      const { path, code } = await one.setExam({ puzzles: Array(100).fill({ disks: 1 }) });
      const sit = (name) => two.http.post("/games").send({ sit: code, name, ticket: "0123456789abcdef" });
      const goOn = async (name) => {
        await one.play((await sit(name)).headers.location, "AC").expect(200);
        await sit(name).expect(201);
      };
      await goOn("first");
      for (let count = 1; count < 100; count++) await sit(count).expect(201);
      expect(await sit("late")).toMatchObject(problem(409, "exam-full"));
      await goOn("first");
      await goOn(99);
      await two.http.delete(path).expect(204);
    });

    test("of an exam are at most 10,000", { tags: "slow" }, async () => {
      const { path, code } = await one.setExam();
      await inGroups(circling(10_000), () => one.services.exams.sit(code, "x"));
      expect(await two.http.post("/games").send({ sit: code, name: "x" })).toMatchObject(problem(409, "exam-full"));
      expect((await two.read(path)).sittings.at(-1).attempt).toBe(10_000);
      await two.http.delete(path).expect(204);
    });

    test("take moves on either server in turn", async () => {
      const path = await one.newGame();
      for (const [index, move] of circling(9).entries())
        await (index % 2 ? one : two).play(path, move, `?version=${index}`).expect(200);
      expect(await one.history(path)).toEqual(circling(9));
    });

    test("keep a history through undo and reset, and page it", async () => {
      const path = await one.newGame();
      await one.play(path, "AC\nAB\nCB").expect(200);
      await two.http.post(`${path}/undo`).expect(200);
      expect(await one.history(path)).toEqual(["AC", "AB"]);
      await one.play(path, "CA").expect(200);
      expect(await two.read(`${path}/moves?offset=1&limit=1`)).toMatchObject({
        total: 3,
        moves: [{ disk: 2, from: "A", to: "B", movesRemaining: 5 }],
        next: `${path}/moves?offset=2&limit=1`,
      });
      expect(await two.read(`${path}/moves?offset=${2 ** 50}`)).toMatchObject({ total: 3, moves: [], next: null });
      await two.http.post(`${path}/reset`).expect(200);
      expect(await one.http.post(`${path}/undo`)).toMatchObject(problem(409, "nothing-to-undo"));
      await one.play(path, "AB").expect(200);
      expect(await two.history(path)).toEqual(["AB"]);
    });

    test.each([3, 30_000])("take a list of %i moves wholly or not at all", async (count) => {
      const path = await one.newGame();
      const before = await one.read(path);
      expect(await one.play(path, [...circling(count), "BC"].join("\n"))).toMatchObject(
        problem(422, "empty-peg", { move: count + 1 }),
      );
      expect(await two.read(path)).toEqual(before);
      expect((await one.play(path, circling(count).join("\n"))).body).toMatchObject({ moveCount: count, version: 1 });
      expect(await two.history(path)).toEqual(circling(count));
    });

    test("keep a history whole across pages, through undos and a reset", async () => {
      const path = await one.newGame();
      const moves = circling(130);
      await one.play(path, moves.slice(0, 129).join("\n"));
      for (let undos = 0; undos < 3; undos++) await two.http.post(`${path}/undo`);
      for (const move of moves.slice(126)) await one.play(path, move).expect(200);
      expect(await two.history(path)).toEqual(moves);
      expect((await two.read(`${path}/moves?offset=127&limit=2`)).moves.map(({ from, to }) => from + to)).toEqual(
        moves.slice(127, 129),
      );
    });

    test("apply both of two long lists that race", async () => {
      const path = await one.newGame();
      await Promise.all([one, two].map((server) => server.play(path, circling(30_000).join("\n")).expect(200)));
      expect(await one.read(path)).toMatchObject({ moveCount: 60_000, version: 2 });
    });

    test.each(["one server", "two servers"])("let one of 60 callers win a race on %s", async (where) => {
      const path = await one.newGame();
      const callers = Array.from({ length: 60 }, (_, index) => (where === "two servers" && index % 2 ? two : one));
      const replies = await Promise.all(callers.map((server) => server.play(path, "AC", "?version=0")));
      expect(replies.map(({ status }) => status).sort()).toEqual([200, ...Array(59).fill(409)]);
      expect(replies.map(({ body }) => (body.game ?? body).version)).toEqual(Array(60).fill(1));
      expect(await two.history(path)).toEqual(["AC"]);
    });

    test("apply each of 20 racing undos once", async () => {
      const path = await one.newGame();
      await one.play(path, circling(30).join("\n"));
      const replies = await Promise.all(
        circling(20).map((_, index) => (index % 2 ? one : two).http.post(`${path}/undo`).expect(200)),
      );
      expect(new Set(replies.map(({ body }) => body.moveCount)).size).toBe(20);
      expect(await one.history(path)).toEqual(circling(10));
    });

    test("count each of 40 racing refusals in an exam, up to its limit", async () => {
      const path = await one.newGame({ exam: true, moveLimit: 30 });
      const replies = await Promise.all(circling(40).map((_, index) => (index % 2 ? one : two).play(path, "BA")));
      expect(replies.map(({ status }) => status).sort()).toEqual([...Array(10).fill(409), ...Array(30).fill(422)]);
      expect(await two.read(path)).toMatchObject({ exam: true, refusedCount: 30, version: 30, status: "lost" });
    });

    test("count the moves made with help", async () => {
      const path = await one.newGame();
      await one.play(path, "AC\nAB", "?assisted=true");
      expect(await two.read(path)).toMatchObject({ assistedCount: 2, exam: false });
    });

    test("tell a watcher of each change, and of their end", async () => {
      const path = await one.newGame();
      const { events, ended } = await watch(two, path);
      const seen = [await one.read(path)];
      for (const move of circling(5)) seen.push((await one.play(path, move)).body);
      await one.http.delete(path);
      await ended;
      expect(events.slice(0, -1)).toEqual(seen.map((data) => ({ event: "game", id: String(data.version), data })));
      expect(events.at(-1).event).toBe("gone");
    });

    /** Redis goes by a clock of its own, which a test cannot set. So this checks a game's expiry, and brings it forward. */
    async function expireInRedis({ id, expiresAt }) {
      let keyCount = 0;
      for (const node of redis.nodes ?? [redis]) {
        for (const key of await node.command("KEYS", `*${id}*`)) {
          expect(await node.command("PEXPIRETIME", key)).toBe(Date.parse(expiresAt));
          await node.command("PEXPIREAT", key, 1);
          keyCount++;
        }
      }
      expect(keyCount).toBe(2);
    }

    test("expire, and their watchers hear of it", async () => {
      onTestFinished(() => void vi.useRealTimers());
      const path = await one.newGame();
      const { body: game } = await one.play(path, "AC").expect(200);
      vi.setSystemTime(Date.parse(game.expiresAt) - 1);
      const { events, ended } = await watch(two, path);
      vi.setSystemTime(game.expiresAt);
      if (redis) await expireInRedis(game);
      await ended;
      expect(events.map(({ event }) => event)).toEqual(["game", "gone"]);
      expect(await one.play(path, "AB")).toMatchObject(problem(404, "game-not-found"));
    });

    /** Takes a step, which is "undo", "reset" or a text of moves, and gives the game as it then stands. */
    async function takeStep(server, game, step) {
      const path = `/games/${game.id}`;
      const isCommand = step === "undo" || step === "reset";
      const reply = await (isCommand ? server.http.post(`${path}/${step}`) : server.play(path, step));
      const isOneMove = step.length === 2;
      if (isOneMove) expect(reply.ok).toBe(game.legalMoves.includes(step));
      return reply.ok ? reply.body : game;
    }

    test("never lose a disk or bury a smaller one, and the solution always wins", async () => {
      const pair = fc.string({ unit: fc.constantFrom(..."ABC"), minLength: 2, maxLength: 2 });
      const step = fc.oneof(
        pair,
        pair,
        fc.array(pair, { maxLength: 3 }).map((moves) => moves.join("\n")),
        fc.constantFrom("undo", "undo", "reset", "junk"),
      );
      const property = fc.asyncProperty(
        fc.integer({ min: 1, max: 6 }),
        fc.integer(),
        fc.array(step, { maxLength: 15, size: "max" }),
        async (disks, seed, steps) => {
          const path = await one.newGame({ disks, seed, start: "random" });
          let game = await one.read(path);
          for (const [index, each] of steps.entries()) {
            game = await takeStep(index % 3 ? one : two, game, each);
            expect(await one.read(path)).toEqual(game);
            const towers = Object.values(game.towers);
            expect(towers.flat().sort()).toEqual(Array.from({ length: disks }, (_, size) => size + 1));
            expect(towers).toEqual(towers.map((sizes) => sizes.toSorted().reverse()));
          }
          if (game.status === "won") return;
          const { body } = await one.play(path, (await two.http.get(`${path}/solution`)).text);
          expect(body).toMatchObject({ status: "won", moveCount: game.moveCount + game.movesRemaining });
        },
      );
      await fc.assert(property, { numRuns: 25 });
    });
  });
}
