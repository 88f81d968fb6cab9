import { type Api, ApiError, type Game, type Outcome } from "../client/api.ts";
import { describeHint } from "../client/screen.ts";
import type { Seat } from "../client/seat.ts";
import { linesOf } from "../common/lines.ts";
import { printable } from "../puzzle/error.ts";
import { MAX_LIST_BYTES } from "../puzzle/limits.ts";
import { drawTowers } from "../render/text.ts";

const BLANK_OR_COMMENT = /^(?:$|#|\/\/)/;

function helpFor({ exam }: Game): string {
  return `Type a move on each line, such as A C, or one of: ${exam ? "resign, " : "hint, undo, solution, "}help, quit.\n`;
}

/** Where a player stands: at a game, and perhaps at the end of an exam. */
export interface Standing {
  readonly game: Game;
  readonly outcome?: Outcome | undefined;
}

/** Plays a move per line of standard input. */
export async function playLineByLine(api: Api, start: Standing, seat: Seat | undefined): Promise<Standing> {
  let { game, outcome } = start;
  let assisted = false;

  function show(changed: Game): void {
    game = changed;
    console.log(drawTowers(game));
  }

  /** Once help was shown, a win is not unaided. */
  function help(text: string): void {
    assisted = true;
    console.log(text);
  }

  async function obey(line: string): Promise<void> {
    const { id, version } = game;
    switch (line.toLowerCase()) {
      case "help":
        return console.log(helpFor(game));
      case "solution":
        return help(await api.solution(id, "text"));
      case "undo":
        return show(await api.change(id, "undo", version));
      case "resign":
        return show(await api.change(id, "resign", version));
      case "hint": {
        const hint = await api.hint(id);
        return help(hint ? `${describeHint(hint)}\n` : "The game is over.\n");
      }
      default:
        return show(await api.play(id, line, { version, assisted }));
    }
  }

  /** It throws any error after which the game cannot go on. */
  function showRefusal(error: unknown, lineNumber: number): void {
    if (!(error instanceof ApiError) || error.code === "unreachable" || error.code === "game-not-found") throw error;
    console.log(`Line ${lineNumber}: ${printable(error.summary)}\n`);
    if (error.game) show(error.game);
  }

  async function goOn(seat: Seat): Promise<void> {
    const next = await api.sit(seat);
    outcome = next.outcome;
    if (!outcome) show(next.game);
  }

  if (game.status === "playing") console.log(helpFor(game));
  show(game);
  if (game.status !== "playing") return start;

  let number = 0;
  for await (const text of linesOf(process.stdin, MAX_LIST_BYTES)) {
    if (text === null) throw new Error(`Line ${number + 1} is longer than 64 MiB. Write one move on each line.`);
    const line = text.trim();
    number++;
    if (line.toLowerCase() === "quit") break;
    if (BLANK_OR_COMMENT.test(line)) continue;
    await obey(line).catch((error) => showRefusal(error, number));
    if (seat && game.status !== "playing") await goOn(seat);
    if (game.status !== "playing") break;
  }
  return { game, outcome };
}
