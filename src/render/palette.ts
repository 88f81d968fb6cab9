/** Red to violet, as numbers of the 256 terminal colours. */
const RAINBOW = [203, 209, 215, 221, 185, 149, 113, 78, 79, 80, 74, 75, 69, 105, 141, 177, 176, 212, 211, 210];

/** Terminal colours from this number on form a cube, with six levels each of red, green and blue. */
const FIRST_CUBE_COLOR = 16;
const CUBE_LEVELS = ["00", "5f", "87", "af", "d7", "ff"];

/** With few disks it takes longer steps through the rainbow, so that neighbours differ. */
export function terminalColor(size: number, disks: number): number {
  const step = Math.min(4, Math.max(1, 16 / disks));
  return RAINBOW[Math.floor((size - 1) * step) % RAINBOW.length] as number;
}

export function hexColor(size: number, disks: number): string {
  const index = terminalColor(size, disks) - FIRST_CUBE_COLOR;
  const red = CUBE_LEVELS[Math.floor(index / 36)];
  const green = CUBE_LEVELS[Math.floor(index / 6) % 6];
  const blue = CUBE_LEVELS[index % 6];
  return `#${red}${green}${blue}`;
}
