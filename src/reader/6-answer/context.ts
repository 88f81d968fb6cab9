import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { Section } from "../4-scan/scan.ts";
import type { ScanOptions } from "../4-scan/scanner.ts";
import type { NamingOptions } from "../5-list/peg-naming.ts";
import type { Steps } from "./pictures/steps.ts";

/** An answer can be found only if the puzzle is known. */
export interface AnswerOptions extends NamingOptions {
  readonly puzzle: Puzzle;
}

/** What the passes over a reply know beside its transcript. */
export interface PassContext {
  readonly puzzle: Puzzle;
  /** What was scanned, and how. */
  readonly section: Section;
  readonly scanOptions: ScanOptions;
  /** The steps between the text's pictures of the towers, if it has any. */
  readonly steps: Steps | undefined;
}
