import { z } from "zod";
import { components } from "../src/common/schemas.ts";
import type { GivenSitting } from "../src/exams/service.ts";
import { keyOfName } from "../src/exams/sitter.ts";
import { viewOf } from "../src/games/view.ts";
import { GameQuery, gameResponse, offerGame } from "../src/http/game-replies.ts";
import { firstPeg, formatField, GameId, NoFields, PLAIN_FORMATS, version } from "../src/http/schemas/common.ts";
import { EXAM, FRESH_GAME, RUNNING_SITTING, STARTED_GAME } from "../src/http/schemas/examples.ts";
import { fieldsBody, firstTermIn, label, termFields } from "../src/http/schemas/new-game.ts";
import { CHANGE_ERRORS, CREATE_ERRORS, GAME_ERRORS, header, problems } from "../src/http/schemas/responses.ts";
import type { Routes } from "../src/http/types.ts";
import { invalid } from "../src/puzzle/error.ts";
import type { FirstPeg } from "../src/puzzle/peg.ts";

const NewGame = z
  .strictObject({
    ...termFields,
    sit: z
      .string({ error: "expected an exam's code" })
      .optional()
      .describe(
        "To sit an exam, give its code here, and a `name`. The exam sets the puzzle, so leave the puzzle's fields out.",
      ),
    name: label(1, 100).optional().describe("Your name in the exam's results. It may have 100 characters."),
    ticket: label(16, 100)
      .optional()
      .describe(
        "A secret of 16 to 100 characters that you make up for one attempt at an exam. Send the same `sit`, `name` and " +
          "`ticket` again to get your running game back, or the next puzzle once that game has ended. An exam of " +
          "several puzzles needs a ticket.",
      ),
  })
  .register(components, { id: "NewGame" });

const examples = {
  classic: { disks: 3 },
  scrambled: { disks: 5, start: "random", seed: 7, goal: "C", moveLimit: 40 },
  exam: { disks: 4, goal: "C", moveLimit: 20, exam: true },
  "between two positions": { start: "ACC", goal: "CAA" },
  "sit an exam": { sit: EXAM.code, name: "Ada", ticket: "a-secret-that-you-make-up" },
};

const createGame = {
  operationId: "createGame",
  summary: "Start a game, or sit an exam",
  description: "The body is JSON or form fields. Without a body, the game has three disks on peg A.",
  tags: ["Play"],
  querystring: GameQuery.extend({ firstPeg }),
  body: NewGame,
  requestBody: fieldsBody(NewGame, examples),
  response: {
    200: gameResponse("The sitting that is already running under this ticket.", RUNNING_SITTING),
    201: { ...gameResponse("The new game.", FRESH_GAME), headers: { Location: header("The game's path.") } },
    ...problems(...CREATE_ERRORS, "exam-not-found", "exam-closed", "exam-done", "exam-full"),
  },
};

const getGame = {
  operationId: "getGame",
  summary: "See a game",
  tags: ["Play"],
  params: GameId,
  querystring: GameQuery,
  response: { 200: gameResponse("The game.", STARTED_GAME), ...problems(...GAME_ERRORS, "not-acceptable") },
};

const deleteGame = {
  operationId: "deleteGame",
  summary: "Delete a game",
  tags: ["Play"],
  params: GameId,
  querystring: z.strictObject({ format: formatField(PLAIN_FORMATS), version }),
  body: NoFields,
  response: { 204: { description: "The game is gone.", type: "null" }, ...problems(...CHANGE_ERRORS, "not-in-exam") },
};

const ONLY_WITH_SIT = "it only goes with sit, an exam's code.";

export const gameRoutes: Routes = async (app) => {
  const { basePath, exams, games, limitRate } = app.hanoi;

  async function start(fields: z.output<typeof NewGame>, firstPeg: FirstPeg | undefined): Promise<GivenSitting> {
    const { sit, name, ticket, ...terms } = fields;
    if (sit === undefined) {
      if (name !== undefined) throw invalid("name", ONLY_WITH_SIT);
      if (ticket !== undefined) throw invalid("ticket", ONLY_WITH_SIT);
      return { game: await games.create(Object.assign(terms, { firstPeg })), isNew: true };
    }
    if (!name || keyOfName(name) === "") throw invalid("name", "to sit an exam, give a name of 1 to 100 characters.");
    const ownTerm = firstTermIn(terms);
    if (ownTerm) throw invalid(ownTerm, "the exam sets this. Send only sit, name and ticket.");
    return exams.sit(sit, name, ticket);
  }

  app.post("/games", { schema: createGame, onRequest: limitRate, preHandler: offerGame }, async (request, reply) => {
    const { game, isNew } = await start(request.body, request.query.firstPeg);
    reply.code(isNew ? 201 : 200).header("location", `${basePath}/games/${game.terms.id}`);
    return viewOf(game);
  });

  app.get("/games/:id", { schema: getGame, preHandler: offerGame }, async ({ params }) => {
    return viewOf(await games.read(params.id));
  });

  app.delete("/games/:id", { schema: deleteGame }, async ({ params, query }, reply) => {
    await games.delete(params.id, query);
    reply.code(204);
  });
};
