import Fastify from "fastify";
import supertest from "supertest";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { buildApp, hanoi } from "../../src/index.ts";
import { SqlitePersistence } from "../../src/stores/sqlite/persistence.ts";
import { OPTIMAL, RIGHT } from "../support/answers.ts";
import { problem } from "../support/app.ts";
import { watch } from "../support/events.ts";
import { temporaryFolder } from "../support/folders.ts";
import { ECHO, startHost } from "../support/host.ts";

const refusal = (statusCode) => Object.assign(new Error("Not for you"), { statusCode });
const under = (prefix, settings) => (app) => app.register(hanoi, { prefix, ...settings });
const nested = (app) => app.register(under("/hanoi"), { prefix: "/school" });

describe.each([
  ["a prefix", "/hanoi", under("/hanoi")],
  ["a prefix that ends in a slash", "/hanoi", under("/hanoi/")],
  ["a nested prefix", "/school/hanoi", nested],
  ["only its parent's prefix", "/school", (app) => app.register(under(undefined), { prefix: "/school" })],
  ["no prefix", "", under(undefined)],
])("with %s", (_, base, mount) => {
  test("a game is played, every link has the prefix, and the host's log gets no id", async () => {
    const { http, play, read, log } = await startHost(mount);
    const path = (await http.post(`${base}/games`).send("disks=3").expect(201)).headers.location;
    expect(path).toMatch(new RegExp(`^${base}/games/`));
    expect((await read(`${path}/solution?limit=1`)).next).toMatch(new RegExp(`^${base}/solution`));
    expect((await play(path, RIGHT.padEnd(1000))).body.status).toBe("won");
    expect((await http.post(`${base}/verify`).send(RIGHT)).body).toMatchObject(OPTIMAL);
    await http.get(`${base}/`).accept("html").expect("content-type", /html/).expect(200);

    const spec = await read(`${base}/docs/json`);
    expect([spec.servers, Object.keys(spec.paths)[0]]).toEqual([[{ url: base || "/" }], "/games"]);
    expect(spec.paths).not.toHaveProperty("/echo");
    const [, script] = /<script src="(.*?)"/.exec((await http.get(`${base}/docs`)).text);
    await http.get(script).expect(200);

    await http
      .options(path)
      .set({ origin: "https://host.example", "access-control-request-method": "GET" })
      .expect(204);
    expect(await http.get(`${path}/typo`)).toMatchObject(problem(404, "not-found"));
    expect(await http.put(path).expect("allow", "GET, HEAD, DELETE")).toMatchObject(problem(405, "method-not-allowed"));
    await http.get("/api.md").expect(200);
    expect(log()).toContain("/api.md");
    expect(log()).not.toContain(path.slice(-22));
  });

  test("the host keeps its schemas, body limit, headers, errors and OpenAPI document", async () => {
    const { http, read } = await startHost(mount);
    const { body, headers } = await http.post("/echo").send({ text: "x".repeat(100_000) });
    expect([body, headers["cache-control"]]).toEqual([{ length: 100_000 }, undefined]);
    expect((await http.post("/echo").send({}).expect(400)).body).toHaveProperty("hostError");
    await http.post("/echo").type("form").send("text=a").expect(415);
    expect((await http.get("/nothing").expect(404)).body.message).toBe("Route GET:/nothing not found");
    expect(Object.keys((await read("/documentation/json")).paths)).toEqual(["/echo"]);
  });
});

test("our limits and errors hold under the prefix", async () => {
  const { http } = await startHost(under("/hanoi", { maxDisks: 4, rateLimit: 2 }));
  expect(await http.post("/hanoi/games").send({ disks: 5 })).toMatchObject(problem(400, "invalid-request"));
  expect(await http.post("/hanoi/games").send(" ".repeat(20_000))).toMatchObject(problem(413, "too-large"));
  expect(await http.post("/hanoi/games")).toMatchObject(problem(429, "rate-limited"));
  expect(await http.post("/hanoi/nothing").send("{")).toMatchObject(problem(404, "not-found"));
  expect(await http.get("/hanoi/games")).toMatchObject(problem(405, "method-not-allowed"));
});

test("the host's hooks, CORS and rate limit run on our routes, and see the host's own decorators", async () => {
  const { http } = await startHost((app) => {
    app.addHook("preHandler", async ({ server, format }, reply) => void reply.header("x-seen", [server.store, format]));
    app.register(hanoi, { prefix: "/hanoi" });
  });
  expect((await http.post("/hanoi/games").expect(201)).headers).toMatchObject({
    "x-seen": "the host's store, the host's format",
    "access-control-allow-origin": "https://host.example",
    "x-ratelimit-remaining": "999",
  });
});

test.each(["onRequest", "preHandler"])("an error from the host's %s hook keeps its status", async (hook) => {
  const { http } = await startHost((app) => {
    app.addHook(hook, async ({ headers }, reply) => {
      if (headers["x-refuse"]) throw refusal(Number(headers["x-refuse"]));
      reply.code(402);
      throw new Error("Pay first");
    });
    app.register(hanoi, { prefix: "/hanoi" });
  });
  for (const status of [400, 401, 403, 404, 429, 503]) {
    await http.post("/hanoi/games").set("x-refuse", status).expect(status, { hostError: "Not for you" });
  }
  await http.post("/hanoi/games").expect(402, { hostError: "Pay first" });
});

test.each(["basePath", "corsOrigins", "trustProxy", "maxConnections", "requestTimeoutSeconds", "logLevel"])(
  "the setting %s is the host's, and is refused by name",
  async (name) => {
    const value = name === "logLevel" ? "info" : "1";
    await expect(
      Fastify()
        .register(hanoi, { [name]: value })
        .ready(),
    ).rejects.toThrow(new RegExp(`^${name}: .*host`));
  },
);

test("a prefix with a parameter is refused, since links could not follow it", async () => {
  await expect(Fastify().register(hanoi, { prefix: "/:school" }).ready()).rejects.toThrow(/^prefix: /);
});

test("closing the host ends the streams and closes the store", async () => {
  const mount = under("/hanoi", { dataDir: temporaryFolder() });
  const host = await startHost(mount);
  const path = (await host.http.post("/hanoi/games")).headers.location;
  const { ended } = await watch(host, path);
  await Promise.all([host.app.close(), ended]);
  await (await startHost(mount)).read(path);
});

describe("a store that takes a minute to open", () => {
  function slowSettings() {
    const open = SqlitePersistence.open;
    const spy = vi.spyOn(SqlitePersistence, "open").mockImplementationOnce((...args) => {
      vi.advanceTimersByTime(60_000);
      vi.useRealTimers();
      return open(...args);
    });
    onTestFinished(() => spy.mockRestore());
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    return { dataDir: temporaryFolder() };
  }

  test("opens in buildApp", async () => {
    const app = await buildApp(slowSettings());
    onTestFinished(() => app.close());
    expect((await app.inject("/health")).statusCode).toBe(200);
  });

  test("opens in a host that has no timeout for plugins", async () => {
    await (await startHost(under("/hanoi", slowSettings()), { pluginTimeout: 0 })).read("/hanoi/health");
  });

  test("is closed again by a host that has given up on it", async () => {
    const settings = slowSettings();
    const impatient = Fastify().register(hanoi, settings);
    await expect(impatient.ready()).rejects.toMatchObject({ code: "FST_ERR_PLUGIN_TIMEOUT" });
    await impatient.close();
    await (await startHost(under("/hanoi", settings))).read("/hanoi/health");
  });
});

test.each(["", "/hanoi"])("buildApp under '%s' takes routes and hooks as any application does", async (basePath) => {
  const app = await buildApp({ basePath, logLevel: "silent" });
  onTestFinished(() => app.close());
  app.post("/echo", { schema: ECHO }, async ({ body }) => ({ length: body.text.length }));
  app.addHook("onRequest", async ({ headers }) => {
    if (headers.authorization === "wrong") throw refusal(401);
  });
  const http = supertest(await app.listen({ port: 0, host: "127.0.0.1" }));

  const origin = "https://other.example";
  const { body, headers } = await http
    .post("/echo")
    .set({ origin })
    .send({ text: "x".repeat(100_000) });
  expect([body, headers["access-control-allow-origin"]]).toEqual([{ length: 100_000 }, undefined]);
  expect((await http.post("/echo").send({}).expect(400)).body.code).toBe("FST_ERR_VALIDATION");
  await http.options("/echo").set({ origin }).expect(405);
  await http.options(`${basePath}/games/?format=text`).set({ origin }).expect(204);
  for (const path of ["/echo", `${basePath}/games`]) await http.post(path).set("authorization", "wrong").expect(401);
});
