import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { PEG_LEGEND } from "../client/keys.ts";
import type { Screen } from "../client/screen.ts";
import type { PegName } from "../client/select-or-move.ts";
import { terminalColor } from "../render/palette.ts";
import { drawDisk } from "../render/text.ts";

/** The border, the hovering disk, the tip of the peg, the base and the label. */
export const COLUMN_EXTRA_ROWS = 6;

export function minColumnWidth(disks: number): number {
  return Math.max(16, 2 * disks + 3);
}

interface Props {
  readonly screen: Screen;
  readonly peg: PegName;
  readonly width: number;
}

function borderColor({ game, lifted, hint }: Screen, peg: PegName): string {
  if (peg === lifted) return "yellow";
  if (game.status === "won" && game.towers[peg].length) return "green";
  return peg === hint?.from || peg === hint?.to ? "cyan" : "gray";
}

export function Column({ screen, peg, width }: Props): ReactElement {
  const { disks, towers } = screen.game;
  const sizes = [...towers[peg]];
  const hovering = screen.lifted === peg ? sizes.pop() : undefined;
  const maxReach = Math.floor((width - 3) / 2);
  const scale = Math.min(3, Math.floor(maxReach / disks));

  const disk = (size: number): ReactElement => (
    <Text key={`disk ${size}`} color={`ansi256(${terminalColor(size, disks)})`}>
      {drawDisk(size, size * scale)}
    </Text>
  );
  const rows = Array.from({ length: disks + 1 }, (_, row) => disks - row).map((level) => {
    const size = sizes[level];
    return size ? (
      disk(size)
    ) : (
      <Text key={level} dimColor>
        │
      </Text>
    );
  });

  return (
    <Box
      flexDirection="column"
      alignItems="center"
      width={width}
      flexGrow={0}
      borderStyle={hovering ? "double" : "round"}
      borderColor={borderColor(screen, peg)}
    >
      {hovering ? disk(hovering) : <Text> </Text>}
      {rows}
      <Text dimColor>{`${"━".repeat(maxReach)}┷${"━".repeat(maxReach)}`}</Text>
      <Text>
        <Text bold>{peg}</Text>
        <Text dimColor>{`   ${PEG_LEGEND[peg].join(" ")}`}</Text>
      </Text>
    </Box>
  );
}
