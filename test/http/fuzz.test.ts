import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { startApp } from "../support/app.ts";
import { temporaryFolder } from "../support/folders.ts";
import { ModelExam, ModelGame } from "../support/model.ts";
import { hasRedis, startRedis } from "../support/redis.ts";
import { forThisTest } from "../support/redis-test.ts";

// Seeded sequences of requests, valid and not. After each request, the server and a plain model must agree.

const pick = (...choices) => fc.constantFrom(...choices);
const times = (count, action) => Array(count).fill(action);

/** Any step has all of these fields, and its action uses those that it needs. */
const steps = fc.record({
  action: pick(
    ...times(12, "playLegally"),
    ...times(3, "playAnything"),
    "repeatMove",
    ...times(3, "sit"),
    ...times(6, "start"),
    ...times(2, "undo"),
    ...times(2, "sendNonsense"),
    ...["reset", "resign", "delete", "set", "set", "close", "deleteExam"],
  ),
  /** Which of the last few games or exams it is about. */
  target: fc.nat(2),
  choice: fc.nat(5),
  terms: fc.record({ disks: pick(1, 3, 4), moveLimit: pick(null, null, 2, 5), exam: fc.boolean() }),
  moves: fc.array(fc.string({ unit: pick(..."ABC"), minLength: 2, maxLength: 2 }), { minLength: 1, maxLength: 3 }),
  /** How far the version that it sends is from the game's own. */
  versionOffset: pick(undefined, undefined, undefined, 0, 0, 1),
  name: pick("Ada", "Bo"),
  nonsense: fc.tuple(
    pick(..."disks start goal seed moveLimit distance version firstPeg format sit name title __proto__".split(" ")),
    fc.oneof(pick("", "any", "random", "-1", "1e9", "9007199254740991"), fc.jsonValue({ maxDepth: 1 })),
  ),
});

const outcomeOf = ({ status, body }) => (body.code && status >= 400 ? { status, code: body.code } : { status });

/** Carries steps out on a server and on the model. Each action gives the server's reply and the model's. */
class Trial {
  games = [];
  exams = [];

  constructor(server) {
    this.server = server;
  }

  async start({ terms }) {
    const reply = await this.server.http.post("/games").send({ ...terms, goal: "C" });
    this.games.unshift(new ModelGame(reply.headers.location, terms));
    return [reply, { status: 201 }];
  }

  async set({ terms: { disks, moveLimit } }) {
    const reply = await this.server.http.post("/exams").send({ disks, moveLimit, goal: "C" });
    this.exams.unshift(new ModelExam({ path: reply.headers.location, code: reply.body.code }, { disks, moveLimit }));
    return [reply, { status: 201 }];
  }

  async sit({ exam, name }) {
    const reply = await this.server.http.post("/games").send({ sit: exam.code, name });
    if (reply.ok) {
      this.games.unshift(new ModelGame(reply.headers.location, { ...exam.terms, exam: true, name }));
      exam.sittings.push(this.games[0]);
    }
    return [reply, exam.admit()];
  }

  playLegally(step) {
    const { legalMoves } = step.game;
    return this.playAnything({ ...step, moves: [legalMoves[step.choice % legalMoves.length]] });
  }

  /** This mostly puts a larger disk on the one that was just moved. */
  repeatMove(step) {
    const [move] = step.game.legalMoves;
    return this.playAnything({ ...step, moves: [move, move] });
  }

  async playAnything({ game, moves, version }) {
    return [
      await this.server.http.post(`${game.path}/moves`).query({ version }).send(moves),
      game.play(moves, version),
    ];
  }

  undo = (step) => this.#post("undo", step);
  reset = (step) => this.#post("reset", step);
  resign = (step) => this.#post("resign", step);

  async #post(change, { game, version }) {
    return [await this.server.http.post(`${game.path}/${change}`).query({ version }), game[change](version)];
  }

  async delete({ game, version }) {
    return [await this.server.http.delete(game.path).query({ version }), game.delete(version)];
  }

  async close({ exam }) {
    return [await this.server.http.post(`${exam.path}/close`), exam.close()];
  }

  async deleteExam({ exam }) {
    return [await this.server.http.delete(exam.path), exam.delete()];
  }

  /** The unknown field makes it invalid, whatever the other field holds. */
  async sendNonsense({ game, exam, choice, nonsense: [field, value] }) {
    const paths = ["/games", "/exams", `${game.path}/reset`, `${game.path}/resign`, `${exam.path}/close`];
    const reply = await this.server.http.post(paths[choice % paths.length]).send({ [field]: value, unknown: 1 });
    return [reply, { status: 400, code: "invalid-request" }];
  }

  /** Returns what came of the step, such as "409 nothing-to-undo". */
  async take(step) {
    const game = this.games[step.target % this.games.length];
    const exam = this.exams[step.target % this.exams.length];
    const version = step.versionOffset === undefined ? undefined : game?.version + step.versionOffset;
    const [reply, expected] = await this[step.action]({ ...step, game, exam, version });
    expect(outcomeOf(reply), step.action).toEqual(expected);
    for (const model of [game, exam]) if (model) await this.compare(model);
    return Object.values(expected).join(" ");
  }

  async compare(model) {
    const reply = await this.server.http.get(model.path);
    expect(reply).toMatchObject(model.isDeleted ? { status: 404 } : { status: 200, body: model.view });
    if (model.moves && !model.isDeleted) expect(await this.server.history(model.path)).toEqual(model.moves);
  }
}

const STEPS_IN_SEQUENCE = 50;
const RUNS = { numRuns: fc.readConfigureGlobal().numRuns / 5 };

describe.each(["memory", ...(hasRedis ? ["Redis"] : [])])("in %s", (store) => {
  test("games and exams do as the model says, through any sequence of requests", { tags: "slow" }, async () => {
    const redis = store === "Redis" ? await forThisTest(startRedis()) : undefined;
    const server = await startApp(redis ? { redisUrl: redis.url } : { dataDir: temporaryFolder() });
    const outcomes = [];
    const sequences = fc.array(steps, { minLength: 1, maxLength: 2 * STEPS_IN_SEQUENCE, size: "max" });
    await fc.assert(
      fc.asyncProperty(sequences, async (sequence) => {
        const trial = new Trial(server);
        for (const action of ["start", "set"]) await trial[action](sequence[0]);
        for (const step of sequence) outcomes.push(await trial.take(step));
        for (const model of [...trial.games, ...trial.exams]) await trial.compare(model);
      }),
      RUNS,
    );

    // The sequences prove little unless most requests succeed, and every kind of refusal comes up.
    expect(outcomes.filter((outcome) => outcome.startsWith("2")).length).toBeGreaterThan(outcomes.length / 2);
    const codes = new Set(outcomes.map((outcome) => outcome.split(" ")[1]).filter(Boolean));
    expect([...codes].sort()).toEqual([
      ...["empty-peg", "exam-closed", "exam-not-found", "game-not-found", "game-over", "invalid-request"],
      ...["larger-on-smaller", "not-in-exam", "nothing-to-undo", "same-peg", "version-conflict"],
    ]);
  });
});
