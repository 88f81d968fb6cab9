import { type Section, scan } from "../4-scan/scan.ts";
import type { ScanOptions } from "../4-scan/scanner.ts";
import type { Transcript } from "../4-scan/transcript.ts";
import { type Pass, runPasses } from "../5-list/pass.ts";
import { cutTriples } from "../5-list/passes/cut-triples.ts";
import { learntWording } from "../5-list/passes/learnt-wording.ts";
import type { AnswerOptions, PassContext } from "./context.ts";
import { closingClaims } from "./passes/closing-claims.ts";
import { halvesOfMoves } from "./passes/halves-of-moves.ts";
import { movesInComments } from "./passes/moves-in-comments.ts";
import { pictureLines } from "./passes/picture-lines.ts";
import { picturedMoves } from "./passes/pictured-moves.ts";
import { printedTowers } from "./passes/printed-towers.ts";
import { prompts } from "./passes/prompts.ts";
import { retellings } from "./passes/retellings.ts";
import { findSteps } from "./pictures/find-steps.ts";

/** The passes over a reply, in the order in which they run. */
const PASSES: readonly Pass<PassContext>[] = [
  pictureLines, // "3 2 1" as the bottom row of a picture
  prompts, // "Type a move, such as AC" before every picture
  learntWording, // Scheibe 1 von A nach C
  movesInComments, // # Move disk 1 from A to C
  halvesOfMoves, // "Take disk 1 from A", and on the next line "Put it on C"
  printedTowers, // "[3, 2]" among "[]" and "[1]"
  cutTriples, // "2,0" after "1,0,2"
  retellings, // "Step 1: A → C" above "Move disk 1 from A to C"
  closingClaims, // "Done: A → C" after the last move
  picturedMoves, // A text without moves, but with the towers after each
];

/** Notes what each line of a section says, first by itself and then beside the others. It may stop at `maxMoves`. */
export function transcribe(text: string, section: Section, options: AnswerOptions, maxMoves?: number): Transcript {
  const scanOptions: ScanOptions = { comments: "headings", ownNames: options.ownNames, maxMoves };
  const transcript = scan(text, section, scanOptions);
  const { puzzle, ownNames } = options;
  const steps = findSteps(transcript, { text: transcript.text, start: section.start, puzzle, ownNames });
  runPasses(PASSES, transcript, { puzzle, section, scanOptions, steps });
  return transcript;
}
