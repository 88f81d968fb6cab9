import { z } from "zod";
import { booleanInput } from "../src/common/schemas.ts";
import { adviceOnCurl, mayHaveLostNewlines } from "../src/http/curl-advice.ts";
import { byteBodies } from "../src/http/plugins/bodies.ts";
import { offer } from "../src/http/plugins/formats.ts";
import { formatField, PLAIN_FORMATS, puzzleFields, textField } from "../src/http/schemas/common.ts";
import { movesBody } from "../src/http/schemas/moves.ts";
import { jsonResponse, problems } from "../src/http/schemas/responses.ts";
import { Verdict } from "../src/http/schemas/verdict.ts";
import type { Routes } from "../src/http/types.ts";
import { verify } from "../src/library/verify.ts";
import { MAX_LIST_BYTES } from "../src/puzzle/limits.ts";
import { describeVerdict } from "../src/render/verdict.ts";

const MISTAKE = ["AC", "AC"];
const example = verify(MISTAKE);

const verifyMoves = {
  operationId: "verifyMoves",
  summary: "Grade an answer",
  description:
    "The body is a list of moves, a program's output or a model's whole reply. A wrong answer gets status 200 too, so look at `verdict`.",
  tags: ["Grade"],
  querystring: z.strictObject({
    ...puzzleFields,
    pegNames: textField.describe(
      "If the answer has its own names for the pegs, list them from left to right, such as `Rome,Oslo,Bern`.",
    ),
    strict: booleanInput()
      .optional()
      .describe("Accept only moves, as a game does. Any other text makes the answer unreadable."),
    answerTag: textField.describe(
      "Grade only what is in the last tag of this name, such as `answer`. The tag must hold only moves. Use this when a benchmark's score or a training reward depends on the verdict.",
    ),
    listMoves: booleanInput().optional().describe("Add the valid moves to the verdict, as they were read."),
    format: formatField(PLAIN_FORMATS),
  }),
  requestBody: movesBody(
    { optimal: ["AC", "AB", "CB", "AC", "BA", "BC", "AC"], illegal: MISTAKE },
    "Here is my answer:\nmoves = [[1, 0, 2], [2, 0, 1], [1, 2, 1]]\n",
  ),
  response: {
    200: jsonResponse("The verdict.", Verdict, example, describeVerdict(example)),
    ...problems(
      "invalid-request",
      "not-acceptable",
      "too-large",
      "unsupported-encoding",
      "rate-limited",
      "server-busy",
    ),
  },
};

export const verifyRoutes: Routes = async (app) => {
  const { bodyReader, limitRate } = app.hanoi;
  await app.register(byteBodies);
  const hooks = { onRequest: limitRate, preHandler: offer(PLAIN_FORMATS, { text: describeVerdict }) };

  app.post("/verify", { schema: verifyMoves, bodyLimit: MAX_LIST_BYTES, ...hooks }, async (request) => {
    const { format: _format, ...options } = request.query;
    const needsAdvice = mayHaveLostNewlines(request);
    const verdict = await bodyReader.grade(request, options);
    if (verdict.error && needsAdvice) verdict.error.detail += adviceOnCurl(verdict.error.reason);
    return verdict;
  });
};
