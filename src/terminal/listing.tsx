import { Box, type Key, Text, useInput } from "ink";
import { type ReactElement, useMemo, useState } from "react";
import { printable } from "../puzzle/error.ts";

interface Props {
  readonly solution: string;
  readonly rows: number;
  readonly onClose: () => void;
}

/** Returns undefined for a key that does not scroll. */
function linesToScroll(input: string, key: Key, pageHeight: number): number | undefined {
  if (key.downArrow) return 1;
  if (key.upArrow) return -1;
  if (key.pageDown || input === " ") return pageHeight;
  return key.pageUp ? -pageHeight : undefined;
}

/** The solution, a screenful at a time. */
export function Listing({ solution, rows, onClose }: Props): ReactElement {
  const lines = useMemo(() => solution.trimEnd().split("\n"), [solution]);
  const [wanted, setTop] = useState(0);
  const height = Math.max(1, rows - 3);
  const within = (line: number): number => Math.max(0, Math.min(line, lines.length - height));
  const top = within(wanted);
  const shown = lines.slice(top, top + height);

  useInput((input, key) => {
    const step = linesToScroll(input, key, height);
    if (step === undefined) onClose();
    else setTop((line) => within(line + step));
  });

  return (
    <Box flexDirection="column" height={rows - 1}>
      <Text bold>The shortest solution from here</Text>
      <Box flexDirection="column" flexGrow={1}>
        {shown.map((line, row) => (
          <Text key={row} wrap="truncate" {...(line.trimStart().startsWith("#") && { color: "cyan" })}>
            {printable(line)}
          </Text>
        ))}
      </Box>
      <Text dimColor wrap="truncate">
        {`Lines ${top + 1}-${top + shown.length} of ${lines.length}.  ↑ ↓ Space PgUp scroll.  Any other key goes back.`}
      </Text>
    </Box>
  );
}
