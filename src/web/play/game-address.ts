import type { Game } from "../../client/api.ts";
import { fieldsInAddress, idInAddress } from "../shared/address.ts";

/** Sites add fields of their own to a link. What looks like one of ours is passed on, so that a slip gets its message. */
const PUZZLE_FIELD = /^(?:dis[ckt]|start|goal|seed|move|limit|exam|peg)/i;

export function exerciseInAddress(): URLSearchParams {
  return new URLSearchParams([...fieldsInAddress()].filter(([name]) => PUZZLE_FIELD.test(name)));
}

/** The state of a step in the browser's history whose game this page has started. Any other game came from a link. */
const STARTED_HERE = "started here";

/**
 * Puts a new game's id in the address. The query, such as "?disks=4", stays only while it describes the game. Back
 * leads to the previous game if that, or its query, is worth going back to.
 */
export function showInAddress(game: Game, previous: Game | undefined): void {
  // On a shared computer, Back must not lead to another student's sitting.
  if (game.id === idInAddress() || game.name !== null) return;
  const terms = ["disks", "start", "goal", "moveLimit", "exam"] as const;
  const keepsQuery = !previous || terms.every((term) => game[term] === previous[term]);
  const query = keepsQuery ? location.search : "";
  const address = `${location.pathname}${query}#${game.id}`;

  const losesQuery = query !== location.search;
  const losesGame = previous !== undefined && (previous.moveCount > 0 || history.state !== STARTED_HERE);
  if (losesQuery || losesGame) history.pushState(STARTED_HERE, "", address);
  else history.replaceState(STARTED_HERE, "", address);
}
