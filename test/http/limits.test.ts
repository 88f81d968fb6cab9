import { once } from "node:events";
import { Socket } from "node:net";
import { afterEach, expect, test, vi } from "vitest";
import { seededRandom } from "../../src/common/seeded-random.ts";
import { circling, openApp, problem, startApp } from "../support/app.ts";
import { serve } from "../support/cli.ts";
import { rawRequest } from "../support/sockets.ts";

const upload = (bytes, sent) =>
  `POST /verify HTTP/1.1\r\nHost: x\r\nContent-Length: ${bytes}\r\n\r\n${"\n".repeat(sent)}`;

afterEach(() => vi.useRealTimers());

test("one rate limit covers new games, solutions and grading, but not moves or an exam's cover", async () => {
  const { http, newGame, play, setExam } = await startApp({ rateLimit: 4 });
  const { code } = await setExam();
  const path = await newGame();
  await http.get("/solution").expect(200);
  await http.post("/verify").expect(200);
  for (const request of [http.post("/games"), http.get(`${path}/solution`), http.post("/verify")]) {
    expect(await request.set("x-forwarded-for", "192.0.2.1").expect("retry-after", /^\d+$/)).toMatchObject(
      problem(429, "rate-limited"),
    );
  }
  await play(path, "AC").expect(200);
  await http.get(`/exams?code=${code}`).expect(200);
});

test("behind a trusted proxy, each client has its own count, whatever port follows its address", async () => {
  const { http } = await startApp({ rateLimit: 1, trustProxy: "127.0.0.0/8" });
  for (const [client, status] of [
    ["192.0.2.1", 201],
    ["192.0.2.2", 201],
    ["192.0.2.1", 429],
    ["192.0.2.1:50001", 429],
    ["192.0.2.3:50002, 127.0.0.2:50003", 201],
    ["192.0.2.3", 429],
    ["[2001:db8::1]:50004", 201],
    ["[2001:db8::1]:50005", 429],
    ["2001:db8::1", 429],
  ]) {
    await http.post("/games").set("x-forwarded-for", client).expect(status);
  }
});

test("a body over 64 MiB is refused before it is sent, or once it has grown that far", async () => {
  const server = await startApp();
  await expect.poll((await rawRequest(server, upload(2 ** 26 + 1, 0))).received).toContain('"code":"too-large"');
  const chunked = `POST /verify HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n4000001\r\n${" ".repeat(2 ** 26 + 1)}`;
  await expect.poll((await rawRequest(server, chunked)).received).toContain('"code":"too-large"');
});

test("a request that does not arrive in time is ended", { tags: "slow" }, async () => {
  const { received } = await rawRequest(await startApp({ requestTimeoutSeconds: 1 }), upload(100, 1));
  await expect.poll(received).toContain('"code":"request-timeout"');
});

test.each([
  ["uploads", upload(1e6, 300_000), ({ http }) => http.post("/verify").send("\n".repeat(300_000))],
  [
    "downloads",
    "GET /solution?disks=24&limit=all HTTP/1.1\r\nHost: x\r\n\r\n",
    ({ http }) => http.get("/solution?disks=15&limit=all"),
  ],
])(
  "large %s are capped, small ones go on, and a caller who leaves makes room",
  { tags: "slow" },
  async (_, stalled, large) => {
    const server = await startApp({ maxBulk: 1 });
    const { socket } = await rawRequest(server, stalled);
    socket.pause();
    await expect.poll(async () => (await large(server)).body.code).toBe("server-busy");
    await server.http.get("/solution?disks=12&limit=all").expect(200);
    await server.http
      .post("/verify")
      .send("AC".padEnd(256 * 1024))
      .expect(200);
    socket.destroy();
    await large(server).expect(200);
  },
);

const ENDLESS_DOWNLOAD = "GET /solution?disks=24&limit=all HTTP/1.1\r\nHost: x\r\n\r\n";

test("a slow reader loses its place to a caller who waits", async () => {
  const server = await startApp({ maxBulk: 1 });
  const { socket, received } = await rawRequest(server, ENDLESS_DOWNLOAD);
  await once(socket, "data");
  socket.pause();
  vi.setSystemTime(Date.now() + 60_000 + received().length / 1000);
  await server.http.get("/solution?disks=15&limit=all").expect(200);
});

test("a reader that takes nothing for 30 seconds is dropped", async () => {
  const server = await startApp();
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const [[accepted], { socket }] = await Promise.all([
    once(server.app.server, "connection"),
    rawRequest(server, ENDLESS_DOWNLOAD),
  ]);
  await once(socket, "data");
  socket.pause();
  vi.advanceTimersByTime(29_000);
  expect(accepted.destroyed).toBe(false);
  vi.advanceTimersByTime(2000);
  expect(accepted.destroyed).toBe(true);
});

test("the stall timer runs while the client owes bytes, and not while it waits for the server", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const server = await startApp();
  const path = await server.newGame();
  let finish;
  const written = new Promise((resolve) => {
    finish = resolve;
  });
  const update = vi.spyOn(server.services.store, "update").mockReturnValue(written);
  const [[{ socket: accepted }], { socket }] = await Promise.all([
    once(server.app.server, "request"),
    rawRequest(server, `POST ${path}/moves HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n\r\nA`),
  ]);
  vi.advanceTimersByTime(1000);
  expect(accepted.timeout).toBe(30_000);

  socket.write("C");
  await vi.waitFor(() => expect(update).toHaveBeenCalled());
  vi.advanceTimersByTime(1000);
  expect(accepted.timeout).toBe(0);
  finish();
});

test("an export that waited while its game was replayed sends one history, with that history's total", async () => {
  const server = await startApp({ maxBulk: 1 });
  const path = await server.newGame();
  await server.play(path, circling(20_000).join("\n"));
  const { release } = await server.services.downloads.acquire(new Socket());
  const acquire = vi.spyOn(server.services.downloads, "acquire");
  const exported = server.read(`${path}/moves?limit=all`);
  await expect.poll(() => acquire).toHaveBeenCalled();
  await server.http.post(`${path}/reset`);
  await server.play(path, circling(30_000).join("\n"));
  release();
  const { total, moves, next } = await exported;
  expect([total, moves.length, next]).toEqual([30_000, 30_000, null]);
});

test("a shutdown does not wait for connections that have sent no whole request", async () => {
  const server = await openApp();
  await Promise.all(["", "GET /hea"].map((text) => rawRequest(server, text)));
  await server.http.get("/health");
  // With the deadline's timer stopped, nothing else would end them.
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  await server.close();
  expect(server.app.server.listening).toBe(false);
});

test("a heap of 512 MB outlives sixteen of the largest uploads at once", { tags: "slow" }, async () => {
  const { http, newGame, play } = await serve({ NODE_OPTIONS: "--max-old-space-size=512" });
  const path = await newGame();
  const largest = (unit) => Buffer.alloc(2 ** 26, unit);
  const nonsense = ["[", "x", "#\n", "{]\n", '{"from":"A","to":null},', "AC\n→\n"].map(largest);
  const moves = largest("A → B, and then    \nB → A, and then    \n");
  const replies = await Promise.all([
    ...nonsense.map((body) => play(path, body)),
    ...Array.from({ length: 10 }, () => http.post("/verify").type("text").send(moves)),
  ]);
  for (const reply of replies.slice(0, 6)) expect(reply).toMatchObject(problem(400, "unreadable-move"));
  for (const { body } of replies.slice(6)) expect(body.validMoves).toBeGreaterThan(3e6);
});

test("a heap of 512 MB outlives texts that share no two lines, alone and many at once", { tags: "slow" }, async () => {
  const { http, newGame, play } = await serve({ NODE_OPTIONS: "--max-old-space-size=512" });
  const random = seededRandom(1);
  const linesOf = (count, perLine, write) =>
    Array.from({ length: count }, () => Array.from({ length: perLine }, write).join(" ")).join("\n");
  const pair = () => ["AB", "AC", "BA", "BC", "CA", "CB"][random(6)];
  const letter = () => "bcdefghjklmpqr"[random(14)];
  const bodies = [
    linesOf(7000, 300, pair),
    linesOf(200_000, 10, pair),
    linesOf(2000, 100, () => `${random(99)} ${letter()}>${letter()},`),
    ...Array.from({ length: 6 }, () => linesOf(1100, 300, pair)),
  ];
  const path = await newGame();
  const [played, ...graded] = await Promise.all([
    play(path, bodies[0]),
    ...bodies.map((body) => http.post("/verify").type("text").send(body)),
  ]);
  expect(played.status).toBe(422);
  for (const { body } of graded) expect(body.verdict).toMatch(/illegal|unreadable/);
});

/** The texts that took the most heap in a search. Each has an arrow, which makes its string twice as wide. */
test.each([
  ["dense lines that all differ", (line) => `${line.toString(36)} AB BA AB BA AB BA\n`],
  ["pairs with loose numbers", (line) => `${[...String(1e9 + line)].map((digit) => `${digit}AB`).join(" ")}\n`],
  ["long lines of pairs", (line) => `${line.toString(2).replace(/./g, (bit) => ["AB ", "BC "][bit].repeat(20))}\n`],
])("a heap of 512 MB is enough for 64 MiB that start with %s", { tags: "slow" }, async (_, lineOf) => {
  const { http } = await serve({ NODE_OPTIONS: "--max-old-space-size=512" });
  const body = Buffer.alloc(2 ** 26, `${"A → B".padEnd(40)}\r`);
  for (let line = 0, at = 0; at < 7_200_000; line++) at += body.write(lineOf(line), at);
  expect((await http.post("/verify").type("text").send(body)).body.verdict).toMatch(/illegal|unreadable/);
});

test("pipelined requests are answered in order, and a flood of them loses only its own connection", {
  tags: "slow",
}, async () => {
  const server = await serve({ NODE_OPTIONS: "--max-old-space-size=128" });
  const path = await server.newGame();
  const floods = await Promise.all(
    Array.from({ length: 20 }, () => rawRequest(server, "GET /docs/json HTTP/1.1\r\nHost: x\r\n\r\n".repeat(20_000))),
  );
  await expect.poll(() => floods.every(({ socket }) => socket.destroyed)).toBe(true);

  const moves = circling(100).map(
    (move) => `POST ${path}/moves HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n\r\n${move}`,
  );
  await expect.poll((await rawRequest(server, moves.join(""))).received).toContain('"version":100,');
  expect(await server.history(path)).toEqual(circling(100));
});
