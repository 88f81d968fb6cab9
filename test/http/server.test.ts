import { once } from "node:events";
import { expect, test } from "vitest";
import { problem, startApp } from "../support/app.ts";
import { serve } from "../support/cli.ts";
import { watch } from "../support/events.ts";
import { rawRequest } from "../support/sockets.ts";

const ORIGIN = "https://class.example";

test("what Fastify refuses by itself is a problem document too, with the usual headers", async () => {
  const { http } = await startApp();
  const cases = [
    [() => http.get("/nothing"), 404, "not-found"],
    [() => http.post("/nothing").send("{"), 404, "not-found"],
    [() => http.get("/docs/static/nothing.js"), 404, "not-found"],
    [() => http.put("/games/x?a=1").expect("allow", "GET, HEAD, DELETE"), 405, "method-not-allowed"],
    [() => http.get("/games").expect("allow", "POST"), 405, "method-not-allowed"],
    [() => http.get("/games/%E0%A4%A"), 400, "invalid-request"],
    [() => http.post("/games").set("content-type", ";").send("x"), 400, "invalid-request"],
    [() => http.post("/games").send(" ".repeat(16_385)), 413, "too-large"],
    [() => http.get(`/games/${"x".repeat(20_000)}`), 431, "too-large"],
  ];
  for (const [request, status, code] of cases) {
    expect(await request().set("origin", ORIGIN)).toMatchObject({
      ...problem(status, code),
      type: "application/problem+json",
      headers: {
        "x-content-type-options": "nosniff",
        "cache-control": "no-store",
        "access-control-allow-origin": "*",
        "access-control-expose-headers": "Location, Link, Retry-After",
      },
    });
  }
});

test("so is what is not HTTP", async () => {
  const { received } = await rawRequest(await startApp(), "GET /a b HTTP/1.1\r\n\r\n");
  await expect.poll(received).toMatch(/^HTTP\/1.1 400 .*"code":"invalid-request"/s);
});

test("an error comes as text on request", async () => {
  const { newGame, play } = await startApp();
  const { text } = await play(await newGame(), "BA", "?format=text").expect(422);
  expect(text).toBe("empty-peg at move 1: Peg B is empty: it has no disk to move.\n");
});

test("only the origins listed get CORS, preflight included", async () => {
  const { http } = await startApp({ corsOrigins: `https://other.example, ${ORIGIN}/` });
  const preflight = (origin) =>
    http
      .options("/games/x")
      .set({ origin, "access-control-request-method": "DELETE", "access-control-request-headers": "content-type" });
  expect((await preflight(ORIGIN).expect(204)).headers).toMatchObject({
    "access-control-allow-origin": ORIGIN,
    "access-control-allow-methods": expect.stringContaining("DELETE"),
    "access-control-allow-headers": "content-type",
  });
  expect((await preflight("https://evil.example")).headers).not.toHaveProperty("access-control-allow-origin");

  const grantTo = async (origin) => (await http.get("/health").set({ origin })).headers["access-control-allow-origin"];
  expect([await grantTo(ORIGIN), await grantTo("https://evil.example")]).toEqual([ORIGIN, undefined]);
});

test("curl gets a few lines at the root, and a strange Host stays out of them", async () => {
  const { http, url } = await startApp();
  expect((await http.get("/").expect("content-type", /^text\/plain/)).text).toContain(`curl '${url}/games`);
  expect((await http.get("/").set("host", "x';rm -r ~'")).text).not.toContain("rm -r");
});

test("a move that is followed by what is not HTTP gets a 400, and so is not made", async () => {
  const server = await startApp();
  const path = await server.newGame();
  const { received } = await rawRequest(
    server,
    `POST ${path}/moves HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n\r\nAB\nCB`,
  );
  await expect.poll(received).toContain("invalid-request");
  expect((await server.read(path)).version).toBe(0);
});

test("a problem is JSON for a client that prefers that to text, and CSV may be asked for with its header", async () => {
  const { http } = await startApp();
  const reply = await http.get("/games/none").accept("application/problem+json, text/plain;q=0.5");
  expect(reply).toMatchObject(problem(404, "game-not-found"));
  await http
    .get("/solution")
    .accept("text/csv;header=present")
    .expect("content-type", /^text\/csv/)
    .expect(200);
});

test.each(["/main.js", "/docs/static/swagger-ui.css"])("%s has an ETag, and keeps its 412 and 416", async (file) => {
  const { http } = await startApp();
  const { etag } = (await http.get(file).expect(200)).headers;
  await http.get(file).set("if-none-match", etag).expect(304);
  expect(await http.get(file).set("if-match", '"other"')).toMatchObject(problem(412, "precondition-failed"));
  expect(await http.get(file).set("range", "bytes=99999999-")).toMatchObject({
    ...problem(416, "range-not-satisfiable"),
    headers: { "content-range": expect.stringMatching(/^bytes \*\/\d+$/) },
  });
});

test("what is not HTTP ends an open stream, and is not answered inside it", async () => {
  const server = await startApp();
  const { socket, received } = await rawRequest(
    server,
    `GET ${await server.newGame()}/events HTTP/1.1\r\nHost: x\r\n\r\n`,
  );
  await expect.poll(received).toContain("event: game");
  socket.write("nonsense\r\n\r\n");
  await once(socket, "close");
  expect(received()).not.toContain("invalid-request");
});

test("under a base path, every link has the prefix, and nothing is served outside it", async () => {
  const { http, url } = await startApp({ basePath: "hanoi/" });
  const path = (await http.post("/hanoi/games").expect(201)).headers.location;
  expect(path).toMatch(/^\/hanoi\/games\//);
  const { body, headers } = await http.get(`${path}/solution?limit=1`);
  expect([body.next, headers.link]).toEqual([
    expect.stringMatching(/^\/hanoi\/solution/),
    `<${body.next}>; rel="next"`,
  ]);
  await http.get("/hanoi?disks=4").accept("html").expect("location", "/hanoi/?disks=4");
  expect((await http.get("/hanoi")).text).toContain(`${url}/hanoi/games`);
  const spec = (await http.get("/hanoi/docs/json")).body;
  expect([spec.servers, Object.keys(spec.paths)[0]]).toEqual([[{ url: "/hanoi" }], "/games"]);
  expect((await http.get("/nothing").expect(404)).body.detail).toContain("/hanoi/docs");
});

test("metrics count requests by route and status, and show what is held beside its cap", async () => {
  const server = await startApp({ maxGames: 5 });
  const path = await server.newGame();
  await server.play(path, "AC\nAB");
  await server.http.get("/metrics");
  await server.play(path, "AA");
  await server.http.get(`/${path.slice(-22)}`);
  await watch(server, path);
  const { text } = await server.http.get("/metrics").expect(200);
  expect(text.split("\n")).toEqual(
    expect.arrayContaining([
      'hanoi_requests_total{route="/games/:id/moves",status="200"} 1',
      'hanoi_requests_total{route="/games/:id/moves",status="422"} 1',
      'hanoi_requests_total{route="/games/:id/events",status="200"} 1',
      'hanoi_requests_total{route="unknown",status="404"} 1',
      ...["hanoi_games 1", "hanoi_games_max 5", "hanoi_moves 2", "hanoi_streams 1"],
      expect.stringMatching(/^nodejs_heap_size_used_bytes /),
    ]),
  );
  expect(text).not.toContain(path.slice(-22));
});

test("a full server says so in its log, once", async () => {
  const server = await serve({ HANOI_MAX_GAMES: "1" });
  await server.newGame();
  for (let tries = 0; tries < 3; tries++) await server.http.post("/games").expect(503);
  await server.stop("SIGTERM");
  expect(server.output().match(/"level":40.*limit of games/g)).toHaveLength(1);
});

test("a change with an If-Match that matches nothing is not made", async () => {
  const { http, newGame, play, read } = await startApp();
  const path = await newGame();
  for (const change of [play(path, "AC"), http.post(`${path}/reset`), http.delete(path)]) {
    expect(await change.set("if-match", '"0"')).toMatchObject(problem(412, "precondition-failed"));
  }
  expect((await read(path)).version).toBe(0);
  await play(path, "AC").set("if-match", "*").expect(200);
});
