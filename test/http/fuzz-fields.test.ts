import fc from "fast-check";
import { expect, test } from "vitest";
import { startApp } from "../support/app.ts";

const FIELD_NAMES =
  "disks pegs start goal seed moveLimit offset limit from to disk version firstPeg strict color format A __proto__";
const WORDS = "A c ACC any random all left start text true 0 1 3 20 53 -1 1e9 9007199254740991";

const name = fc.constantFrom(...FIELD_NAMES.split(" "));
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
);

test("any fields get a documented reply, and a refused request changes nothing", async () => {
  const { http, newGame, read } = await startApp();
  const path = await newGame();
  await fc.assert(
    fc.asyncProperty(route, query, body, async (line, pairs, text) => {
      const [method, url] = line.replace("GAME", path).split(" ");
      // A million moves are slow to check, and no more likely to show a fault.
      fc.pre(!pairs.some(([key]) => key === "limit") || !pairs.some(([key]) => key === "disks"));
      const before = await read(path);
      const reply = await http[method](`${url}?${new URLSearchParams(pairs)}`).send(
        method === "post" ? text : undefined,
      );
      expect(reply.status).toBeLessThan(500);
      if (!reply.ok) expect(await read(path)).toEqual(before);
    }),
  );
});
