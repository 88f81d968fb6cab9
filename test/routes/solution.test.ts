import { afterAll, expect, test } from "vitest";
import { openApp, problem } from "../support/app.ts";

const { http, newGame, play, read, close } = await openApp();
afterAll(close);

test.each([
  [
    "json",
    '{"total":3,"offset":0,"moves":[{"disk":1,"from":"A","to":"B"},{"disk":2,"from":"A","to":"C"},{"disk":1,"from":"B","to":"C"}],"next":null}\n',
  ],
  ["text", "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n"],
  ["csv", "disk,from,to\n1,A,B\n2,A,C\n1,B,C\n"],
])("writes a solution as %s", async (format, text) => {
  expect((await http.get(`/solution?disks=2&format=${format}`)).text).toBe(text);
});

test("solves from the current position or the start, and moves nothing", async () => {
  const path = await newGame();
  const game = (await play(path, "AC")).body;
  expect((await read(`${path}/solution`)).total).toBe(6);
  expect((await read(`${path}/solution?from=start`)).total).toBe(7);
  expect(await read(`${path}/hint`)).toMatchObject({ move: { disk: 2, from: "A", to: "B" }, movesRemaining: 6 });
  expect(await read(path)).toEqual(game);
});

test.each(["json", "text", "csv"])("pages of %s stay right while they are played", async (format) => {
  const path = await newGame({ disks: 6, start: "random", seed: 3 });
  let next = `${path}/solution?limit=7&format=${format}`;
  while (next) {
    const page = await http.get(next);
    await play(path, page.text).expect(200);
    next = page.links.next;
    if (next && format !== "csv") expect(page.text).toContain(next);
  }
  const game = await read(path);
  expect(game).toMatchObject({ status: "won", moveCount: game.optimalMoves });
});

test("ten disks come whole, and eleven in pages", async () => {
  expect((await read("/solution?disks=10")).next).toBeNull();
  expect((await read("/solution?disks=11&pegs=3")).next).toBe(
    "/solution?disks=11&start=A&goal=C&offset=1024&limit=1024",
  );
  expect((await read("/solution?disks=9&pegs=4&limit=1")).next).toContain("pegs=4&start=A&goal=D");
});

test("a solved puzzle, or an offset past the end, gives an empty page", async () => {
  expect(await read("/solution?goal=A")).toEqual({ total: 0, offset: 0, moves: [], next: null });
  expect(await read("/solution?offset=7")).toEqual({ total: 7, offset: 7, moves: [], next: null });
});

test.each([
  "limit=undefined",
  "limit=0",
  "limit=",
  "offset=-1",
  "offset=1e3",
  "disks=54",
  "pegs=2",
  "start=random",
  "format=svg",
  "dsks=3",
  "disks=2&disks=3",
])("refuses ?%s, naming the field", async (query) => {
  const detail = expect.stringContaining(query.split("=")[0]);
  expect(await http.get(`/solution?${query}`)).toMatchObject(problem(400, "invalid-request", { detail }));
});

test("more moves than a reply holds are refused, with a pointer to paging", async () => {
  expect(await http.get("/solution?disks=25&limit=all")).toMatchObject(
    problem(413, "too-large", { detail: expect.stringContaining("offset") }),
  );
});

test("HEAD gives the headers alone", async () => {
  const { links, text } = await http.head("/solution?disks=53&limit=16777216").expect(200);
  expect(links.next).toContain("offset=16777216");
  expect(text).toBeUndefined();
});

test.each(["json", "text", "csv"])(
  "the 20-disk solution as %s is graded, and wins a game",
  { tags: "slow" },
  async (format) => {
    const path = await newGame({ disks: 20 });
    const { text } = await http.get(`${path}/solution?limit=all&format=${format}`);
    expect((await http.post("/verify?disks=20").send(text)).body).toMatchObject({
      verdict: "optimal",
      validMoves: 1_048_575,
    });
    expect((await play(path, text)).body).toMatchObject({ status: "won", moveCount: 1_048_575, version: 1 });
  },
);
