/** Red to violet, as numbers of the 256 terminal colours. */
const RAINBOW = [203, 209, 215, 221, 185, 149, 113, 78, 79, 80, 74, 75, 69, 105, 141, 177, 176, 212, 211, 210];

/** The levels of red, green and blue in a terminal's colour cube. */
const LEVELS = ["00", "5f", "87", "af", "d7", "ff"];

/** Few disks spread over the rainbow, so that neighbours differ. */
export function terminalColor(size: number, disks: number): number {
  const step = Math.min(4, Math.max(1, 16 / disks));
  return RAINBOW[Math.floor((size - 1) * step) % RAINBOW.length] as number;
}

export function hexColor(size: number, disks: number): string {
  const index = terminalColor(size, disks) - 16;
  return `#${[36, 6, 1].map((place) => LEVELS[Math.floor(index / place) % 6]).join("")}`;
}
