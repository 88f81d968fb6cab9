import { z } from "zod";
import { components } from "../src/common/schemas.ts";
import { ExamCover } from "../src/exams/schemas.ts";
import type { NewGame } from "../src/games/service.ts";
import { ExamQuery, examResponse, loadAndSendResults, offerExam, sendResults } from "../src/http/exams/replies.ts";
import { firstPeg, formatField, NoFields, PLAIN_FORMATS } from "../src/http/schemas/common.ts";
import { EXAM } from "../src/http/schemas/examples.ts";
import { fieldsBody, firstTermIn, label, termFields } from "../src/http/schemas/new-game.ts";
import { CREATE_ERRORS, header, problems } from "../src/http/schemas/responses.ts";
import { admitAtOnce } from "../src/http/streaming/downloads.ts";
import type { Routes } from "../src/http/types.ts";
import { invalid } from "../src/puzzle/error.ts";
import { MAX_EXAM_PUZZLES } from "../src/puzzle/limits.ts";

/** This has room for as many rows of `hanoi generate` as an exam may have, each with its prompt. */
const MAX_EXAM_BYTES = 256 * 1024;
const LIST_OF_PUZZLES = { error: `expected a list of 1 to ${MAX_EXAM_PUZZLES} puzzles, in JSON` };

const NewExam = z
  .strictObject({
    title: label(0, 200).optional().describe("The title that sitters see. It may have 200 characters."),
    ...termFields,
    puzzles: z
      .array(z.strictObject(termFields, { error: "expected an object with a puzzle's fields" }), LIST_OF_PUZZLES)
      .min(1, LIST_OF_PUZZLES)
      .max(MAX_EXAM_PUZZLES, LIST_OF_PUZZLES)
      .optional()
      .describe("For an exam of several puzzles, list them here in order, and leave `disks`, `start` and so on out."),
  })
  .register(components, { id: "NewExam" });

const ERRORS = [
  "invalid-request",
  "exam-not-found",
  "too-large",
  "rate-limited",
  "server-busy",
  "store-unavailable",
] as const;
const ENDING_ERRORS = [...ERRORS, "precondition-failed", "unsupported-encoding"] as const;
const ExamId = z.object({ id: z.string().describe("The `id` from the reply to POST /exams.") });
const onExam = { tags: ["Examine"], params: ExamId, querystring: ExamQuery };

const setExam = {
  operationId: "setExam",
  summary: "Set an exam",
  description:
    "Keep the reply's `id` secret, and hand out its `code`. To sit the exam, each person sends the code as `sit` to POST /games, with a `name`.",
  tags: ["Examine"],
  querystring: ExamQuery.extend({ firstPeg }),
  body: NewExam,
  requestBody: fieldsBody(NewExam, {
    "the same puzzle for all": { title: "Week 3", disks: 3, goal: "C", moveLimit: 20 },
    "a fresh scramble for each": { title: "Week 4", disks: 4, start: "random", goal: "C", distance: 10 },
    "several puzzles": {
      title: "Week 5",
      puzzles: [
        { disks: 3, goal: "C" },
        { disks: 4, start: "random", goal: "C" },
      ],
    },
  }),
  response: {
    201: {
      ...examResponse("The new exam.", { ...EXAM, students: [], attempts: [], sittings: [] }),
      headers: { Location: header("The exam's path.") },
    },
    ...problems(...CREATE_ERRORS),
  },
};

const getExamCover = {
  operationId: "getExamCover",
  summary: "See an exam as a sitter",
  description:
    "It gives the title, the number of puzzles, and whether the exam is open. It shows no puzzle and no result.",
  tags: ["Examine"],
  querystring: z.strictObject({
    code: z.string({ error: "expected an exam's code" }).describe("The code that was handed out."),
  }),
  response: {
    200: {
      description: "What a sitter may know.",
      content: {
        "application/json": { schema: ExamCover, example: { title: EXAM.title, open: true, puzzleCount: 1 } },
      },
    },
    ...problems("invalid-request", "exam-not-found", "too-large", "store-unavailable"),
  },
};

const getExam = {
  ...onExam,
  operationId: "getExam",
  summary: "Collect the results",
  response: { 200: examResponse("The exam with its sittings.", EXAM), ...problems(...ERRORS, "not-acceptable") },
};

const closeExam = {
  ...onExam,
  operationId: "closeExam",
  summary: "Close an exam",
  description:
    "Nobody can sit the exam afterwards. Games that are still running end as `closed`, and stay in the results.",
  body: NoFields,
  response: {
    200: examResponse("The final results.", { ...EXAM, open: false }),
    ...problems(...ENDING_ERRORS, "not-acceptable"),
  },
};

const deleteExam = {
  ...onExam,
  operationId: "deleteExam",
  summary: "Delete an exam and its sittings",
  querystring: z.strictObject({ format: formatField(PLAIN_FORMATS) }),
  body: NoFields,
  response: { 204: { description: "The exam is gone.", type: "null" }, ...problems(...ENDING_ERRORS) },
};

export const examRoutes: Routes = async (app) => {
  const { basePath, exams, limitRate } = app.hanoi;

  const hooks = { onRequest: limitRate, preHandler: offerExam };

  app.post("/exams", { schema: setExam, bodyLimit: MAX_EXAM_BYTES, ...hooks }, async ({ body, query }, reply) => {
    const { title = "", puzzles, ...terms } = body;
    const strayTerm = puzzles && firstTermIn(terms);
    if (strayTerm) {
      const problem = "an exam with a list of puzzles takes this field in each puzzle, and not beside the list.";
      throw invalid(strayTerm, problem);
    }
    const withFirstPeg = (puzzle: NewGame): NewGame => ({ ...puzzle, firstPeg: query.firstPeg });
    const options = puzzles?.map(withFirstPeg) ?? withFirstPeg(terms);
    const results = await exams.create(title, options);
    reply.code(201).header("location", `${basePath}/exams/${results.id}`);
    return sendResults(reply, results);
  });

  // It has no rate limit. Each waiting page asks it every few seconds, and a whole hall may share one address.
  app.get("/exams", { schema: getExamCover }, ({ query }) => exams.readCover(query.code));

  app.get("/exams/:id", { schema: getExam, ...hooks }, ({ params: { id } }, reply) =>
    loadAndSendResults(reply, id, () => exams.read(id)),
  );

  app.post("/exams/:id/close", { schema: closeExam, ...hooks }, async ({ params: { id } }, reply) => {
    const wasOpen = await exams.close(id);
    // An exam closes only once, so these replies cannot fill memory. To close it again is only to read its results.
    if (wasOpen) admitAtOnce(reply);
    return loadAndSendResults(reply, id, () => exams.finishClosing(id));
  });

  app.delete("/exams/:id", { schema: deleteExam, onRequest: limitRate }, async ({ params }, reply) => {
    await exams.delete(params.id);
    reply.code(204);
  });
};
