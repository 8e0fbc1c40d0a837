import type { Area } from '../../dungeon/areas.ts';
import { CELLS, SIZE } from '../../dungeon/board.ts';
import { linearGradient, shape } from '../canvas.ts';
import { type ColorName, type Palette, withAlpha } from '../palette.ts';

/** Cells that are picked out on the floor, with a few words on them. */
export interface Patch {
  readonly area: Area;
  readonly color: ColorName;
  readonly caption?: string;
}

/** Paints the sea bed: a tile for each cell inside a rim of coral, and the patches over them. */
export function paintFloor(context: CanvasRenderingContext2D, palette: Palette, patches: readonly Patch[]): void {
  shape(context, outlineOf({ top: 0, left: 0, bottom: SIZE - 1, right: SIZE - 1 }, -0.015), {
    fill: withAlpha(palette.paper, 0.35),
    stroke: linearGradient(context, { x: 0, y: 0 }, { x: SIZE, y: SIZE }, palette['coral-warm'], palette['coral-cool']),
    width: 0.045,
  });
  for (const { row, col } of CELLS) {
    const fill = withAlpha(palette.discovered, (row + col) % 2 === 0 ? 0.16 : 0.08);
    shape(context, outlineOf({ top: row, left: col, bottom: row, right: col }, 0.04), { fill });
  }
  for (const { area, color } of patches) {
    const ink = { fill: withAlpha(palette[color], 0.22), stroke: palette[color], width: 0.05 };
    shape(context, outlineOf(area, 0.04), ink);
  }
}

function outlineOf({ top, left, bottom, right }: Area, inset: number): Path2D {
  const path = new Path2D();
  path.roundRect(left + inset, top + inset, right - left + 1 - 2 * inset, bottom - top + 1 - 2 * inset, 0.18 - inset);
  return path;
}
