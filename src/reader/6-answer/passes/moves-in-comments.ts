import { scan } from "../../4-scan/scan.ts";
import { type Pass, runPasses } from "../../5-list/pass.ts";
import { learntWording } from "../../5-list/passes/learnt-wording.ts";
import type { PassContext } from "../context.ts";
import { pictureLines } from "./picture-lines.ts";
import { prompts } from "./prompts.ts";

const COMMENT_SIGN = /#|\/\//;
/** One move in a comment is likely a remark on the code. */
const MIN_MOVES = 2;

/** Students paste their program's output below its source, as a comment. So if nothing else holds a move, comments count. */
export const movesInComments: Pass<PassContext> = {
  name: "moves-in-comments",
  apply(transcript, context) {
    const { text } = transcript;
    const { section, scanOptions } = context;
    if (transcript.moveCount > 0 || transcript.isAbandoned) return;
    if (!COMMENT_SIGN.test(text.slice(section.start))) return;
    const withComments = scan(text, section, { ...scanOptions, comments: "all" });
    runPasses([pictureLines, prompts, learntWording], withComments, context);
    if (withComments.moveCount >= MIN_MOVES) transcript.replaceWith(withComments);
  },
};
