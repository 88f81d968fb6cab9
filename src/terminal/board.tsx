import { Box, Text } from "ink";
import type { ReactElement } from "react";
import type { Game } from "../client/api.ts";
import { LEGEND } from "../client/keys.ts";
import { isOffered, movesShown, type Notice, noticeOf, RULE, type Screen } from "../client/screen.ts";
import { printable } from "../puzzle/error.ts";
import { PEGS } from "../puzzle/peg.ts";
import { goalTowers } from "../render/goal.ts";
import { counted, describeAim, describePlace } from "../render/status.ts";
import { COLUMN_EXTRA_ROWS, Column, minColumnWidth } from "./column.tsx";
import { GOAL_WIDTH, Goal } from "./goal.tsx";

/** The heading, the goal, two rows for the notice, and two for the legend. */
const TEXT_ROWS = 6;
const MIN_WIDTH = 60;

const TONES: Record<Notice["tone"], { color?: string; bold?: boolean }> = {
  plain: {},
  hint: { color: "cyan" },
  good: { color: "green", bold: true },
  bad: { color: "red", bold: true },
};

interface Props {
  readonly screen: Screen;
  readonly columns: number;
  readonly rows: number;
}

/** What to press next, where the notice alone does not tell. */
function promptOf(screen: Screen): string {
  const { link, mode } = screen;
  if (link === "gone" && isOffered(screen, "restart")) return " Press r for a new one.";
  if (mode.kind === "confirming") return " Press y for yes, or any other key to play on.";
  return mode.kind === "solving" ? " Press any key to stop." : "";
}

export function Board({ screen, columns, rows }: Props): ReactElement {
  const { game, link } = screen;
  const goal = goalTowers(game);
  const goalWidth = goal ? GOAL_WIDTH : 0;
  const needed = {
    columns: Math.max(MIN_WIDTH, 3 * minColumnWidth(game.disks) + goalWidth),
    rows: game.disks + COLUMN_EXTRA_ROWS + TEXT_ROWS + 1,
  };
  if (columns < needed.columns || rows < needed.rows) {
    return (
      <Text>
        {`The window is too small: a game of ${counted(game.disks, "disk")} needs ${needed.columns}×${needed.rows}, and this is ${columns}×${rows}. `}
        Make it larger, or press - for fewer disks, or q to quit.
      </Text>
    );
  }

  // An odd width puts the peg in the exact middle.
  const room = Math.min(Math.floor((columns - goalWidth) / 3), Math.max(31, 4 * game.disks + 5));
  const width = room % 2 === 1 ? room : room - 1;
  // Ink's own centring can land on half a row, and then draws two rows on one.
  const margin = Math.floor((rows - needed.rows) / 2);
  const notice = noticeOf(screen, "Choose a peg to lift its top disk.");
  const legend = [...LEGEND.filter(({ command }) => isOffered(screen, command)), { keys: "q", does: "quit" }];

  // Ink clears the whole screen for each frame that fills it, which flickers, so the last row stays free.
  return (
    <Box width={columns} height={rows - 1} paddingTop={margin} alignItems="center" flexDirection="column">
      <Box width={3 * width + goalWidth} justifyContent="space-between" paddingX={1}>
        <Text bold wrap="truncate">
          {titleOf(game)}
        </Text>
        <Text wrap="truncate">
          {link === "not-live" && <Text color="red">{"not live   "}</Text>}
          Moves <Text bold>{movesShown(screen)}</Text> / {game.optimalMoves.toLocaleString("en")} minimum
          {game.exam && `, ${game.refusedCount} refused`}
          <Text dimColor>{`   ${screen.time ?? ""}`}</Text>
        </Text>
      </Box>
      <Text wrap="truncate">
        <Text color="yellow">{describeAim(game)}</Text> <Text dimColor>{RULE}</Text>
      </Text>
      <Box>
        {PEGS.map((peg) => (
          <Column key={peg} screen={screen} peg={peg} width={width} />
        ))}
        {goal && <Goal towers={goal} disks={game.disks} />}
      </Box>
      <Box height={2} overflow="hidden">
        <Text {...TONES[notice.tone]}>{printable(notice.text) + promptOf(screen)}</Text>
      </Box>
      <Box width={MIN_WIDTH} flexWrap="wrap" justifyContent="center" columnGap={2}>
        {legend.map(({ keys, does }) => (
          <Text key={keys}>
            <Text bold>{keys}</Text> <Text dimColor>{does}</Text>
          </Text>
        ))}
      </Box>
    </Box>
  );
}

function titleOf(game: Game): string {
  if (game.name === null) return game.exam ? "Exam" : "Towers of Hanoi";
  return `${describePlace(game) || "Exam"}: ${printable(game.name)}`;
}
