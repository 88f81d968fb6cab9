import { amend, isMove } from "../../3-line/entry.ts";
import type { Pass } from "../pass.ts";

/**
 * In a reply that breaks off at "AC AB C", the C is the start of a move. It must not count as prose beside the two
 * whole moves, which would keep those from being played.
 */
export const brokenLastLine: Pass = {
  name: "broken-last-line",
  apply(transcript) {
    const last = transcript.entries.length - 1;
    for (let index = last; index >= 0 && transcript.offsetOf(index) === transcript.offsetOf(last); index--) {
      const entry = transcript.at(index);
      if (isMove(entry) && entry.prose === "beside") transcript.revise(index, amend(entry, { prose: "none" }));
    }
  },
};
