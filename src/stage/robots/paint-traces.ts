import { STOOD, type TrailIndex, WENT_EAST, WENT_NORTH } from '../../robots/machine/trail-index.ts';
import { cellAt, ROW_LENGTH } from '../../robots/world/world.ts';
import { circle, shape } from '../canvas.ts';
import { withAlpha } from '../palette.ts';
import type { Area, View } from '../scene.ts';
import { addLine } from './paint-floor.ts';
import { PixelPlot, SHAPES_FROM } from './pixel-plot.ts';
import { paintPile, paintWantedPile } from './robot-art.ts';
import type { WorldMap } from './world-map.ts';

/** In cells. */
export const TRAIL_WIDTH = 0.07;
/** Counts can be read from this many pixels a cell. */
export const NUMBERED = 18;

/** What a run changes. The piles are by cell. */
interface Traces {
  readonly trailIndex: TrailIndex;
  /** How many points of the trail to paint. */
  readonly length: number;
  readonly beepers: ReadonlyMap<number, number>;
  readonly wanted: ReadonlyMap<number, number> | undefined;
}

type Painter = (context: CanvasRenderingContext2D, area: Area, view: View, map: WorldMap, traces: Traces) => void;

/** The trail, the beepers, and the goal's beepers wherever they differ. */
export const paintTraces: Painter = (context, area, view, map, traces) => {
  for (const paint of view.scale < SHAPES_FROM ? [paintFromAfar] : [paintTrail, paintPiles])
    paint(context, area, view, map, traces);
};

const paintFromAfar: Painter = (context, area, { scale, palette }, map, { trailIndex, length, beepers, wanted }) => {
  const plot = new PixelPlot(area, scale);
  const pixelSetter = (color: string): ((cell: number) => void) => {
    const mark = plot.pixelSetter(color);
    return (cell) => mark((cell % ROW_LENGTH) - map.origin, map.flip(Math.floor(cell / ROW_LENGTH)));
  };
  trailIndex.eachCell(length, pixelSetter(palette.backtrack));
  const [markWanted, markPile] = [pixelSetter(palette.ghost), pixelSetter(palette.exit)];
  for (const cell of wanted?.keys() ?? []) markWanted(cell);
  for (const cell of beepers.keys()) markPile(cell);
  plot.paintOn(context);
};

const paintTrail: Painter = (context, area, { scale, palette }, map, { trailIndex, length }) => {
  const steps = new Path2D();
  map.eachCorner(area, (x, y, column, row) => {
    if (!trailIndex.has(x, y, STOOD, length)) return;
    const [across, down] = [column + 0.5, row + 0.5];
    if (trailIndex.has(x, y, WENT_NORTH, length)) addLine(steps, across, down, across, down - 1);
    if (trailIndex.has(x, y, WENT_EAST, length)) addLine(steps, across, down, across + 1, down);
    if (scale >= NUMBERED) circle(context, across, down, 1.2 * TRAIL_WIDTH, { fill: palette.backtrack });
  });
  shape(context, steps, { stroke: palette.backtrack, width: Math.max(TRAIL_WIDTH, 1.5 / scale) });
};

const paintPiles: Painter = (context, area, { scale, palette }, map, { beepers, wanted }) => {
  map.eachCorner(area, (x, y, column, row) => {
    const count = beepers.get(cellAt(x, y)) ?? 0;
    const goal = wanted === undefined ? count : (wanted.get(cellAt(x, y)) ?? 0);
    if (count === 0 && goal === 0) return;
    if (scale < NUMBERED) {
      context.fillStyle = count > 0 ? palette.exit : withAlpha(palette.ghost, 0.6);
      context.fillRect(column + 0.25, row + 0.25, 0.5, 0.5);
      return;
    }
    context.save();
    context.transform(0.01, 0, 0, 0.01, column + 0.5, row + 0.5);
    if (count > 0) paintPile(context, palette, count);
    if (goal !== count) paintWantedPile(context, palette, goal);
    context.restore();
  });
};
