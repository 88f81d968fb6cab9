import type { FastifyReply } from "fastify";
import pLimit from "p-limit";
import { z } from "zod";
import { runAtOnce, runInTurns } from "../../common/slices.ts";
import { ServerError } from "../../errors.ts";
import { KINDS_OF_ROW } from "../../exams/exam.ts";
import { type Results, viewOfExam } from "../../exams/results.ts";
import { ExamView } from "../../exams/schemas.ts";
import { contentTypeOf, MEDIA_TYPES, offer } from "../plugins/formats.ts";
import { formatField } from "../schemas/common.ts";
import { type Described, text } from "../schemas/responses.ts";
import { admitDownload } from "../streaming/downloads.ts";
import { EXAM_FORMATS, type ExamFormat, writeExam } from "./writers.ts";

// What the routes share that answer with an exam: their query, their formats and their description.

export const ExamQuery = z.strictObject({
  format: formatField(EXAM_FORMATS),
  rows: z
    .enum(KINDS_OF_ROW)
    .optional()
    .describe(
      "Whether the CSV or the text has a row for each sitting, which is the default, for each attempt, or for each student.",
    ),
});
export const offerExam = offer(EXAM_FORMATS);

export async function sendResults(reply: FastifyReply, results: Results): Promise<void> {
  await reply.send(await bodyOf(reply, results));
}

async function bodyOf(reply: FastifyReply, results: Results): Promise<Buffer> {
  const format = reply.request.hanoiFormat as ExamFormat;
  const { rows } = reply.request.query as z.output<typeof ExamQuery>;
  const exam = await runInTurns(viewOfExam(results));
  reply.type(contentTypeOf(format));
  return runInTurns(writeExam(exam, format, rows));
}

/** The results of more sittings than this are a large reply. */
const MAX_SITTINGS_IN_SMALL_REPLY = 200;
/** The sittings of a large exam take tens of megabytes of the heap, so the process loads one such exam at a time. */
const oneLargeExamAtATime = pLimit(1);

/** Calls `load` for the results of an exam, once there is room for them, and sends them. */
export async function loadAndSendResults(reply: FastifyReply, id: string, load: () => Promise<Results>): Promise<void> {
  const sittings = await reply.server.hanoi.exams.countSittings(id);
  if (sittings <= MAX_SITTINGS_IN_SMALL_REPLY) return sendResults(reply, await load());
  await admitDownload(reply);
  const body = await oneLargeExamAtATime(async () => {
    // A client that has left gave its permit back, so nothing else bounds how many such requests wait here.
    if (reply.raw.destroyed) throw new ServerError("request-timeout");
    return bodyOf(reply, await load());
  });
  await reply.send(body);
}

export function examResponse(description: string, example: ExamView): Described<typeof ExamView> {
  const exampleIn = (format: ExamFormat): string => runAtOnce(writeExam(example, format)).toString().trimStart();
  const content = {
    [MEDIA_TYPES.json]: { schema: ExamView, example },
    [MEDIA_TYPES.csv]: text(exampleIn("csv")),
    [MEDIA_TYPES.text]: text(exampleIn("text")),
  };
  return { description, content };
}
