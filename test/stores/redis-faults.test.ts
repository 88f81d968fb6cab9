// @module-tag slow
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createServer } from "node:tls";
import { describe, expect, onTestFinished, test } from "vitest";
import { newClient } from "../../src/stores/redis/clients.ts";
import { PIECE_ENTRIES } from "../../src/stores/redis/history.ts";
import { CAN_WRITE } from "../../src/stores/redis/scripts.ts";
import { circling, problem, startApp } from "../support/app.ts";
import { run, serve } from "../support/cli.ts";
import { startCluster } from "../support/cluster.ts";
import { watch } from "../support/events.ts";
import { temporaryFolder } from "../support/folders.ts";
import { findProgram, freePorts } from "../support/programs.ts";
import { hasRedis, startRedis } from "../support/redis.ts";
import { forThisTest, recovered } from "../support/redis-test.ts";
import { lossyProxy } from "../support/sockets.ts";

const PROMPT_SYNC = ["--repl-diskless-sync-delay", "0"];
const roleOf = async (node) => (await node.command("ROLE"))[0];
const isInStep = (replica) =>
  expect.poll(() => replica.command("INFO", "replication")).toContain("master_link_status:up");
const scriptsRun = async (redis) =>
  Number(/cmdstat_evalsha:calls=(\d+)/.exec(await redis.command("INFO", "commandstats"))?.[1] ?? 0);

describe.skipIf(!hasRedis)("Redis's bad days", () => {
  test("after a failover behind one address, /health alone is enough to recover", async () => {
    const [primary, replica] = [await forThisTest(startRedis(PROMPT_SYNC)), await forThisTest(startRedis())];
    await replica.command("REPLICAOF", "127.0.0.1", primary.port);
    await isInStep(replica);
    const proxy = await lossyProxy(primary.port);
    const server = await startApp({ redisUrl: proxy.url });
    const path = await server.newGame();
    const watcher = await watch(server, path);
    await primary.command("FAILOVER");
    await expect.poll(() => primary.command("INFO", "replication")).toMatch(/role:slave.*no-failover/s);
    proxy.leadTo(replica.port);
    await recovered(server);
    await server.play(path, "AC").expect(200);
    await expect.poll(watcher.version).toBe(1);
  });

  test("connections that fall silent are replaced, with no request to show it", async () => {
    const redis = await forThisTest(startRedis());
    const proxy = await lossyProxy(redis.port);
    const [player, viewer] = [await startApp({ redisUrl: redis.url }), await startApp({ redisUrl: proxy.url })];
    const path = await player.newGame();
    const watcher = await watch(viewer, path);
    proxy.fallSilent();
    await expect
      .poll(async () => (await redis.command("PUBSUB", "SHARDNUMSUB", `hanoi:{${path.slice(-22)}}:head`))[1])
      .toBe(2);
    await player.play(path, "AC").expect(200);
    await expect.poll(watcher.version).toBe(1);
    await viewer.play(path, "AB").expect(200);
  });

  test("a cluster's node is refused without HANOI_REDIS_CLUSTER, and the log says why", async () => {
    const { url } = await forThisTest(startCluster());
    const { http, output } = await serve({ HANOI_REDIS_URL: url });
    expect(await http.get("/health")).toMatchObject(problem(503, "store-unavailable"));
    expect(output()).toContain("HANOI_REDIS_CLUSTER");
  });

  test("a move that comes while its game's slot is moving is made once", async () => {
    const { url, nodes } = await forThisTest(startCluster());
    const server = await startApp({ redisUrl: url, redisCluster: true });
    const path = await server.newGame();
    // A new game has only one of its two keys, which makes a moving slot answer TRYAGAIN.
    const slot = await nodes[0].command("CLUSTER", "KEYSLOT", `{${path.slice(-22)}}`);
    const counts = await Promise.all(nodes.map((node) => node.command("CLUSTER", "COUNTKEYSINSLOT", slot)));
    const [owner, other] = [nodes[counts.indexOf(1)], nodes[counts.indexOf(0)]];
    await owner.command("CLUSTER", "SETSLOT", slot, "MIGRATING", await other.command("CLUSTER", "MYID"));
    const move = server.play(path, "AC").then();
    await expect.poll(() => owner.command("INFO", "errorstats")).toContain("TRYAGAIN");
    await owner.command("CLUSTER", "SETSLOT", slot, "STABLE");
    expect([(await move).status, await server.history(path)]).toEqual([200, ["AC"]]);
  });

  test("after a cluster's failover, /health alone is enough to recover", async () => {
    const { url, nodes } = await forThisTest(startCluster());
    const replica = await forThisTest(startRedis(["--cluster-enabled", "yes"]));
    await nodes[0].command("CONFIG", "SET", "repl-diskless-sync-delay", 0);
    await replica.command("CLUSTER", "MEET", "127.0.0.1", nodes[0].port, nodes[0].busPort);
    await expect
      .poll(async () => replica.command("CLUSTER", "REPLICATE", await nodes[0].command("CLUSTER", "MYID")))
      .toBe("OK");
    await isInStep(replica);
    for (const node of nodes) await expect.poll(() => node.command("CLUSTER", "NODES")).toContain("slave");
    const server = await startApp({ redisUrl: url, redisCluster: true });
    const paths = await Promise.all(circling(12).map(() => server.newGame()));
    // A failover gets no vote from a master that has yet to hear of the replica, and Redis does not try again.
    const failOver = async () => {
      if ((await roleOf(replica)) === "slave") await replica.command("CLUSTER", "FAILOVER");
      return roleOf(nodes[0]);
    };
    await expect.poll(failOver, { interval: 2000 }).toBe("slave");
    await recovered(server);
    for (const path of paths) await server.play(path, "AC").expect(200);
  });

  test("/health fails while a cluster's node refuses keys, though it takes commands without one", async () => {
    const { url, nodes } = await forThisTest(startCluster());
    const server = await startApp({ redisUrl: url, redisCluster: true });
    await server.http.get("/health").expect(200);
    await nodes[1].command("CLUSTER", "DELSLOTS", 6000);
    await expect.poll(() => nodes[1].command("CLUSTER", "INFO")).toContain("cluster_state:fail");
    expect(await nodes[1].command("EVAL", CAN_WRITE, 0)).toBe(1);
    await server.http.get("/health").expect(503);
    await nodes[1].command("CLUSTER", "ADDSLOTS", 6000);
    await recovered(server);
  });

  test("the server asks for no notices of maintenance, which would stretch its timeouts", () => {
    for (const cluster of [false, true]) {
      const client = newClient({ url: "redis://127.0.0.1:1", cluster }, []);
      expect((client.options ?? client._options.defaults).maintNotifications).toBe("disabled");
    }
  });

  test("a full Redis refuses to close an exam, and changes nothing, but shows and deletes it", async () => {
    const redis = await forThisTest(startRedis());
    const { http, setExam, newGame, read, play } = await startApp({ redisUrl: redis.url });
    const { path, code } = await setExam();
    const sitting = await newGame({ sit: code, name: "Ada" });
    await play(sitting, "AC");
    const before = await read(path);
    await redis.command("CONFIG", "SET", "maxmemory", 1);
    expect(await http.post(`${path}/close`)).toMatchObject(problem(503, "store-unavailable"));
    expect(await read(path)).toEqual(before);
    await http.delete(path).expect(204);
    expect(await redis.command("DBSIZE")).toBe(0);
  });

  test("an exam is wholly closed, or deleted, though Redis fails after the first write", async () => {
    const redis = await forThisTest(startRedis());
    const { http, setExam, newGame, read, play } = await startApp({ redisUrl: redis.url });
    const { path, code } = await setExam({ disks: 1, goal: "C" });
    const sitting = await newGame({ sit: code, name: "Ada" });
    // Sittings are written by scripts, and an exam's own record is not.
    const allowScripts = (sign) => redis.command("ACL", "SETUSER", "default", `${sign}@scripting`);
    await allowScripts("-");
    const { body: closed } = await http.post(`${path}/close`).expect(200);
    await allowScripts("+");
    expect(await play(sitting, "AC")).toMatchObject(problem(409, "game-over"));
    expect([await read(path), closed.sittings[0].status]).toEqual([closed, "lost"]);

    await allowScripts("-");
    await http.delete(path).expect(204);
    await allowScripts("+");
    for (const gone of [path, sitting, `${sitting}/moves`]) await http.get(gone).expect(404);
    await http.delete(path).expect(404);
    expect(await redis.command("DBSIZE")).toBe(0);
  });

  test.each([0, 2])("a server that starts while master %i is down serves once the cluster has healed", async (down) => {
    const { url, nodes } = await forThisTest(startCluster());
    await nodes[down].kill();
    const server = await serve({ HANOI_REDIS_URL: url, HANOI_REDIS_CLUSTER: "true" });
    await server.http.get("/health").expect(503);
    await nodes[down].revive();
    await recovered(server);
    await expect
      .poll(async () => (await Promise.all(circling(12).map(() => server.http.post("/games")))).every(({ ok }) => ok))
      .toBe(true);
    expect(await server.stop("SIGTERM")).toBe(0);
  });

  test("a thousand writers on one game take turns, with one script each", async () => {
    const redis = await forThisTest(startRedis());
    const { app, newGame, read } = await startApp({ redisUrl: redis.url });
    const path = await newGame();
    await Promise.all(circling(1000).map(() => app.inject({ method: "POST", url: `${path}/reset` })));
    expect([(await read(path)).version, await scriptsRun(redis)]).toEqual([1000, 1000]);
  });

  test("a long history is read in pieces, and never as a mix of two", async () => {
    const redis = await forThisTest(startRedis());
    const proxy = await lossyProxy(redis.port);
    const [player, reader] = [await startApp({ redisUrl: redis.url }), await startApp({ redisUrl: proxy.url })];
    const path = await player.newGame();
    const forwards = circling(3 * PIECE_ENTRIES);
    const backwards = forwards.map((move) => move.replace(/[BC]/g, (peg) => (peg === "B" ? "C" : "B")));
    await player.play(path, forwards.join("\n"));
    proxy.holdUp(String(PIECE_ENTRIES * 9 * 2 - 1), async () => {
      await player.http.post(`${path}/reset`);
      await player.play(path, backwards.join("\n"));
    });
    expect((await reader.history(path)).join()).toBe(backwards.join());
  });

  test("when Redis loses its last writes, watchers go back with it", async () => {
    const redis = await forThisTest(startRedis());
    const server = await startApp({ redisUrl: redis.url });
    const path = await server.newGame();
    await server.play(path, "AC");
    await redis.command("SAVE");
    const watcher = await watch(server, path);
    await server.play(path, "AB");
    await expect.poll(watcher.version).toBe(2);
    await redis.kill().then(redis.revive);
    await expect.poll(watcher.version).toBe(1);
    expect((await server.play(path, "CB")).body).toMatchObject({ version: 2, towers: { B: [1] } });
  });

  test("a history that was evicted is reported and logged, not made up, and a reset mends the game", async () => {
    const redis = await forThisTest(startRedis());
    const server = await serve({ HANOI_REDIS_URL: redis.url });
    const path = await server.newGame();
    await server.play(path, "AC\nAB");
    await redis.command("DEL", `hanoi:{${path.slice(-22)}}:moves`);
    for (const call of [server.play(path, "CB"), server.http.post(`${path}/undo`), server.http.get(`${path}/moves`)]) {
      expect(await call).toMatchObject(problem(409, "history-lost"));
    }
    await expect.poll(server.output).toContain("lost the history");
    await server.http.post(`${path}/reset`).expect(200);
    await server.play(path, "AC").expect(200);
  });

  describe.skipIf(!findProgram("openssl"))("over TLS", () => {
    function certify() {
      const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(temporaryFolder(), name));
      const request =
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost";
      execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert], { stdio: "ignore" });
      return { key, cert };
    }

    test("two servers in one process play on a Redis whose certificate they trust", async () => {
      const [{ key, cert }, [port]] = [certify(), await freePorts(1)];
      await forThisTest(
        startRedis(["--tls-port", port, "--tls-cert-file", cert, "--tls-key-file", key, "--tls-auth-clients", "no"]),
      );
      const script = `import { buildApp } from "hanoi-server";
        for (const _ of [1, 2]) {
          const app = await buildApp({ redisUrl: "rediss://localhost:${port}", logLevel: "silent" });
          console.log((await app.inject({ method: "POST", url: "/games" })).statusCode);
          await app.close();
        }`;
      const statuses = async (env) =>
        (await run(process.execPath, ["--input-type=module", "-e", script], { env })).stdout;
      expect([await statuses({ NODE_EXTRA_CA_CERTS: cert }), await statuses({})]).toEqual(["201\n201\n", "503\n503\n"]);
    });

    test("the host's name is sent, for a front that serves many", async () => {
      const [{ key, cert }, redis] = [certify(), await forThisTest(startRedis())];
      const front = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (client) => {
        if (client.servername !== "localhost") return client.destroy();
        const upstream = connect(redis.port, "127.0.0.1").on("error", () => {});
        client
          .on("error", () => {})
          .pipe(upstream)
          .pipe(client);
      });
      await once(front.listen(0, "127.0.0.1"), "listening");
      onTestFinished(() => void front.close());
      const server = await serve({
        HANOI_REDIS_URL: `rediss://localhost:${front.address().port}`,
        NODE_EXTRA_CA_CERTS: cert,
      });
      await server.http.post("/games").expect(201);
    });
  });
});
