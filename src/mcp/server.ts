import { type CallToolResult, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { type Api, ApiError } from "../client/api.ts";
import { describeOutcome } from "../client/screen.ts";
import type { Seat } from "../client/seat.ts";
import { integerInput } from "../common/schemas.ts";
import { awaitsNextPuzzle } from "../games/next-puzzle.ts";
import { VERSION } from "../package-info.ts";
import { MAX_GAME_DISKS } from "../puzzle/limits.ts";
import { describeGoal, describeStatus, describeTowers } from "../render/status.ts";
import { Attempt, playMove, type Shown } from "./attempt.ts";

const RULES =
  "The Towers of Hanoi. A move takes the top disk off one of the pegs A, B and C and puts it on another. " +
  "Disks are numbered by size, and none may lie on a smaller one. Reach the goal in as few moves as you can.";

const tower = z.array(z.int());
const position = z.string().describe("A peg for a whole tower, or one peg letter for each disk, largest first: ACC.");
/** A peg's number is taken too, but is not in the schema. Some models refuse a tool whose parameter has several types. */
const peg = z
  .preprocess((value) => (Number.isInteger(value) ? String(value) : value), z.string())
  .describe("A, B or C.");

/** What an agent may see of a game. Parsing drops the other fields: the id, and all that would help. */
const Sight = z.object({
  game: z.string().optional().describe("The handle of a game from start_game."),
  disks: z.int(),
  towers: z.object({ A: tower, B: tower, C: tower }).describe("The disks on each peg, bottom first."),
  goal: position,
  status: z.enum(["playing", "won", "lost"]),
  moveCount: z.int(),
  refusedCount: z.int(),
  moveLimit: z.int().nullable(),
  puzzleNumber: z.int().nullable().describe("In an exam that someone has set: which of its puzzles this is."),
  puzzleCount: z.int().nullable(),
  attempt: z
    .object({ sat: z.int(), won: z.int(), optimal: z.int(), score: z.number() })
    .optional()
    .describe("The result of the whole exam, once it is over."),
});

/** Agents send null or "" for a field that they mean to leave out. */
const ABSENT: readonly unknown[] = [null, ""];
/** Where 0 makes no sense, they send that too. */
const ABSENT_OR_ZERO = [...ABSENT, 0, "0"];

function optional<Value>(field: z.ZodType<Value>, description: string, absent = ABSENT): z.ZodType<Value | undefined> {
  return z.preprocess((value) => (absent.includes(value) ? undefined : value), field.optional()).describe(description);
}

const NewExam = z.strictObject({
  disks: optional(
    integerInput(1, MAX_GAME_DISKS),
    "How many disks. The default is 3, unless start or goal has a letter for each disk.",
  ),
  start: optional(position, "Where the disks start, written like the goal, or random. The default is A."),
  goal: optional(position, position.description as string),
  seed: optional(
    integerInput(Number.MIN_SAFE_INTEGER),
    "Use it with a random start. The same seed always gives the same scramble.",
  ),
  moveLimit: optional(
    integerInput(1),
    "The game is lost after this many moves, refused ones included.",
    ABSENT_OR_ZERO,
  ),
});
const game = optional(z.string(), "The handle that start_game gave. Leave it out for the latest game.");
const disk = optional(
  integerInput(1, MAX_GAME_DISKS),
  "The disk to move. If you give it, it must be on top of the from peg.",
  ABSENT_OR_ZERO,
);

/** All that the agent plays: one game that exists, or one attempt at an exam. With neither, it starts games itself. */
interface Task {
  readonly game: string | undefined;
  readonly seat: Seat | undefined;
}

export function createMcpServer(api: Api, { game: fixedGame, seat }: Task): McpServer {
  const server = new McpServer({ name: "hanoi", version: VERSION }, { instructions: RULES });
  /** The agent knows each game by a handle, such as "g1". With the id, it could reach the game without these tools. */
  const handles = new Map<string, string>();
  const attempt = seat && new Attempt(api, seat);
  let latest = fixedGame;
  let lastCall: Promise<unknown> = Promise.resolve();

  /** An agent may send several calls at once, and means them in order. */
  function inOrder(call: () => Promise<Shown>): Promise<CallToolResult> {
    const result = lastCall.then(call).then((shown) => resultOf(shown, handles.get(shown.game.id)), failureOf);
    lastCall = result;
    return result;
  }

  function idOf(handle: string | undefined): string {
    if (latest === undefined) throw new Error("There is no game yet. Call start_game first.");
    if (!handle) return latest;
    for (const [id, known] of handles) {
      if (known === handle) return id;
    }
    throw new Error("No game has this handle. Leave game out for the latest.");
  }

  const startsOwnGames = fixedGame === undefined && seat === undefined;
  if (startsOwnGames) {
    const description = `Starts a game. Illegal moves are refused and counted. ${RULES}`;
    server.registerTool("start_game", { description, inputSchema: NewExam, outputSchema: Sight }, (puzzle) =>
      inOrder(async () => {
        const game = await api.create({ ...puzzle, exam: true });
        handles.set(game.id, `g${handles.size + 1}`);
        latest = game.id;
        return { game };
      }),
    );
  }
  server.registerTool(
    "look",
    {
      description: `Shows the towers and the goal. ${RULES}`,
      inputSchema: z.object({ game }),
      outputSchema: Sight,
      // In an exam, a look starts the next puzzle and its clock.
      annotations: { readOnlyHint: attempt === undefined },
    },
    (fields) => inOrder(async () => attempt?.look() ?? { game: await api.read(idOf(fields.game)) }),
  );
  server.registerTool(
    "move",
    {
      description: "Moves the top disk of one peg onto another. It cannot be undone.",
      inputSchema: z.strictObject({ from: peg, to: peg, disk, game }),
      outputSchema: Sight,
    },
    ({ game, ...fields }) => {
      const move = JSON.stringify(fields);
      if (!attempt) return inOrder(async () => playMove(api, idOf(game), move));
      const { advances } = attempt;
      return inOrder(() => attempt.move(move, advances));
    },
  );
  return server;
}

function resultOf({ game, note, isRefusal, outcome }: Shown, handle: string | undefined): CallToolResult {
  const lines = [
    note,
    describeTowers(game.towers),
    describeGoal(game),
    describeStatus({ ...game, movesRemaining: null }),
    outcome ? describeOutcome(outcome) : awaitsNextPuzzle(game) && "Call look for the next puzzle.",
    handle && `Game: ${handle}`,
  ];
  const text = lines.filter(Boolean).join("\n");
  const structuredContent = Sight.parse({ ...game, game: handle, attempt: outcome });
  return { content: [{ type: "text", text }], structuredContent, ...(isRefusal && { isError: true }) };
}

function failureOf(error: Error): CallToolResult {
  return { content: [{ type: "text", text: withoutAdvice(error) }], isError: true };
}

/** The API may advise an option such as `firstPeg`, which the tools do not have. */
function withoutAdvice(error: Error): string {
  if (!(error instanceof ApiError)) return error.message;
  const { field } = error.facts;
  return field ? `${field}: ${error.summary}` : error.summary;
}
