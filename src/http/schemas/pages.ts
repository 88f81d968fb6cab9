import { z } from "zod";
import { count, integerInput, numberFromText } from "../../common/schemas.ts";
import { LIST_FORMATS } from "../../render/moves.ts";
import { formatField } from "./common.ts";

const DEFAULT_LIMIT = 1024;
const error = 'expected a whole number from 1 up, or "all"';

export const PageQuery = z.strictObject({
  offset: integerInput(0).default(0).describe("How many moves to skip."),
  limit: z
    .preprocess(numberFromText, z.union([z.int().min(1, error), z.literal("all")], { error }))
    .default(DEFAULT_LIMIT)
    .describe(
      "The most moves to send, or `all`. Use curl for more than a few thousand moves, since Swagger UI would freeze.",
    ),
  format: formatField(LIST_FORMATS),
});

export type PageQuery = Pick<z.output<typeof PageQuery>, "offset" | "limit">;

export function pageSchema(entry: z.ZodType): z.ZodType {
  return z.strictObject({
    total: count.describe("How many moves there are on all the pages together."),
    offset: count.describe("How many moves come before this page."),
    moves: z.array(entry),
    next: z.string().nullable().describe("The path and query of the next page. It is null on the last page."),
  });
}
