import { z } from "zod";
import { components } from "../../common/schemas.ts";
import { MEDIA_TYPES } from "../plugins/formats.ts";
import { text } from "./responses.ts";

// A body of moves is read by the move-list reader, not by a schema. These describe its commonest forms.

const peg = z.union([z.string(), z.int()]).describe("A letter, a number, or `left`, `middle` or `right`.");

const WrittenMove = z
  .union([
    z.object({ from: peg, to: peg, disk: z.int().optional() }),
    z.string().describe("A move as text, such as `AC` or `A to C`."),
    z.array(peg).min(2).max(3).describe("`[from, to]` or `[disk, from, to]`."),
  ])
  .register(components, { id: "WrittenMove" });

const Moves = z
  .union([
    WrittenMove,
    z.array(WrittenMove),
    z.object({ moves: z.array(WrittenMove) }),
    z.object({ move: WrittenMove }),
  ])
  .register(components, { id: "Moves" });

export function movesBody(json: Record<string, unknown>, lines: string): object {
  const examples = Object.fromEntries(Object.entries(json).map(([name, value]) => [name, { value }]));
  return {
    required: true,
    description:
      "One move or a list of moves, as JSON, lines of text, tuples or CSV. You can paste a solution in as it is.",
    content: { [MEDIA_TYPES.json]: { schema: Moves, examples }, [MEDIA_TYPES.text]: text(lines) },
  };
}
