import type { Game } from "../../client/api.ts";
import { LiveGame } from "../../client/live-game.ts";
import { counted, describeStatus } from "../../render/status.ts";
import { api, fieldInAddress, idInAddress, untilAnswered } from "../shared/address.ts";
import { type Frame, framesOfGame } from "../shared/frames.ts";
import { keptExams } from "../shared/kept-exams.ts";
import { inPlainWords } from "../shared/plain-words.ts";

export interface Recording {
  readonly game: Game;
  readonly frames: readonly Frame[];
  readonly result: string;
}

export interface State {
  readonly recording?: Recording | undefined;
  readonly trouble: string;
}

const MAX_MOVES = 4096;
const TROUBLES: Partial<Record<LiveGame["link"], string>> = {
  lost: "Lost the connection to the server. Trying again…",
  gone: "This game has expired or was deleted.",
};
const NO_GAME = "This address lacks its game. Open a replay from a finished game, or from an exam's results.";
const NOT_THE_EXAMINER = "This replay opens only in a browser that has opened its exam's results.";

/** Calls `draw` with the game that the address names, at first and after each change. */
export async function followGame(draw: (state: State) => void): Promise<void> {
  let recording: Recording | undefined;
  let live: LiveGame | undefined;

  function say(trouble: string): void {
    draw({ recording: live?.link === "gone" ? undefined : recording, trouble });
  }

  async function record(game: Game): Promise<void> {
    const made = await untilAnswered(() => recordingOf(game), say);
    const isOutdated = live !== undefined && live.game !== game;
    if (isOutdated) return;
    recording = made;
    say("");
  }

  const fail = (error: unknown): void => say(inPlainWords(error));
  try {
    say("");
    const game = await untilAnswered(async () => api.read(await idToFollow()), say);
    await record(game);
    const followed: LiveGame = new LiveGame(api, game, {
      changed: () => void record(followed.game).catch(fail),
      linked: () => say(TROUBLES[followed.link] ?? ""),
      traced: say,
    });
    live = followed;
    // A browser allows six connections to a server, so hidden tabs hold none.
    followed.watch(!document.hidden);
    document.addEventListener("visibilitychange", () => followed.watch(!document.hidden));
  } catch (error) {
    fail(error);
  }
}

/**
 * Whoever reads a running sitting's id off a projector can play it. So the link to its replay has only the exam's code
 * and the number of the row, and we look the id up in the results.
 */
async function idToFollow(): Promise<string> {
  const code = fieldInAddress("exam");
  if (code === undefined && idInAddress()) return idInAddress();
  if (code === undefined) throw new Error(NO_GAME);
  const exam = keptExams().find((each) => each.code === code);
  if (!exam) throw new Error(NOT_THE_EXAMINER);
  const { sittings } = await api.readExam(exam.id);
  const sitting = sittings[Number(fieldInAddress("row")) - 1];
  if (!sitting) throw new Error(NO_GAME);
  return sitting.game;
}

async function recordingOf(game: Game): Promise<Recording> {
  const [moves, refusals] = await Promise.all([api.history(game.id, 0, MAX_MOVES), api.refusals(game.id)]);
  const isCut = moves.length < game.moveCount || refusals.length < game.refusedCount;
  const extent = ` The replay has the first ${counted(moves.length, "move")} and ${counted(refusals.length, "refusal")}.`;
  const result = describeStatus(game, false) + (isCut ? extent : "");
  return { game, frames: framesOfGame(game, moves, refusals), result };
}
