import { GOAL_MARK, goalPegs, goalTowers, type TowersByPeg, tallestOf } from "./goal.ts";
import { hexColor } from "./palette.ts";
import { type Drawable, describeGoal, describeStatus, describeTowers } from "./status.ts";

const COLUMN = 200;
const MARGIN = 20;
const WIDTH = 3 * COLUMN + 2 * MARGIN;
const GOAL_SCALE = 0.6;

interface Shapes {
  readonly svg: string;
  readonly height: number;
}

/** A picture that stands alone, on its own background. */
export function drawSvg(game: Drawable): string {
  const board = drawBoard(game.towers, game.disks, game.disks + 1, goalPegs(game));
  const goal = drawGoal(game, board.height);
  const height = board.height + goal.height + 38;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img" font-family="sans-serif" font-size="12" text-anchor="middle" fill="#26221c">
<title>${describeTowers(game.towers)} ${describeGoal(game)}</title>
<rect width="${WIDTH}" height="${height}" rx="12" fill="#faf7f1"/>
${board.svg}${goal.svg}<text x="${WIDTH / 2}" y="${height - 16}" font-size="14">${describeStatus(game)}</text>
</svg>
`;
}

/** A small board below the large one, for a goal that is no whole tower. */
function drawGoal(game: Drawable, top: number): Shapes {
  const towers = goalTowers(game);
  if (!towers) return { svg: "", height: 0 };
  const { svg, height } = drawBoard(towers, game.disks, tallestOf(towers), []);
  const label = `<text x="${WIDTH / 2}" y="${top + 24}" font-size="14" font-weight="bold">Goal</text>`;
  const place = `translate(${(WIDTH * (1 - GOAL_SCALE)) / 2} ${top + 22}) scale(${GOAL_SCALE})`;
  return { svg: `${label}<g transform="${place}">${svg}</g>\n`, height: Math.round(22 + height * GOAL_SCALE) };
}

function drawBoard(towers: TowersByPeg, disks: number, levels: number, markedPegs: readonly string[]): Shapes {
  const thickness = disks > 10 ? 16 : 22;
  const floor = MARGIN + levels * thickness;
  let svg = "";
  Object.entries(towers).forEach(([peg, sizes], column) => {
    const x = MARGIN + (column + 0.5) * COLUMN;
    const mark = markedPegs.includes(peg) ? `<tspan fill="#b07400"> ${GOAL_MARK}</tspan>` : "";
    svg += `<rect x="${x - 4}" y="${MARGIN - 4}" width="8" height="${floor - MARGIN + 8}" rx="4" fill="#b9b2a5"/>`;
    svg += `<text x="${x}" y="${floor + 30}" font-size="16" font-weight="bold">${peg}${mark}</text>\n`;
    sizes.forEach((size, level) => {
      const reach = Math.round(16 + (76 * size) / disks);
      const y = floor - (level + 1) * thickness;
      svg += `<rect x="${x - reach}" y="${y}" width="${2 * reach}" height="${thickness - 1}" rx="8" fill="${hexColor(size, disks)}"/>`;
      svg += `<text x="${x}" y="${y + thickness / 2 + 4}">${size}</text>\n`;
    });
  });
  svg += `<rect x="${MARGIN}" y="${floor}" width="${3 * COLUMN}" height="10" rx="5" fill="#7d7466"/>\n`;
  return { svg, height: floor + 36 };
}
