import { z } from "zod";
import { components, integerInput, numberFromText, oneOf } from "../../common/schemas.ts";
import { gamePeg } from "../../games/schemas.ts";
import { MAX_DISKS, MAX_PEGS, MIN_PEGS } from "../../puzzle/limits.ts";

const anyPeg = oneOf([..."ABCDEFGH"]);

export const Move = z
  .strictObject({ disk: z.int().min(1), from: anyPeg, to: anyPeg })
  .register(components, { id: "Move" });
export const GameMove = Move.extend({ from: gamePeg, to: gamePeg }).register(components, { id: "GameMove" });

export const GameId = z.object({ id: z.string().describe("The `id` from the reply to POST /games.") });
export const version = integerInput(0)
  .optional()
  .describe("Make the change only if the game is still at this version. It is then safe to send the request twice.");

export const NoFields = z.strictObject({});
export const PLAIN_FORMATS = ["json", "text"] as const;

export function formatField<const Formats extends readonly string[]>(
  formats: Formats,
): z.ZodOptional<z.ZodType<Formats[number]>> {
  const error = `expected one of ${formats.join(", ")}`;
  return z
    .enum(formats, { error })
    .optional()
    .describe("The format of the reply. This parameter overrides the `Accept` header.");
}

/** A field of a query comes as an array if it is given twice. */
export const textField = z.string({ error: "expected it only once" }).optional();

export const firstPeg = z
  .preprocess(numberFromText, z.literal([0, 1], { error: "expected 0 or 1" }))
  .optional()
  .describe("If you write pegs as numbers, this is the number of peg A. The default is 1.");

export const ABOUT = {
  disks: "How many disks there are. The default is 3, unless `start` or `goal` has a letter for each disk.",
  start:
    "Where the disks start. The default, `A`, puts them all on A. `ACC` puts the largest of three on A and the others on C.",
  goal: "The position that wins, written like `start`. With the default, `any`, you win by building the tower on any peg except the one where the largest disk starts.",
};

/** A puzzle, as the fields of a query. */
export const puzzleFields = {
  disks: integerInput(1, MAX_DISKS)
    .optional()
    .meta({ description: ABOUT.disks, examples: [3] }),
  pegs: integerInput(MIN_PEGS, MAX_PEGS)
    .optional()
    .describe("How many pegs there are. The default is 3. With more, `start` and `goal` must each be a single peg."),
  start: textField.describe(ABOUT.start),
  goal: textField.describe(ABOUT.goal),
  firstPeg,
};
