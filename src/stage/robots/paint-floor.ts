import { EAST, NORTH } from '../../grid/direction.ts';
import type { World } from '../../robots/world/world.ts';
import { linearGradient, shape } from '../canvas.ts';
import { mix, withAlpha } from '../palette.ts';
import type { Area, View } from '../scene.ts';
import { PixelPlot, SHAPES_FROM } from './pixel-plot.ts';
import type { WorldMap } from './world-map.ts';

/** In cells. */
export const WALL_WIDTH = 0.12;
/** Rounded tiles and lit walls show from this many pixels a cell. */
const DETAILED = 16;

/** What a run never changes: the tiles and the walls. */
export function paintFloor(
  context: CanvasRenderingContext2D,
  area: Area,
  view: View,
  map: WorldMap,
  world: World,
): void {
  const { palette, scale } = view;
  const { width, height } = map;
  context.fillStyle = withAlpha(palette.paper, 0.4);
  context.fillRect(0, 0, width, height);
  if (scale >= DETAILED) paintTiles(context, area, view, map);

  const walls = new Path2D(world.isOpen ? `M0 0V${height}H${width}` : `M0 0V${height}H${width}V0Z`);
  if (scale >= SHAPES_FROM) {
    map.eachCorner(area, (x, y, column, row) => {
      if (world.hasWall(x, y, NORTH)) addLine(walls, column, row, column + 1, row);
      if (world.hasWall(x, y, EAST)) addLine(walls, column + 1, row, column + 1, row + 1);
    });
  } else {
    const plot = new PixelPlot(area, scale);
    const mark = plot.pixelSetter(mix(palette['coral-warm'], palette['coral-cool'], 0.5));
    map.eachCorner(area, (x, y, column, row) => {
      if (world.hasWall(x, y, NORTH) || world.hasWall(x, y, EAST)) mark(column, row);
    });
    plot.paintOn(context);
  }

  const cool = mix(palette['coral-cool'], palette['coral-warm'], 0.45);
  const coral = linearGradient(context, { x: 0, y: 0 }, { x: width, y: height }, palette['coral-warm'], cool);
  context.lineCap = scale >= DETAILED ? 'round' : 'butt';
  context.lineJoin = 'round';
  shape(context, walls, { stroke: coral, width: Math.max(WALL_WIDTH, 2 / scale) });
  if (scale < 2 * DETAILED) return;
  context.translate(-0.015, -0.025);
  shape(context, walls, { stroke: 'rgba(255,255,255,0.3)', width: WALL_WIDTH / 4 });
}

export function addLine(path: Path2D, fromX: number, fromY: number, toX: number, toY: number): void {
  path.moveTo(fromX, fromY);
  path.lineTo(toX, toY);
}

function paintTiles(context: CanvasRenderingContext2D, area: Area, { palette }: View, map: WorldMap): void {
  context.fillStyle = withAlpha(palette.discovered, 0.11);
  map.eachCorner(area, (_x, _y, column, row) => {
    context.beginPath();
    context.roundRect(column + 0.04, row + 0.04, 0.92, 0.92, 0.14);
    context.fill();
  });
}
