import { hash } from '../../grid/random.ts';
import { WALL } from '../../maze/maze.ts';
import { type Context, glow, linearGradient, shape } from '../canvas.ts';
import { mix, type Palette } from '../palette.ts';
import type { Area } from '../scene.ts';
import type { Marks } from './marks.ts';

/** Half the thickness of a wall, in cells. */
const HALF = 0.39;
/** The radius that rounds an inside corner. */
const FILLET = 0.24;
const PLANT_COLORS = ['#52d6b0', '#ff9ec4', '#b9a2ff', '#7fdc8f'];
const PLANTS = [
  'M0 0C-2 -9 -9 -12 -9 -22M0 0C1 -10 -2 -18 1 -28M0 0C3 -7 10 -10 10 -19',
  'M0 0V-12M0 -8L-9 -16V-23M0 -12L7 -19V-26M7 -19L13 -20M-9 -16L-14 -17',
  'M0 0L-13 -12M0 0L-7 -18M0 0V-20M0 0L7 -18M0 0L13 -12',
];

type Walls = Pick<Marks, 'at' | 'width' | 'height'>;

/** Paints the walls in this area as coral. Every detail comes from its cell's place, so a repaint looks the same. */
export function paintCoral(context: Context, area: Area, marks: Walls, palette: Palette, isFine: boolean): void {
  const isWall = (x: number, y: number): boolean => (marks.at(x, y) & WALL) !== 0;
  const pieces = outline(area, isWall, isFine);
  const [warm, cool] = [palette['coral-warm'], palette['coral-cool']];
  const face = linearGradient(context, { x: 0, y: 0 }, { x: marks.width * 0.8, y: marks.height * 1.1 }, warm, cool);
  const fillPieces = (fill: string | CanvasGradient, drop: number): void => {
    context.translate(0, drop);
    context.fillStyle = fill;
    for (const piece of pieces) context.fill(piece);
    context.translate(0, -drop);
  };

  context.save();
  // The same shapes three times, each a little higher, give an underside, a sunlit rim and a face.
  fillPieces(mix(cool, '#0a0a28', 0.55), 0.08);
  if (isFine) fillPieces(mix(mix(warm, cool, 0.4), '#ffffff', 0.42), -0.035);
  fillPieces(face, 0);
  context.globalCompositeOperation = 'source-atop';
  if (isFine) eachCell(area, (x, y) => isWall(x, y) && paintPolyps(context, x, y));
  context.globalCompositeOperation = 'destination-over';
  if (isFine) eachCell(area, (x, y) => y > 0 && isWall(x, y) && !isWall(x, y - 1) && paintPlant(context, x, y));
  context.restore();
}

function eachCell({ left, top, right, bottom }: Area, visit: (x: number, y: number) => void): void {
  for (let y = top - 1; y <= bottom; y++) for (let x = left - 1; x <= right; x++) visit(x, y);
}

/** Many small shapes, because a canvas fills those far faster than one that covers the screen. */
function outline(area: Area, isWall: (x: number, y: number) => boolean, isFine: boolean): Path2D[] {
  const pieces: Path2D[] = [];
  const piece = (): Path2D => pieces[pieces.push(new Path2D()) - 1] as Path2D;
  const bar = (x: number, y: number, across: number, down: number): void =>
    piece().roundRect(x + 0.5 - HALF, y + 0.5 - HALF, across + 2 * HALF, down + 2 * HALF, HALF);

  eachCell(area, (x, y) => {
    const corners = [isWall(x, y), isWall(x + 1, y), isWall(x + 1, y + 1), isWall(x, y + 1)];
    const walls = corners.filter(Boolean).length;
    if (walls === 4) piece().rect(x + 0.5, y + 0.5, 1, 1);
    if (walls === 3 && isFine) addFillet(piece(), x + 1, y + 1, corners.indexOf(false));
    if (!corners[0]) return;

    const [startsRow, startsColumn] = [x < area.left || !isWall(x - 1, y), y < area.top || !isWall(x, y - 1)];
    let [across, down] = [0, 0];
    while (startsRow && x + across <= area.right && isWall(x + across + 1, y)) across++;
    while (startsColumn && y + down <= area.bottom && isWall(x, y + down + 1)) down++;
    if (across > 0) bar(x, y, across, 0);
    if (down > 0 || (startsRow && startsColumn && across === 0)) bar(x, y, 0, down);
    if (isFine) addLumps(piece(), x, y);
  });
  return pieces;
}

/**
 * Fills the inside corner at this grid point. `open` is the one cell around it that is water, clockwise from the top
 * left.
 */
function addFillet(path: Path2D, x: number, y: number, open: number): void {
  const [towardX, towardY] = [open === 1 || open === 2 ? 1 : -1, open >= 2 ? 1 : -1];
  const [cornerX, cornerY] = [x - towardX * (0.5 - HALF), y - towardY * (0.5 - HALF)];
  path.moveTo(cornerX + towardX * FILLET, cornerY);
  path.quadraticCurveTo(cornerX, cornerY, cornerX, cornerY + towardY * FILLET);
  path.lineTo(cornerX - towardX * 0.2, cornerY - towardY * 0.2);
}

/** Knobs that bulge a little past the wall's edge, so that it looks grown. */
function addLumps(path: Path2D, x: number, y: number): void {
  for (let i = 0; i < 4; i++) {
    const bits = hash(hash(x, y), i);
    const radius = 0.17 + (bits & 15) / 130;
    const angle = (i + ((bits >> 4) & 15) / 24 - 0.3) * (Math.PI / 2);
    const reach = HALF + 0.055 - radius;
    const [lumpX, lumpY] = [x + 0.5 + reach * Math.cos(angle), y + 0.5 + reach * Math.sin(angle)];
    path.moveTo(lumpX + radius, lumpY);
    path.arc(lumpX, lumpY, radius, 0, 2 * Math.PI);
  }
}

function paintPolyps(context: Context, x: number, y: number): void {
  const seed = hash(y, x);
  if (seed % 6 === 0) glow(context, { x: x + 0.5, y: y + 0.5 }, 1.3, seed % 12 === 0 ? '#ff9d6e' : '#ff7fc0', 0.3);
  for (let i = 0; i < 5; i++) {
    const bits = hash(seed, i);
    const radius = 0.022 + ((bits >> 16) & 15) / 300;
    context.beginPath();
    context.arc(x + 0.14 + (bits & 255) / 355, y + 0.16 + ((bits >> 8) & 255) / 375, radius, 0, 2 * Math.PI);
    context.fillStyle = i < 3 ? '#ffffff2e' : '#2a0a3a30';
    context.fill();
  }
}

function paintPlant(context: Context, x: number, y: number): void {
  const bits = hash(x + 7, y);
  if (bits % 5 !== 0) return;
  context.save();
  // At the side of the cell, where it hides nothing of the search.
  context.translate(x + (bits & 256 ? 0.24 : 0.76), y + 0.2);
  context.scale(0.012, 0.012);
  context.lineCap = 'round';
  context.lineJoin = 'round';
  shape(context, PLANTS[(bits >>> 10) % PLANTS.length] as string, {
    stroke: PLANT_COLORS[(bits >>> 14) % PLANT_COLORS.length],
    width: 3.6,
  });
  context.restore();
}
