import { type VerifyOptions, verify } from "../../library/verify.ts";
import { type ErrorFacts, HanoiError, type PuzzleErrorCode } from "../../puzzle/error.ts";
import type { Verdict } from "../../puzzle/grade.ts";
import type { PackedMoves } from "../../puzzle/packed-moves.ts";
import type { FirstPeg } from "../../puzzle/peg.ts";
import { readGameMoves } from "../../reader/read-game-moves.ts";

// A job and its outcome are plain data, so that they can pass between threads.

export interface GradingJob {
  readonly kind: "grade";
  readonly body: Uint8Array;
  readonly options: VerifyOptions;
}

export interface GameJob {
  readonly kind: "play";
  readonly body: Uint8Array;
  readonly firstPeg: FirstPeg;
}

export type Job = GradingJob | GameJob;

/** An error loses its class on the way between threads, so a refusal travels as its fields. */
interface Refusal {
  readonly code: PuzzleErrorCode;
  readonly message: string;
  readonly facts: ErrorFacts;
}

/** A `failure` is a mistake of ours. It is not thrown in the thread, where it could not be told from the thread's death. */
export type Outcome =
  { readonly result: Verdict | PackedMoves } | { readonly refusal: Refusal } | { readonly failure: unknown };

/** This is the program of a thread. */
export default function doJob(job: Job): Outcome {
  try {
    return { result: job.kind === "grade" ? verify(job.body, job.options) : readGameMoves(job.body, job.firstPeg) };
  } catch (error) {
    if (!(error instanceof HanoiError)) return { failure: error };
    return { refusal: { code: error.code, message: error.message, facts: error.facts } };
  }
}

/** Gives what the job returned, or throws what it threw. */
export function resultOf(outcome: Outcome): Verdict | PackedMoves {
  if ("result" in outcome) return outcome.result;
  if ("failure" in outcome) throw outcome.failure;
  const { code, message, facts } = outcome.refusal;
  throw new HanoiError(code, message, facts);
}
