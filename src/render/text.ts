import { GOAL_MARK, goalTowers, type TowersByPeg, tallestOf } from "./goal.ts";
import { terminalColor } from "./palette.ts";
import { type Drawable, describeStatus } from "./status.ts";

/** `reach` columns on each side of the peg, with the size written in the middle. */
export function drawDisk(size: number, reach: number = size): string {
  return `${"▆".repeat(reach)}${size}`.padEnd(2 * reach + 1, "▆");
}

// These are the parameters of ANSI's escape sequence for styles.
const RESET = "0";
const BOLD = "1";
const DIM = "2";
const YELLOW = "33";
const BLACK = 16;

function sequenceFor(style: string): string {
  return `\u001b[${style}m`;
}

/** The disk's colour is its background too, so that the number leaves no hole. */
function paintDisk(size: number, disks: number): string {
  const color = terminalColor(size, disks);
  const background = sequenceFor(`48;5;${color}`);
  const foreground = sequenceFor(`38;5;${color}`);
  const blackNumber = `${sequenceFor(`38;5;${BLACK}`)}${size}${foreground}`;
  return background + foreground + drawDisk(size).replace(String(size), blackNumber) + sequenceFor(RESET);
}

/** The towers, the goal and the status. */
export function drawTowers(game: Drawable, color = false): string {
  const board = drawBoard(game, game.towers, game.disks + 1, color);
  return `${board}\n${drawGoal(game, color)}${describeStatus(game)}\n`;
}

/** A goal that is one whole tower needs no drawing, since the star above its peg shows it. */
function drawGoal(game: Drawable, color: boolean): string {
  const goal = goalTowers(game);
  return goal ? `Goal:\n${drawBoard(game, goal, tallestOf(goal), color)}\n` : "";
}

export function drawBoard(
  { disks, goal }: Pick<Drawable, "disks" | "goal">,
  towers: TowersByPeg,
  height: number,
  color: boolean,
): string {
  function paint(text: string, style: string): string {
    return color ? sequenceFor(style) + text + sequenceFor(RESET) : text;
  }
  /** `reach` is how many columns the text takes on each side of the peg. */
  function centred(text: string, reach: number, fill = " "): string {
    const margin = fill.repeat(disks + 1 - reach);
    return margin + text + margin;
  }
  const rod = centred(paint("│", DIM), 0);
  function drawCell(peg: string, size: number | undefined, level: number): string {
    if (size) return centred(color ? paintDisk(size, disks) : drawDisk(size), size);
    const isTipOfGoal = level === disks && peg === goal;
    return isTipOfGoal ? centred(paint(GOAL_MARK, YELLOW), 0) : rod;
  }

  const pegs = Object.entries(towers);
  let drawing = "";
  for (let level = height - 1; level >= 0; level--) {
    const cells = pegs.map(([peg, sizes]) => drawCell(peg, sizes[level], level));
    drawing += `${cells.join("").trimEnd()}\n`;
  }
  const base = paint(centred("┷", 0, "━").repeat(pegs.length), DIM);
  const labels = pegs.map(([peg]) => centred(paint(peg, BOLD), 0));
  return `${drawing}${base}\n${labels.join("").trimEnd()}\n`;
}
