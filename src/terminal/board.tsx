import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { LEGEND } from "../client/keys.ts";
import { type Notice, noticeOf, type Screen, timePlayed } from "../client/screen.ts";
import { PEGS } from "../client/select-or-move.ts";
import { printable } from "../puzzle/error.ts";
import { counted } from "../render/status.ts";
import { COLUMN_EXTRA_ROWS, Column, minColumnWidth } from "./column.tsx";

/** The heading, two rows for the notice, and two for the legend. */
const TEXT_ROWS = 5;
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

export function Board({ screen, columns, rows }: Props): ReactElement {
  const { disks, moveCount, optimalMoves, moveLimit } = screen.game;
  const needed = {
    columns: Math.max(MIN_WIDTH, 3 * minColumnWidth(disks)),
    rows: disks + COLUMN_EXTRA_ROWS + TEXT_ROWS + 1,
  };
  if (columns < needed.columns || rows < needed.rows) {
    return (
      <Text>
        {`The window is too small: a game of ${counted(disks, "disk")} needs ${needed.columns}×${needed.rows}, and this is ${columns}×${rows}. `}
        Make it larger, or press - for fewer disks, or q to quit.
      </Text>
    );
  }

  // An odd width puts the peg in the exact middle.
  const room = Math.min(Math.floor(columns / 3), Math.max(31, 4 * disks + 5));
  const width = room % 2 === 1 ? room : room - 1;
  const notice = noticeOf(screen);
  const renewal = screen.connection === "gone" ? " Press r for a new one." : "";

  // Ink clears the whole screen for each frame that fills it, which flickers, so the last row stays free.
  return (
    <Box width={columns} height={rows - 1} alignItems="center" justifyContent="center" flexDirection="column">
      <Box width={3 * width} justifyContent="space-between" paddingX={1}>
        <Text bold>Towers of Hanoi</Text>
        <Text wrap="truncate">
          Moves <Text bold>{moveCount}</Text> / {optimalMoves} minimum{moveLimit !== null && `, limit ${moveLimit}`}
          <Text dimColor>{`   ${timePlayed(screen)}`}</Text>
        </Text>
      </Box>
      <Box>
        {PEGS.map((peg) => (
          <Column key={peg} screen={screen} peg={peg} width={width} />
        ))}
      </Box>
      <Box height={2} overflow="hidden">
        <Text {...TONES[notice.tone]}>{printable(notice.text) + renewal}</Text>
      </Box>
      <Box width={MIN_WIDTH - 3} flexWrap="wrap" justifyContent="center" columnGap={3}>
        {[...LEGEND, ["q", "quit"]].map(([key, does]) => (
          <Text key={key}>
            <Text bold>{key}</Text> <Text dimColor>{does}</Text>
          </Text>
        ))}
      </Box>
    </Box>
  );
}
