import { terminalColor } from "./palette.ts";
import { type Drawable, describeStatus } from "./status.ts";

/** `reach` columns on each side of the peg, with the size written in the middle. */
export function drawDisk(size: number, reach: number = size): string {
  return `${"▆".repeat(reach)}${size}`.padEnd(2 * reach + 1, "▆");
}

export function drawTowers(game: Drawable, color = false): string {
  const { disks } = game;
  const paint = (text: string, code: string): string => (color ? `\u001b[${code}m${text}\u001b[0m` : text);
  const centred = (text: string, reach: number, fill = " "): string => {
    const margin = fill.repeat(disks + 1 - reach);
    return margin + text + margin;
  };
  const towers = Object.values(game.towers);
  const rod = centred(paint("│", "2"), 0);

  let drawing = "";
  for (let level = disks; level >= 0; level--) {
    const cells = towers.map((sizes) => {
      const size = sizes[level];
      return size === undefined ? rod : centred(paint(drawDisk(size), `38;5;${terminalColor(size, disks)}`), size);
    });
    drawing += `${cells.join("").trimEnd()}\n`;
  }
  const base = paint(centred("┷", 0, "━").repeat(towers.length), "2");
  const labels = Object.keys(game.towers).map((peg) => centred(paint(peg, "1"), 0));
  return `${drawing}${base}\n${labels.join("").trimEnd()}\n\n${describeStatus(game)}\n`;
}
