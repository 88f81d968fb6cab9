import { agree, asMove, intern, LAYOUT, type Mention } from "../../3-line/entry.ts";
import type { Transcript } from "../../4-scan/transcript.ts";
import type { Pass } from "../../5-list/pass.ts";

/** The shape of "disk: 1". */
const ONLY_A_DISK = /^dis[kc]:?0$/;

/** Joins a move that takes two lines: "Take disk 1 from A" and "Put it on C", or YAML's "from: A" and "to: C". */
export const halvesOfMoves: Pass = {
  name: "halves-of-moves",
  apply(transcript) {
    for (let index = 0; index + 1 < transcript.entries.length; index++) {
      const first = transcript.at(index);
      if (first.kind !== "mention") continue;
      const second = transcript.at(index + 1);
      if (second.kind !== "mention" || !areHalves(first, second)) continue;
      const disk = first.disk ?? second.disk ?? diskBeside(transcript, index);
      // The shape of one half says nothing about the move's wording.
      const move = asMove(first, { disk, to: second.to, prose: "beside", shape: "", values: [] });
      transcript.revise(index, intern(move));
      transcript.revise(index + 1, LAYOUT);
    }
  },
};

function areHalves(first: Mention, second: Mention): boolean {
  const hasOnlySource = first.from !== undefined && first.to === undefined;
  const hasOnlyTarget = second.to !== undefined && second.from === undefined;
  return hasOnlySource && hasOnlyTarget && isPlain(first) && isPlain(second) && agree(first.disk, second.disk);
}

function isPlain(half: Mention): boolean {
  return half.prose !== "within" && !half.isAboutSeveralDisks;
}

/** In YAML the disk has a line of its own. It comes after the two pegs if "from" starts the item, and else before. */
function diskBeside(transcript: Transcript, firstHalf: number): string | undefined {
  const startsItem = transcript.textAt(firstHalf).startsWith("-") || transcript.hasBlankLineBefore(firstHalf);
  const line = transcript.entries[startsItem ? firstHalf + 2 : firstHalf - 1];
  return line && ONLY_A_DISK.test(line.shape) ? line.values[0] : undefined;
}
