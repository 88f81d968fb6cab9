import { z } from "zod";
import { booleanInput } from "../common/schemas.ts";
import type { Game } from "../games/game.ts";
import { GameView } from "../games/schemas.ts";
import { viewOf } from "../games/view.ts";
import { drawSvg } from "../render/svg.ts";
import { drawTowers } from "../render/text.ts";
import { MEDIA_TYPES, offer } from "./plugins/formats.ts";
import { formatField } from "./schemas/common.ts";
import { type Described, text } from "./schemas/responses.ts";

// What the routes share that answer with a game: their query, their formats and their description.

const FORMATS = ["json", "text", "svg"] as const;

export const GameQuery = z.strictObject({
  format: formatField(FORMATS).describe(
    "`text` draws the towers in characters, and `svg` as a picture. This parameter overrides the `Accept` header.",
  ),
  color: booleanInput().optional().describe("Add ANSI colours to the text drawing."),
});

export const offerGame = offer<GameView>(FORMATS, {
  text: (game, { query }) => `${drawTowers(game, (query as z.output<typeof GameQuery>).color)}Game ${game.id}\n`,
  svg: drawSvg,
});

export function gameResponse(description: string, game: Game): Described<typeof GameView> {
  const example = viewOf(game);
  const content = {
    [MEDIA_TYPES.json]: { schema: GameView, example },
    [MEDIA_TYPES.text]: text(drawTowers(example)),
    [MEDIA_TYPES.svg]: text(),
  };
  return { description, content };
}
