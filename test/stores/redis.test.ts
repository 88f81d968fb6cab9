import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { FRESH_GAME } from "../../src/http/schemas/examples.ts";
import { encodeHead } from "../../src/stores/head.ts";
import { RedisStore } from "../../src/stores/redis/store.ts";
import { circling, problem, startApp } from "../support/app.ts";
import { serve } from "../support/cli.ts";
import { startCluster } from "../support/cluster.ts";
import { watch } from "../support/events.ts";
import { expectAttemptToGoOn, expectOldExamToGoOn } from "../support/old-exams.ts";
import { DURABLE, hasRedis, startRedis } from "../support/redis.ts";
import { forThisTest, recovered } from "../support/redis-test.ts";
import { lossyProxy } from "../support/sockets.ts";

const UNAVAILABLE = problem(503, "store-unavailable");

describe.skipIf(!hasRedis)("Redis", () => {
  test.each([1, 2])("opens a game stored in format %i, and plays on", async (format) => {
    const { keys, game, history } = JSON.parse(readFileSync(`test/fixtures/stored-game-${format}.json`, "utf8"));
    const redis = await forThisTest(startRedis());
    for (const [key, { text, hex }] of Object.entries(keys))
      await redis.command("SET", key, text ?? Buffer.from(hex, "hex"));
    const { read, http } = await startApp({ redisUrl: redis.url });
    expect(await read(`/games/${game.id}`)).toMatchObject({
      exam: false,
      name: null,
      ending: null,
      puzzleNumber: null,
      puzzleCount: null,
      refusedCount: 0,
      assistedCount: 0,
      ...game,
    });
    expect((await read(`/games/${game.id}/moves`)).moves).toEqual(history);
    await http.post(`/games/${game.id}/moves`).send(game.legalMoves[0]).expect(200);
    expect((await read(`/games/${game.id}/moves`)).moves.slice(0, -1)).toEqual(history);
  });

  /**
   * Loads a fixture into a Redis, and gives a server on it. Redis's clock cannot be set back to the day of the fixture,
   * so each exam's expiry is moved to the year 3000, both in the keys and in the replies.
   */
  async function openFixture(name) {
    const fixture = JSON.parse(readFileSync(`test/fixtures/${name}`, "utf8"));
    const replies = Object.values(fixture.replies);
    const expiries = replies.filter((reply) => reply.code).map((exam) => Date.parse(exam.expiresAt));
    const later = new Date("3000-01-01");
    for (const reply of replies) {
      if (expiries.includes(Date.parse(reply.expiresAt))) reply.expiresAt = later.toISOString();
    }
    function withLaterExpiry(base64) {
      const text = atob(base64).replace(new RegExp(expiries.join("|"), "g"), later.getTime());
      return Buffer.from(text, "latin1");
    }

    const redis = await forThisTest(startRedis());
    for (const [key, value] of Object.entries(fixture.keys)) {
      if (Array.isArray(value)) await redis.command("RPUSH", key, ...value);
      else await redis.command("SET", key, withLaterExpiry(value));
    }
    return { fixture, server: await startApp({ redisUrl: redis.url }) };
  }

  test("opens an exam stored in format 3", async () => {
    const { fixture, server } = await openFixture("stored-exam-3.json");
    for (const [path, reply] of Object.entries(fixture.replies)) expect(await server.read(path)).toMatchObject(reply);
    await expectOldExamToGoOn(server, fixture.replies);
  });

  test("opens games and exams stored in format 4", async () => {
    const { fixture, server } = await openFixture("stored-exam-4.json");
    await expectAttemptToGoOn(server, fixture);
  });

  test("lists a sitting whose first request failed before it was listed, and stores no ticket", async () => {
    const redis = await forThisTest(startRedis());
    const { setExam, http, read } = await startApp({ redisUrl: redis.url });
    const { path, code } = await setExam();
    const seat = { sit: code, name: "Ada", ticket: "a-secret-of-my-own" };
    await redis.command("ACL", "SETUSER", "default", "-@scripting");
    expect(await http.post("/games").send(seat)).toMatchObject(UNAVAILABLE);
    await redis.command("ACL", "SETUSER", "default", "+@scripting");
    const { body } = await http.post("/games").send(seat).expect(201);
    expect((await read(path)).sittings).toMatchObject([{ game: body.id }]);
    expect(String(await redis.command("GET", `hanoi:{${body.id}}:head`))).not.toContain(seat.ticket);
  });

  test("gives both keys of a game the same expiry, and deletes both", async () => {
    const redis = await forThisTest(startRedis());
    const { newGame, play, http } = await startApp({ redisUrl: redis.url });
    const path = await newGame();
    await play(path, "AC\nAB");
    const expiry = Date.parse((await http.post(`${path}/undo`)).body.expiresAt);
    const keys = await redis.command("KEYS", "*");
    expect(await Promise.all(keys.map((key) => redis.command("PEXPIRETIME", key)))).toEqual([expiry, expiry]);
    await http.delete(path);
    expect(await redis.command("DBSIZE")).toBe(0);
  });

  test.each([
    ["down", (redis) => redis.kill(), (redis) => redis.revive()],
    ["stalled", (redis) => redis.signal("SIGSTOP"), (redis) => redis.signal("SIGCONT")],
    [
      "full",
      (redis) => redis.command("CONFIG", "SET", "maxmemory", 1),
      (redis) => redis.command("CONFIG", "SET", "maxmemory", 0),
    ],
  ])("answers 503 while Redis is %s, and recovers", { tags: "slow" }, async (_, spoil, mend) => {
    const redis = await forThisTest(startRedis(DURABLE));
    const server = await startApp({ redisUrl: redis.url });
    const path = await server.newGame();
    await spoil(redis);
    const calls = [server.http.get("/health"), server.http.post("/games"), server.play(path, "AC", "?version=0")];
    for (const reply of await Promise.all(calls))
      expect(reply).toMatchObject({ ...UNAVAILABLE, headers: { "retry-after": "2" } });
    await server.http.get("/solution").expect(200);
    await mend(redis);
    await recovered(server);
    await server.play(path, "AC", "?version=0");
    expect(await server.history(path)).toEqual(["AC"]);
  });

  test("starts before Redis does, and logs neither the password nor an id", { tags: "slow" }, async () => {
    const redis = await forThisTest(startRedis([], "sesame!"));
    await redis.kill();
    const server = await serve({ HANOI_REDIS_URL: redis.url, HANOI_LOG_LEVEL: "trace" });
    expect(await server.http.get("/health")).toMatchObject(UNAVAILABLE);
    await redis.revive();
    await recovered(server);
    const path = await server.newGame();
    await server.play(path, "AC").expect(200);
    expect(await server.stop("SIGTERM")).toBe(0);
    expect(server.output()).toContain("ECONNREFUSED");
    expect(server.output()).toContain('"route":"/games/:id/moves"');
    expect(server.output()).not.toContain("sesame");
    expect(server.output()).not.toContain(path.slice(-22));
  });

  test("a cluster that is down at the start, or loses a node, is used again once it is back", {
    tags: "slow",
  }, async () => {
    const { url, nodes } = await forThisTest(startCluster());
    await nodes[0].kill();
    const server = await startApp({ redisUrl: url, redisCluster: true });
    expect(await server.http.post("/games")).toMatchObject(UNAVAILABLE);
    await nodes[0].revive();
    await recovered(server);
    await expect.poll(() => nodes[0].command("CLUSTER", "INFO")).toContain("cluster_state:ok");
    const path = await server.newGame();
    const watcher = await watch(server, path);
    for (const node of nodes) node.signal("SIGSTOP");
    expect(await server.http.get(path)).toMatchObject(UNAVAILABLE);
    for (const node of nodes) await node.kill();
    expect(await server.http.get("/health")).toMatchObject(UNAVAILABLE);
    for (const node of nodes) await node.revive();
    await expect.poll(async () => (await server.play(path, "AC", "?version=0")).status).toBe(200);
    await expect.poll(watcher.version).toBe(1);
  });

  test("a watcher catches up on a change made while its server was cut off", async () => {
    const redis = await forThisTest(startRedis());
    const proxy = await lossyProxy(redis.port);
    const [player, viewer] = [await startApp({ redisUrl: redis.url }), await startApp({ redisUrl: proxy.url })];
    const path = await player.newGame();
    const watcher = await watch(viewer, path);
    const reconnect = proxy.disconnect();
    await player.play(path, "AC").expect(200);
    reconnect();
    await expect.poll(watcher.version).toBe(1);
    await player.play(path, "AB").expect(200);
    await expect.poll(watcher.version).toBe(2);
  });

  test("a listener that joins while Redis is away hears announcements once it is back", { tags: "slow" }, async () => {
    const redis = await forThisTest(startRedis());
    await redis.kill();
    const store = await RedisStore.open({ url: redis.url, cluster: false }, { info() {}, error() {} });
    onTestFinished(() => store.close());
    const heard = [];
    await store.listen(FRESH_GAME.terms.id, { changed: (game) => heard.push(game), stale() {} });
    await redis.revive();
    await expect
      .poll(() => redis.command("SPUBLISH", `hanoi:{${FRESH_GAME.terms.id}}:head`, encodeHead(FRESH_GAME)))
      .toBe(1);
    await expect.poll(() => heard).toEqual([FRESH_GAME]);
  });

  test.each([
    ["a move", "cut", "moves", "CA", 4],
    ["a move", "swallow", "moves", "CA", 4],
    ["an undo", "cut", "undo", "", 2],
    ["an undo", "swallow", "undo", "", 2],
  ])("%s whose reply is lost (%s) happens once", { tags: "slow" }, async (_, how, route, body, moveCount) => {
    const proxy = await lossyProxy((await forThisTest(startRedis())).port);
    const server = await startApp({ redisUrl: proxy.url });
    const path = await server.newGame();
    await server.play(path, "AB\nBA\nAC").expect(200);
    proxy.loseNextReply(how);
    const lost = await server.http.post(`${path}/${route}`).send(body);
    expect(lost).toMatchObject(problem(503, "store-unavailable", { detail: expect.stringContaining("?version=") }));
    await recovered(server);
    const retry = await server.http.post(`${path}/${route}?version=1`).send(body);
    expect(retry).toMatchObject(problem(409, "version-conflict", { game: { version: 2, moveCount } }));
    expect(await server.history(path)).toHaveLength(moveCount);
  });

  test("players finish while a server is killed and Redis restarts", { tags: "slow" }, async () => {
    const redis = await forThisTest(startRedis(DURABLE));
    const servers = [await serve({ HANOI_REDIS_URL: redis.url }), await serve({ HANOI_REDIS_URL: redis.url })];
    const solution = (await servers[0].read("/solution?disks=6")).moves.map(({ from, to }) => from + to);
    const paths = await Promise.all(circling(8).map(() => servers[0].newGame({ disks: 6 })));
    const faults = new Map([
      [100, () => servers[0].stop("SIGKILL")],
      [250, () => redis.kill().then(redis.revive)],
    ]);
    let acknowledged = 0;
    let failures = 0;

    async function playThrough(path) {
      let turn = 0;
      for (const [version, move] of solution.entries()) {
        await expect
          .poll(async () => {
            const reply = await servers[turn++ % 2].play(path, move, `?version=${version}`).catch(() => undefined);
            if (reply?.status === 503) failures++;
            return (reply?.body.game ?? reply?.body)?.version;
          })
          .toBe(version + 1);
        await faults.get(++acknowledged)?.();
      }
    }

    await Promise.all(paths.map(playThrough));
    expect(failures).toBeGreaterThan(0);
    for (const path of paths) {
      expect(await servers[1].history(path)).toEqual(solution);
      expect((await servers[1].read(path)).status).toBe("won");
    }
  });
});
