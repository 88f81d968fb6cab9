import { hexColor } from "./palette.ts";
import { type Drawable, describeStatus, describeTower } from "./status.ts";

const COLUMN = 200;
const MARGIN = 20;
const WIDTH = 3 * COLUMN + 2 * MARGIN;

/** A picture that stands alone, on its own background. */
export function drawSvg(game: Drawable): string {
  const { disks } = game;
  const thickness = disks > 10 ? 16 : 22;
  const floor = MARGIN + (disks + 1) * thickness;
  const height = floor + 74;
  const towers = Object.entries(game.towers);

  let shapes = "";
  towers.forEach(([peg, sizes], column) => {
    const x = MARGIN + (column + 0.5) * COLUMN;
    shapes += `<rect x="${x - 4}" y="${MARGIN}" width="8" height="${floor - MARGIN + 4}" rx="4" fill="#b9b2a5"/>`;
    shapes += `<text x="${x}" y="${floor + 30}" font-size="16" font-weight="bold">${peg}</text>\n`;
    sizes.forEach((size, level) => {
      const reach = Math.round(16 + (76 * size) / disks);
      const y = floor - (level + 1) * thickness;
      shapes += `<rect x="${x - reach}" y="${y}" width="${2 * reach}" height="${thickness - 1}" rx="8" fill="${hexColor(size, disks)}"/>`;
      shapes += `<text x="${x}" y="${y + thickness / 2 + 4}">${size}</text>\n`;
    });
  });

  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img" font-family="sans-serif" font-size="12" text-anchor="middle" fill="#26221c">
<title>${towers.map(([peg, sizes]) => describeTower(peg, sizes)).join(". ")}.</title>
<rect width="${WIDTH}" height="${height}" rx="12" fill="#faf7f1"/>
${shapes}<rect x="${MARGIN}" y="${floor}" width="${3 * COLUMN}" height="10" rx="5" fill="#7d7466"/>
<text x="${WIDTH / 2}" y="${floor + 58}" font-size="14">${describeStatus(game)}</text>
</svg>
`;
}
