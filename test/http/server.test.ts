import { expect, test } from "vitest";
import { problem, startApp } from "../support/app.ts";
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
    [() => http.get(`/games/${"x".repeat(20_000)}`), 413, "too-large"],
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
