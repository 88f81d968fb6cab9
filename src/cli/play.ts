import type { Api, Game, NewGame } from "../client/api.ts";
import { describeOutcome, describeResult } from "../client/screen.ts";
import type { Seat } from "../client/seat.ts";
import { playLineByLine, type Standing } from "../terminal/line-by-line.ts";
import { resumeCommand } from "../terminal/resume-command.ts";
import { type HostFlags, openHost, seatOf } from "./host.ts";

export async function play(flags: NewGame & HostFlags): Promise<void> {
  const seat = seatOf(flags);
  const { api, url } = await openHost(flags);
  try {
    const first = await firstGame(api, flags, seat);
    const hasTerminal = process.stdin.isTTY && process.stdout.isTTY;
    const { game, outcome } = await (hasTerminal
      ? playOnScreen(api, first.game, seat)
      : playLineByLine(api, first, seat));
    const hasMoreToPlay = game.status === "playing" || seat !== undefined;
    if (outcome) console.log(describeOutcome(outcome));
    else if (hasMoreToPlay) console.log(`To continue: ${resumeCommand(game, url, seat)}`);
  } finally {
    process.stdin.destroy();
  }
}

async function firstGame(api: Api, flags: NewGame & HostFlags, seat: Seat | undefined): Promise<Standing> {
  const { server: _server, game: id, ...puzzle } = flags;
  if (seat) return api.sit(seat);
  return { game: await (id === undefined ? api.create(puzzle) : api.read(id)) };
}

async function playOnScreen(api: Api, game: Game, seat: Seat | undefined): Promise<Standing> {
  // Read once, as Ink loads: under CI it would draw only its last frame, and its colours ignore NO_COLOR.
  delete process.env.CI;
  delete process.env.CONTINUOUS_INTEGRATION;
  process.env.NODE_ENV = "production";
  if (process.env.NO_COLOR) process.env.FORCE_COLOR = "0";
  const { playFullScreen } = await import("../terminal/full-screen.tsx");
  const screen = await playFullScreen(api, game, seat);
  // Requests to a stalled server would keep the process alive.
  setTimeout(() => process.exit(), 200).unref();
  if (screen.game.status !== "playing") console.log(describeResult(screen));
  return screen;
}
