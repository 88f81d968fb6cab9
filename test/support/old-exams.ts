import { expect } from "vitest";

/** Takes what an older release replied, by path. Its open exam must have one puzzle now, and still be fit to finish. */
export async function expectOldExamToGoOn(server, replies) {
  const [path, old] = Object.entries(replies).find(([, reply]) => reply.open);
  const { disks, start, goal, distance, moveLimit } = old;
  const exam = await server.read(path);
  expect(exam.puzzles).toEqual([{ disks, start, goal, distance, moveLimit }]);
  expect(exam.attempts).toMatchObject(old.sittings.map(({ name, attempt }) => ({ name, attempt, sat: 1 })));

  const running = await server.read(`/games/${old.sittings.find(({ status }) => status === "playing").game}`);
  const position = Array.from({ length: disks }, (_, index) =>
    Object.keys(running.towers).find((peg) => running.towers[peg].includes(disks - index)),
  );
  const { text: solution } = await server.http.get(`/solution?start=${position.join("")}&goal=${goal}&format=text`);
  const { body } = await server.play(`/games/${running.id}`, solution).expect(200);
  expect(body).toMatchObject({ ending: "won", puzzleNumber: 1, puzzleCount: 1 });
  await server.newGame({ sit: exam.code, name: "New", ticket: "0123456789abcdef" });
}

/** Takes a fixture of format 4, in which a ticket has come to the second of three puzzles. */
export async function expectAttemptToGoOn(server, { replies, seat, running }) {
  for (const [path, reply] of Object.entries(replies)) expect(await server.read(path)).toMatchObject(reply);
  expect((await server.http.post("/games").send(seat).expect(200)).headers.location).toBe(running);
  expect((await server.play(running, "AC BC")).body).toMatchObject({ ending: "won", refusedCount: 1 });
  expect(await server.read(await server.newGame(seat))).toMatchObject({ puzzleNumber: 3 });
}
