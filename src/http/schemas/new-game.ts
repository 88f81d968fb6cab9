import { z } from "zod";
import { booleanInput, integerInput } from "../../common/schemas.ts";
import { MAX_GAME_DISKS } from "../../puzzle/limits.ts";
import { ABOUT } from "./common.ts";

const position = z.union([z.string(), z.int(), z.record(z.string(), z.array(z.int()).max(MAX_GAME_DISKS).nullable())], {
  error: 'expected a peg such as "A", a position such as "ACC", or towers such as {"A": [3], "C": [2, 1]}',
});

/** What a game or an exam is started with. */
export const termFields = {
  disks: integerInput(1, MAX_GAME_DISKS).optional().describe(ABOUT.disks),
  start: position.optional().describe(`${ABOUT.start} \`random\` scrambles the disks.`),
  goal: position.optional().describe(ABOUT.goal),
  seed: integerInput(Number.MIN_SAFE_INTEGER)
    .optional()
    .describe("Use it with a random start. The same seed always gives the same scramble."),
  distance: integerInput(1)
    .optional()
    .describe("Use it with a random start. The shortest solution will have exactly this many moves."),
  moveLimit: integerInput(1)
    .nullish()
    .describe("The game is lost after this many moves. Moves that are undone still count."),
  exam: booleanInput()
    .optional()
    .describe(
      "Play under exam rules. The game then gives no help, has no undo or reset, and counts the moves that it refuses.",
    ),
  optimalMoves: integerInput(0)
    .optional()
    .describe("This field is ignored. It is accepted so that you can send a puzzle from GET /puzzles as it is."),
  prompt: z.string().optional().describe("This field is ignored, like `optimalMoves`."),
};

/** Without the spaces around it. A student's number may come as one. */
export function label(min: number, max: number): z.ZodType<string> {
  const error = `expected text of ${min} to ${max} characters`;
  const trimmed = (value: unknown): unknown =>
    typeof value === "string" || Number.isSafeInteger(value) ? String(value).trim() : value;
  return z.preprocess(
    trimmed,
    z.string({ error }).refine((text) => text.length >= min && [...text].length <= max, { error }),
  );
}

/** A body as JSON or as form fields, which may be left out. */
export function fieldsBody(schema: z.ZodObject, examples: Record<string, Record<string, unknown>>): object {
  const named = Object.entries(examples).map(([name, value]) => [name, { value }]);
  // In a form, Swagger UI would make up a value for each field that has no example. An empty one is absent.
  const [first] = Object.values(examples);
  const formField = (name: string): [string, z.ZodType] => [
    name,
    z
      .string()
      .optional()
      .meta({ examples: [String(first?.[name] ?? "")] }),
  ];
  const fitsInForm = (name: string): boolean => !Object.values(examples).some((each) => Array.isArray(each[name]));
  const form = z.object(Object.fromEntries(Object.keys(schema.shape).filter(fitsInForm).map(formField)));
  return {
    required: false,
    content: {
      "application/json": { schema, examples: Object.fromEntries(named) },
      "application/x-www-form-urlencoded": { schema: form },
    },
  };
}

/** The first of these fields that asks for something. A null asks for nothing, and nor does `exam: true` in an exam. */
export function firstTermIn(terms: Record<string, unknown>): string | undefined {
  const isRequest = (field: string): boolean => {
    const isImplied = field === "exam" && terms[field] === true;
    return terms[field] !== null && !isImplied;
  };
  return Object.keys(terms).find(isRequest);
}
