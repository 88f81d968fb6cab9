// @module-tag slow
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { seededRandom } from "../../src/common/seeded-random.ts";
import { inGroups } from "../../src/common/slices.ts";
import { Game } from "../../src/games/game.ts";
import { newId } from "../../src/games/id.ts";
import { GameService } from "../../src/games/service.ts";
import { readGameMoves } from "../../src/notation/read/list/read-game-moves.ts";
import { DiskPersistence } from "../../src/stores/disk/disk-persistence.ts";
import { encodeHead } from "../../src/stores/head.ts";
import { MemoryStore } from "../../src/stores/memory/store.ts";
import { circling } from "../support/app.ts";
import { serve } from "../support/cli.ts";
import { temporaryFolder } from "../support/folders.ts";

async function open(dataDir) {
  const said = [];
  const log = { info: () => {}, warn: (line) => said.push(line), error: (line) => said.push(line) };
  const store = new MemoryStore({ maxGames: 1000, maxMoves: 1e6 }, await DiskPersistence.open(dataDir, log));
  const stateOf = async (id) => {
    const found = await store.history(id, 0, 1e6);
    return found && `${encodeHead(found.game)} ${found.entries.toString("hex")}`;
  };
  return { store, said, stateOf, games: new GameService(store, { maxDisks: 20, ttlSeconds: 3600 }) };
}

let random;
/** A folder with tables and a log. By id, each state that a game has been in; a deleted one ends in undefined. */
let original;
let states;
/** The receipt of the sync before the log's changes, and how many states each game had by then. */
let earlier;

beforeEach(async () => {
  [random, original, states] = [seededRandom(1), temporaryFolder(), new Map()];
  for (let session = 0; session < 3; session++) {
    const { store, games, stateOf } = await open(original);
    earlier = {
      receipt: readFileSync(join(original, "games/RECEIPT")),
      counts: new Map([...states].map(([id, list]) => [id, list.length])),
    };
    for (let count = 0; count < 15; count++) {
      const { id } = (await games.create({ disks: 4 })).terms;
      states.set(id, [await stateOf(id)]);
    }
    for (let change = 0; change < 80; change++) {
      const [id, list] = [...states][random(states.size)];
      if (!list.at(-1)) continue;
      const { moveCount } = (await games.read(id)).progress;
      const moves = circling(moveCount + [1, 2, 150][random(3)]).slice(moveCount);
      if (change % 40 === 39) await games.delete(id, {});
      else if (change % 9 === 8) await games.reset(id, {});
      else await games.play(id, readGameMoves(moves.join(" ")), {});
      list.push(await stateOf(id));
    }
    await store.close();
  }
});

const named = (pattern) => readdirSync(join(original, "games")).filter((name) => pattern.test(name));

/** Opens a copy in which one file is spoilt, or with null missing, and gives each game's place among its states. */
async function openSpoilt(name, spoil, receipt) {
  const dataDir = temporaryFolder();
  cpSync(original, dataDir, { recursive: true });
  const file = join(dataDir, "games", name);
  const spoilt = spoil?.(readFileSync(file));
  if (spoilt) writeFileSync(file, spoilt);
  else rmSync(file);
  if (receipt) writeFileSync(join(dataDir, "games/RECEIPT"), receipt);

  const { store, said, stateOf } = await open(dataDir);
  const games = [];
  for (const [id, list] of states) {
    const state = await stateOf(id);
    expect([...list, undefined], "No game is ever altered").toContain(state);
    games.push({
      id,
      at: list.indexOf(state),
      isLost: !state && !!list.at(-1),
      isBehind: !!state && state !== list.at(-1),
    });
  }
  await store.close();
  const [lost, behind] = [games.filter(({ isLost }) => isLost).length, games.filter(({ isBehind }) => isBehind).length];
  if (!receipt && lost + behind > 0) {
    const [, count, kept] = /lost: at least (\d+).*kept in (.*)/.exec(said.join()) ?? [];
    expect(said.join(), "No loss is silent").toContain(name);
    // A game whose deletion was lost is back, and hides another's loss.
    const undeleted = games.filter(({ id, isBehind }) => isBehind && !states.get(id).at(-1)).length;
    expect(Number(count)).toBeGreaterThanOrEqual(lost - undeleted);
    if (spoilt) expect(readFileSync(join(kept, name))).toEqual(spoilt);
  }
  const again = await open(dataDir);
  await again.store.close();
  expect(again.said).toEqual([]);
  return { games, lost, behind, said: said.join() };
}

function flipBit(bytes) {
  bytes[random(bytes.length)] ^= 1 << random(8);
  return bytes;
}

const TEARS = {
  "cut short": (bytes) => bytes.subarray(0, random(bytes.length)),
  "zeroed from some place on": (bytes) => bytes.fill(0, random(bytes.length)),
  "with a page of zeros": (bytes) => {
    const start = 4096 * random(Math.floor(bytes.length / 4096));
    return bytes.fill(0, start, start + 4096);
  },
};

test.each(Object.entries(TEARS))(
  "after a power cut, with the log %s, each game is as of its sync or later",
  async (_, tear) => {
    for (let round = 0; round < 8; round++) {
      const { games, said } = await openSpoilt(named(/\.log$/)[0], tear, earlier.receipt);
      expect(said).not.toContain("damaged");
      for (const { id, at } of games) expect(at + 1).toBeGreaterThanOrEqual(earlier.counts.get(id) ?? 0);
    }
  },
);

test.each(Object.entries(TEARS))("a synced log %s is damage, which spares the older games", async (_, tear) => {
  for (let round = 0; round < 6; round++) {
    const { games } = await openSpoilt(named(/\.log$/)[0], tear);
    expect(games.filter(({ id, isLost }) => isLost && earlier.counts.has(id))).toEqual([]);
  }
});

test.each([/\.ldb$/, /\.log$/])("a flipped bit in %s costs at most one game", async (pattern) => {
  for (const name of named(pattern)) {
    for (let round = 0; round < 20; round++) {
      const { lost, behind } = await openSpoilt(name, flipBit);
      expect(lost + behind).toBeLessThanOrEqual(1);
    }
  }
});

test("a spoilt or missing index costs no game", async () => {
  for (const name of named(/MANIFEST|CURRENT|RECEIPT|LOCK|LOG/)) {
    const spoils = /LO/.test(name) ? [] : [flipBit, flipBit, TEARS["cut short"], TEARS["cut short"]];
    for (const spoil of [null, ...spoils])
      expect(await openSpoilt(name, spoil), name).toMatchObject({ lost: 0, behind: 0 });
  }
});

test("a missing table or log is reported, and the rest loads", async () => {
  expect(named(/\.(?:ldb|log)$/)).toHaveLength(4);
  for (const name of named(/\.(?:ldb|log)$/)) {
    const { lost, said } = await openSpoilt(name, null);
    expect([lost < states.size / 2, said]).toEqual([true, expect.stringContaining(name)]);
  }
});

test("the server starts on a damaged folder, and its log names no game", async () => {
  const table = join(original, "games", named(/\.ldb$/).at(-1));
  writeFileSync(table, readFileSync(table).fill(7, 1000, 9000));
  rmSync(join(original, "format"));
  const output = (await serve({ HANOI_DATA_DIR: original })).output();
  expect(existsSync(/kept in ([^"]*)/.exec(output)[1])).toBe(true);
  for (const id of states.keys()) expect(output).not.toContain(id);
});

test("histories that are larger than the heap load, also from a damaged folder", { timeout: 120_000 }, async () => {
  const dataDir = temporaryFolder();
  const store = new MemoryStore({ maxGames: 1000, maxMoves: 1e7 }, await DiskPersistence.open(dataDir, console));
  const games = new GameService(store, { maxDisks: 20, ttlSeconds: 3600 });
  const moves = readGameMoves(circling(12_000).join("\n"));
  for (let count = 0; count < 600; count++) await games.play((await games.create({})).terms.id, moves, {});
  await store.close();

  for (const isDamaged of [false, true]) {
    if (isDamaged) rmSync(join(dataDir, "games/CURRENT"));
    const server = await serve({ HANOI_DATA_DIR: dataDir, NODE_OPTIONS: "--max-old-space-size=100" });
    expect((await server.http.get("/metrics")).text).toContain("hanoi_moves 7200000");
    expect(server.output().includes("was damaged")).toBe(isDamaged);
    await server.stop();
  }
});

test("a damaged folder is salvaged in little more heap than its games need", { timeout: 120_000 }, async () => {
  const dataDir = temporaryFolder();
  const store = new MemoryStore({ maxGames: 1e5, maxMoves: 1e6 }, await DiskPersistence.open(dataDir, console));
  const games = new GameService(store, { maxDisks: 20, ttlSeconds: 3600 });
  const template = (await games.create({ exam: true })).copy();
  for (let count = 0; count < 256; count++) template.noteRefusal({ from: 1, to: 0 }, "empty-peg", Date.now());
  const copyOfTemplate = () => new Game({ ...template.terms, id: newId() }, template.towers, template.progress);
  await inGroups(circling(19_999), () => store.create(copyOfTemplate()));
  await store.close();

  rmSync(join(dataDir, "games/CURRENT"));
  const server = await serve({ HANOI_DATA_DIR: dataDir, NODE_OPTIONS: "--max-old-space-size=150" });
  expect((await server.http.get("/metrics")).text).toContain("hanoi_games 20000");
});

test("a backup that is copied over a newer folder is noticed, and gives no mix of old and new games", async () => {
  const backup = temporaryFolder();
  cpSync(original, backup, { recursive: true });
  const added = new Map();
  for (let session = 0; session < 2; session++) {
    const { store, games, stateOf } = await open(original);
    const { id } = (await games.create({})).terms;
    added.set(id, await stateOf(id));
    await store.close();
  }
  cpSync(backup, original, { recursive: true });

  const { store, said, stateOf } = await open(original);
  for (const [id, state] of added) expect(await stateOf(id)).toBe(state);
  for (const [id, list] of states) expect(await stateOf(id)).toBe(list.at(-1));
  await store.close();
  expect(said).toEqual([expect.stringContaining("a backup is copied over")]);
});
