import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { openApp } from "../support/app.ts";

const { http, close, newGame, read, setExam } = await openApp();
afterAll(close);
const exam = await setExam({ puzzles: [{ disks: 1 }, { disks: 2 }] });
const { paths, components } = await read("/docs/json");

// The names come from the OpenAPI document, so that no new field is left out.
const operations = Object.values(paths).flatMap(Object.values);
const inQueries = operations.flatMap(({ parameters = [] }) => parameters.map((parameter) => parameter.name));
const inBodies = ["NewGame", "NewExam"].flatMap((schema) => Object.keys(components.schemas[schema].properties));
const FIELD_NAMES = [...new Set([...inQueries, ...inBodies, "to", "disk", "A", "__proto__"])];
const TICKET = "a-secret-of-my-own";
const WORDS = `A c ACC any random all left start text csv true 0 1 3 20 53 -1 1e9 9007199254740991 ${exam.code} ${TICKET}`;

const name = fc.constantFrom(...FIELD_NAMES);
const word = fc.constantFrom(...WORDS.split(" "), "");
const towers = fc.dictionary(
  fc.constantFrom("A", "b", "C", "3", "Z", "__proto__"),
  fc.array(fc.integer({ min: -1, max: 4 }), { maxLength: 3 }),
);
const value = fc.oneof(word, word, fc.integer({ min: -1, max: 22 }), towers, fc.jsonValue({ maxDepth: 1 }));
const query = fc.array(fc.tuple(name, fc.oneof(word, word, word, fc.string({ unit: "grapheme", maxLength: 3 }))), {
  maxLength: 3,
});
const body = fc.oneof(
  fc.constant(""),
  fc.dictionary(name, value, { maxKeys: 3 }).map((fields) => JSON.stringify(fields)),
  // Chance alone would never send these fields together.
  fc
    .dictionary(name, value, { maxKeys: 1 })
    .map((other) => JSON.stringify({ sit: exam.code, name: "Ada", ticket: TICKET, ...other })),
  fc
    .dictionary(name, value, { maxKeys: 1 })
    .map((other) => JSON.stringify({ start: "random", distance: 5, exam: true, ...other })),
  query.map((pairs) => `${new URLSearchParams(pairs)}`),
);
const route = fc.constantFrom(
  "post /games",
  "post /games",
  "get GAME",
  "post GAME/moves",
  "get GAME/moves",
  "post GAME/undo",
  "post GAME/reset",
  "get GAME/solution",
  "get GAME/hint",
  "get /solution",
  "post /verify",
  "post GAME/resign",
  "get /puzzles",
  "post /exams",
  "get /exams",
  "get EXAM",
);

test("the fields include those of exams, scrambles and tags", () => {
  expect(FIELD_NAMES).toEqual(expect.arrayContaining(["exam", "sit", "ticket", "distance", "answerTag"]));
});

test("any fields get a documented reply, and a refused request changes nothing", async () => {
  const path = await newGame();
  const readAll = () => Promise.all([read(path), read(exam.path)]);
  await fc.assert(
    fc.asyncProperty(route, query, body, async (line, pairs, text) => {
      const [method, url] = line.replace("GAME", path).replace("EXAM", exam.path).split(" ");
      // A million moves are slow to check, and no more likely to show a fault.
      fc.pre(!pairs.some(([key]) => key === "limit") || !pairs.some(([key]) => key === "disks"));
      const before = await readAll();
      const reply = await http[method](`${url}?${new URLSearchParams(pairs)}`).send(
        method === "post" ? text : undefined,
      );
      expect(reply.status).toBeLessThan(500);
      if (!reply.ok) expect(await readAll()).toEqual(before);
    }),
  );
});
